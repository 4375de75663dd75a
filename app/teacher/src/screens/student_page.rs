//! One student: their work and their settings. Every change is saved as it is made.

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
        Self { student, tab: None }
    }
}

fn door_buttons(ui: &Ui<'_, Message>, place: Place) -> Vec<Node> {
    ui.doors(place).map(|door| ui.button(door.icon, t!(door.label), Message::Enter(door))).collect()
}

fn overview(ui: &Ui<'_, Message>, student: &Student) -> Node {
    let mut work = work::in_order(assignments::of(&ui.records, student), ui.today());
    work.retain(|assignment| !assignment.has_ended(ui.today()));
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
    let assign = row([ui.main_button(icons::LuPlus, t!("set-new-work"), Message::Assign)]);

    let rename = ui.button(icons::LuPencil, t!("change-student"), Message::Rename);
    column([
        row([rename]).extend(door_buttons(ui, Place::Student)).wrap(),
        section(t!("work"), [listing]).extend(more).push(assign),
        settings_tabs::presets(ui, &[Who::Student(student.id)], Message::Edit),
    ])
    .gap(18.0)
}

impl Screen for StudentPage {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let Some(student) = ui.records.student(self.student) else {
            return ui.page(t!("students"), "", empty_state(t!("student-is-gone")));
        };
        // The overview is for staff.
        let tab = self.tab.or(ui.sections().next().filter(|_| !ui.is_staff()).map(|section| section.name));
        let content = match ui.sections().find(|section| Some(section.name) == tab) {
            Some(section) => {
                let doors = door_buttons(ui, Place::Settings(section.name));
                settings_tabs::form(ui, &[Who::Student(student.id)], section, doors, Message::Edit)
            }
            None => overview(ui, student),
        };
        let name = row([emoji(&student.picture, 48.0), title(&student.name).fill_width()]);
        let left = register::left_on(&ui.records, student.id)
            .map(|day| badge(t!("left-on", day = dates::write(day)), Tone::Sun));

        let body = settings_tabs::tabs(ui, tab, Message::Tab, content);
        ui.page_with(&student.name, t!("student-page-help"), name.extend(left), [], body)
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
