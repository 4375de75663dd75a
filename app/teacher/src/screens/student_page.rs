//! One student: their work and their settings. Every change is saved as it is made.

use super::devices;
use super::settings_tabs::{self, Edit, Tab};
use super::student_form::StudentForm;
use super::work::{self, SetWork, work_table};
use crate::prelude::*;

const WORK_SHOWN: usize = 4;

pub(super) struct StudentPage {
    student: Uuid,
    tab: Tab,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Tab(Tab),
    Edit(Edit),
    Assign,
    Unassign(String),
    Rename,
    Enter(&'static Door),
}

impl StudentPage {
    pub(super) fn new(student: Uuid) -> Self {
        Self { student, tab: Tab::Overview }
    }
}

fn overview(ui: &Ui<'_, Message>, student: &Student) -> Node {
    let mut work = work::in_order(assignments::of(&ui.records, student), ui.today());
    let has_left = register::left_on(&ui.records, student.id).is_some();
    work.retain(|assignment| !assignment.has_ended(ui.today()) && !has_left);
    let more = (work.len() > WORK_SHOWN).then(|| small(t!("work-more", count = work.len() - WORK_SHOWN)));
    work.truncate(WORK_SHOWN);
    let listing = if work.is_empty() {
        text(t!("no-work-for-student")).muted()
    } else {
        // The work of a group is not removed from one child's page.
        work_table(ui, &work, |it| {
            (it.who == Who::Student(student.id)).then(|| Message::Unassign(it.stored_as.clone()))
        })
    };
    let assign = ui.main_button(icons::LuPlus, t!("set-new-work"), Message::Assign).enabled(!has_left);
    let settings = settings_of(&ui.records, student);
    let fitting = devices::fitting_for(&settings)
        .into_iter()
        .flat_map(|door| ui.door_buttons(door.place, Message::Enter));
    column([
        row(ui.door_buttons(Place::Student, Message::Enter)).wrap(),
        settings_tabs::main_settings(ui, &[Who::Student(student.id)], fitting.collect(), Message::Edit),
        section(t!("work"), [listing]).extend(more).push(row([assign])),
    ])
    .gap(16.0)
}

impl Screen for StudentPage {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let Some(student) = ui.records.student(self.student) else {
            return ui.page(t!("students"), "", empty_state(t!("student-is-gone")));
        };

        let name = row([emoji(&student.picture, 48.0), title(&student.name).fill_width()]);
        let left = register::left_on(&ui.records, student.id)
            .map(|day| badge(t!("left-on", day = dates::write(day)), Tone::Sun));

        let doors = |section| ui.door_buttons(Place::Settings(section), Message::Enter);
        let body = settings_tabs::tabs(
            ui,
            &[Who::Student(student.id)],
            &self.tab,
            Message::Tab,
            Message::Edit,
            doors,
            || overview(ui, student),
        );
        let rename = ui.is_staff().then(|| (icons::LuPencil, t!("change-student"), Message::Rename));
        let more = ui.more_menu(Vec::from_iter(rename), Place::StudentMenu, Message::Enter);
        ui.page_with(&student.name, t!("student-page-help"), name.extend(left), more, body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Tab(tab) => self.tab = tab,
            Message::Edit(edit) => {
                cx.save(settings_tabs::changes(cx.records(), &[Who::Student(self.student)], edit))
            }
            Message::Assign => cx.nav().open(SetWork::for_children(vec![Who::Student(self.student)]).boxed()),
            Message::Unassign(key) => cx.save(work::removal(cx.world(), &key)),
            Message::Rename => {
                if let Some(student) = cx.records().student(self.student) {
                    cx.nav().open(StudentForm::changing(student.clone(), cx.records()).boxed());
                }
            }
            Message::Enter(door) => cx.nav().enter(door, Some(self.student)),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        if cx.records().student(self.student).is_none() {
            cx.nav().close();
        }
    }
}
