//! Sets where one student's questions come from.

use child::play::quiz::options::{BUILT_IN_ONLY, PACK};
use records::quiz;

use super::PackList;
use crate::prelude::*;

pub(in super::super) struct Chooser {
    student: Uuid,
    names: Vec<String>,
}

#[derive(Clone, Debug)]
pub(in super::super) enum Message {
    Choose(String),
    ForEveryone,
    Write,
}

pub(in super::super) fn open(_: &World, student: Uuid) -> BoxedScreen {
    Chooser { student, names: Vec::new() }.boxed()
}

impl Screen for Chooser {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let chosen = ui.settings_of(self.student).get(&PACK).to_lowercase();
        let sources =
            [(PACK.wording(""), String::new()), (t!("quiz-built-in.only"), BUILT_IN_ONLY.to_owned())];
        let sources = sources.into_iter().chain(self.names.iter().map(|name| (name.clone(), name.clone())));
        let choices =
            sources.map(|(label, value)| (label, value.to_lowercase() == chosen, Message::Choose(value)));
        let buttons = row([
            ui.button(icons::LuUsers, t!("quiz-for-everyone"), Message::ForEveryone),
            ui.button(icons::LuQuote, t!("quiz-packs"), Message::Write),
        ]);
        let body =
            card([text(t!("quiz-choose-pack.about")), ui.choices(PACK.label(), choices), buttons]).gap(20.0);
        ui.page(t!("quiz-choose-pack"), t!("quiz-choose-pack.about"), body.middle_width(1040.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Choose(value) => cx.set(self.student, PACK.to(value)),
            Message::ForEveryone => {
                let value = cx.world().settings_of(self.student).get(&PACK);
                let students = cx.records().students().iter();
                let changes = Vec::from_iter(students.map(|it| PACK.to(value.clone()).saving(it.id)));
                cx.notify(t!("quiz-for-everyone.done", count = changes.len()));
                cx.save(changes);
            }
            Message::Write => cx.nav().open(PackList::default().boxed()),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.names = quiz::packs(cx.records()).into_iter().map(|(_, pack)| pack.name).collect();
    }
}
