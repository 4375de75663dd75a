//! The class, and how each child plays.

use records::doubles;
use ui::settings::presets::PRESETS;

use super::student_form::StudentForm;
use super::student_page::StudentPage;
use super::{devices, settings_tabs};
use crate::prelude::*;
use crate::report::Among;

/// A whole class fits on one.
const CHILDREN_ON_A_PAGE: usize = 48;

#[derive(Default)]
pub(super) struct Students {
    among: Among,
    page: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Add,
    Open(Uuid),
    Show(Among),
    Turn(usize),
    Enter(&'static Door),
    Edit(Uuid, settings_tabs::Edit),
    Fit(Uuid, &'static Door),
}

impl Screen for Students {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let add = ui.is_staff().then(|| ui.main_button(icons::LuUserPlus, t!("add-student"), Message::Add));

        let sets = Among::all(&ui.records);
        let shown = sets.iter().find(|set| **set == self.among).cloned().unwrap_or_default();
        let tabs = sets.iter().map(|set| (set.name(&ui.records), *set == shown, Message::Show(set.clone())));
        let filter = (sets.len() > 1).then(|| ui.tabs(t!("groups"), tabs));
        let children = shown.children(&ui.records);
        let (children, pager) = ui.paged(&children, self.page, CHILDREN_ON_A_PAGE, Message::Turn);
        let columns = columns!["report-column-child" => 3.0, "plays-by" => 3.4, "plays-by.fit" => 2.6, "group" => 1.6, "class" => 1.4];
        let doubles = doubles::likely(&ui.records).len();
        let doubles = (doubles > 0 && ui.is_staff() && !ui.is_assistant)
            .then(|| banner(icons::LuUsers, &t!("doubles.hint", count = doubles), Tone::Sun));
        let cards = match ui.records.students() {
            [] => empty_state(t!("no-students-yet")),
            _ => {
                card([table(t!("students"), &columns, children.iter().map(|child| line(ui, child)))]).pad(8.0)
            }
        };
        let tools =
            Vec::from_iter(ui.more_menu(Vec::new(), Place::Class, Message::Enter).into_iter().chain(add));
        let body = column(doubles).extend(filter).extend(pager).push(cards).gap(12.0);
        ui.tool_page(t!("students"), t!("students.help"), tools, scroll(body))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Add => {
                let group = match &self.among {
                    Among::Present(Who::Group(name)) => name.clone(),
                    _ => String::new(),
                };
                cx.nav().open(StudentForm::adding(cx.world(), group).boxed());
            }
            Message::Open(student) => cx.nav().open(StudentPage::new(student).boxed()),
            Message::Show(among) => {
                self.among = among;
                self.page = 0;
            }
            Message::Turn(page) => self.page = page,
            Message::Edit(student, edit) => {
                cx.save(settings_tabs::changes(cx.records(), &[Who::Student(student)], edit))
            }
            Message::Fit(student, door) => cx.nav().enter(door, Some(student)),
            Message::Enter(door) => cx.nav().enter(door, None),
        }
    }
}

fn line(ui: &Ui<'_, Message>, student: &Student) -> Vec<Node> {
    let (settings, name) = (settings_of(&ui.records, student), spoken_name(&ui.records, student));
    let way =
        settings_tabs::way(ui, &t!("plays-by.of", name = &name), std::slice::from_ref(&settings), |edit| {
            Message::Edit(student.id, edit)
        });
    let fit = devices::fitting_for(&settings).map(|door| {
        ui.link(None, t!(door.label), Message::Fit(student.id, door))
            .named(format!("{}: {name}", t!(door.label)))
    });
    let needs = PRESETS.iter().filter(|preset| !preset.is_a_way && preset.is_in_force(&settings));
    let needs = Vec::from_iter(needs.map(|preset| t!(format!("preset-{}", preset.name))));
    let needs = (!needs.is_empty()).then(|| small(needs.join(", ")));
    let plain = |words: &str| text(words).text_size(18.0).min_width(0.0);
    let open =
        ui.link(Some(emoji(&student.picture, 30.0)), &student.name, Message::Open(student.id)).named(name);
    vec![
        open,
        column([way]).extend(needs).gap(2.0).fill_width(),
        fit.unwrap_or_default(),
        plain(&student.group),
        plain(register::class_of(&ui.records, student.id)),
    ]
}

/// A student's picture, name, access method and group, as a button.
pub(crate) fn student_card<M: Debug>(ui: &Ui<'_, M>, student: &Student, message: M) -> Node {
    let settings = settings_of(&ui.records, student);
    let method = match settings.get(&access::FIRST_STEPS) {
        access::FirstStep::Off => access::METHOD.wording(&settings.text(&access::METHOD)),
        _ => t!("on-first-steps", step = access::FIRST_STEPS.wording(&settings.text(&access::FIRST_STEPS))),
    };
    let facts = facts(&[&method, register::class_of(&ui.records, student.id), &student.group]);
    let words = column([text(&student.name).bold(), small(&facts)]).gap(0.0).fill_width();
    let face = row([emoji(&student.picture, 52.0), words]).pad(12.0);
    ui.target(spoken_name(&ui.records, student), message, face).described(facts).radius(16.0)
}

/// Those that are not empty, on one line.
pub(super) fn facts(all: &[&str]) -> String {
    Vec::from_iter(all.iter().copied().filter(|fact| !fact.is_empty())).join(" · ")
}
