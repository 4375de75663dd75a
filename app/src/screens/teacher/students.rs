//! The class, as a card for each student.

use super::student_form::StudentForm;
use super::student_page::StudentPage;
use crate::class;
use crate::screens::prelude::*;

#[derive(Default)]
pub(super) struct Students {
    /// The one group being shown.
    group: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Add,
    Open(Uuid),
    Show(Option<String>),
    Enter(&'static Door),
}

impl Screen for Students {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let add = ui.button(icons::LuUserPlus, t!("add-student"), Message::Add).tone(Tone::Primary);
        let doors = ui
            .features
            .doors(Place::Class)
            .map(|door| ui.button(door.icon, t!(door.label), Message::Enter(door)));
        let groups = class::groups(&ui.class);
        let shown = self.group.as_deref().filter(|group| groups.contains(group));
        let filter = (!groups.is_empty()).then(|| {
            let tabs = groups.iter().map(|group| {
                (group.to_string(), shown == Some(group), Message::Show(Some(group.to_string())))
            });
            ui.tabs(
                t!("groups"),
                [(t!("everyone"), shown.is_none(), Message::Show(None))].into_iter().chain(tabs),
            )
        });
        let students =
            ui.class.students().iter().filter(|student| shown.is_none_or(|group| group == student.group));
        let cards = students.map(|student| student_card(ui, student, Message::Open(student.id)));
        let class =
            if ui.class.students().is_empty() { empty_state(t!("no-students-yet")) } else { grid(4, cards) };
        let body = column([row([add]).extend(doors).wrap()]).extend(filter).push(class).gap(18.0);
        ui.page(t!("students"), t!("students.help"), body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Add => cx.open(StudentForm::adding(cx, self.group.clone().unwrap_or_default()).boxed()),
            Message::Open(student) => cx.open(StudentPage::new(student).boxed()),
            Message::Show(group) => self.group = group,
            Message::Enter(door) => cx.enter(door, None),
        }
    }
}

/// A student's picture, name, access method and group, as a button.
pub(super) fn student_card<M: std::fmt::Debug>(ui: &Ui<'_, M>, student: &Student, message: M) -> Node {
    let settings = Settings::of(student);
    let method = match settings.get(&access::FIRST_STEPS) {
        access::FirstStep::Off => access::METHOD.wording(&settings.text(&access::METHOD)),
        _ => t!("on-first-steps", step = access::FIRST_STEPS.wording(&settings.text(&access::FIRST_STEPS))),
    };
    let facts = if student.group.is_empty() { method } else { format!("{method} · {}", student.group) };
    let words = column([text(&student.name).bold(), small(&facts)]).gap(0.0).fill().min_width(0.0);
    let face = row([emoji(&student.picture, 52.0), words]).pad(12.0);
    ui.target(class::spoken_name(&ui.class, student), message, face).described(facts).radius(16.0)
}
