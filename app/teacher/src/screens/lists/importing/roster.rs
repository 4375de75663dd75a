//! The preview of a roster about to be imported.

use import::{ImportError, Remark, Roster};

use super::intake::{Given, Intake, Source, Step};
use crate::jobs::roster::{Enrolment, Standing};
use crate::jobs::roster_columns::RosterFile;
use crate::prelude::*;
use crate::screens::students::facts;

const STUDENTS_ON_A_PAGE: usize = 35;

pub(super) struct RosterImport {
    intake: Intake<RosterFile>,
    page: usize,
    keeps_groups: bool,
    problem: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Intake(Step<RosterFile>),
    Page(usize),
    KeepGroups,
    Save,
}

impl From<Step<RosterFile>> for Message {
    fn from(step: Step<RosterFile>) -> Self {
        Self::Intake(step)
    }
}

/// What is found when the children who are here already move as the roster says, and when they stay put.
type Enrolments = [Enrolment; 2];

impl Source for RosterFile {
    type Found = (Roster, Enrolments);
    type Message = Message;

    const NAME: &'static str = "roster";

    fn find(&self, records: &Records, today: Date) -> Result<Self::Found, ImportError> {
        let roster = self.source.roster()?;
        let enrolments =
            [false, true].map(|stays| Enrolment::new(records, &self.source, &roster.students, stays, today));
        Ok((roster, enrolments))
    }

    fn remarks((roster, _): &Self::Found) -> [&[Remark]; 2] {
        [&roster.skipped, &roster.guesses]
    }
}

impl RosterImport {
    fn found(&self, ui: &Ui<'_, Message>, roster: &Roster, enrolments: &Enrolments) -> Vec<Node> {
        let enrolment = &enrolments[usize::from(self.keeps_groups)];
        if enrolment.students.is_empty() {
            return vec![problem(t!("roster-nothing-found"))];
        }
        let (shown, pager) = ui.paged(&enrolment.students, self.page, STUDENTS_ON_A_PAGE, Message::Page);
        let after =
            ui.records.after(enrolment.changes.iter().filter(|change| matches!(change, Change::Put(..))));
        let rows = shown.iter().map(|(student, standing)| {
            let name =
                row([emoji(&student.picture, 32.0), text(&student.name).bold().fill_width()]).fill_width();
            let tone = if *standing == Standing::New { Tone::Leaf } else { Tone::Card };
            let sets = text(facts(&[register::class_of(&after, student.id), &student.group])).min_width(0.0);
            vec![name.read_as(&student.name), sets, badge(standing.wording(), tone)]
        });
        let columns = columns!["name" => 3.0, "roster-sets" => 2.0, "roster-standing" => 2.0];
        let students = card([table(t!("students"), &columns, rows), small(t!("roster-privacy"))]);
        let counts =
            t!("lists-remark-counts", skipped = roster.skipped.len(), guesses = roster.guesses.len());
        let summary = text(format!("{} {counts}", enrolment.summary()).trim()).bold().role(Role::Status);
        let keep = ui.toggle(t!("roster-strands.keep"), self.keeps_groups, Message::KeepGroups);
        let warn = |warning| column((!self.keeps_groups).then(|| problem(warning))).push(row([keep]));
        let warning = enrolments[0].warning.as_ref().map(warn);
        [summary].into_iter().chain(warning).chain([students.extend(pager)]).collect()
    }
}

impl Screen for RosterImport {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let found = self.intake.found().map(|(roster, enrolment)| self.found(ui, roster, enrolment));
        let save = ui.main_button(icons::LuUserPlus, t!("roster-save"), Message::Save);
        self.intake.page(ui, self.problem.as_ref(), found.unwrap_or_default(), save)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        match message {
            Message::Intake(step) => self.intake.update(step, cx),
            Message::Page(page) => self.page = page,
            Message::KeepGroups => self.keeps_groups = !self.keeps_groups,
            Message::Save if self.intake.is_busy => cx.notify(t!("lists-reading")),
            Message::Save => match self.intake.found().filter(|(roster, _)| !roster.students.is_empty()) {
                Some((_, enrolments)) => {
                    let enrolment = &enrolments[usize::from(self.keeps_groups)];
                    let features = cx.world().features;
                    let changes = enrolment.changes.iter().map(|it| features.welcoming(it.clone()));
                    let columns = self.intake.current().into_iter().flat_map(|it| it.source.remembering());
                    cx.save(changes.chain(columns));
                    cx.nav().close();
                    cx.notify(enrolment.summary());
                }
                None => self.problem = Some(refusal!("roster-nothing-to-save")),
            },
        }
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context<'_, Message>) -> bool {
        self.intake.paste(text, cx)
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Message>) -> bool {
        self.update(Step::File(path).into(), cx);
        true
    }
}

pub(crate) fn open() -> BoxedScreen {
    let intake = Intake::of(Given::Text(String::new()));
    RosterImport { intake, page: 0, keeps_groups: false, problem: None }.boxed()
}
