//! Asking for a PIN, and choosing the teacher's or an assistant's.

use super::home::Home;
use crate::class::pin::{self, Holder};
use crate::screens::prelude::*;

#[derive(Default)]
pub(super) struct PinGate {
    typed: String,
    was_wrong: bool,
}

#[derive(Clone, Debug)]
pub(super) enum GateMessage {
    Typed(String),
    Submit,
    Checked(Option<Holder>),
}

impl Screen for PinGate {
    type Message = GateMessage;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, GateMessage>) -> Scene {
        let field = Field::new(t!("pin"), &self.typed, GateMessage::Typed)
            .secret()
            .autofocus()
            .on_submit(GateMessage::Submit);
        let body = card([ui.field(field.key("pin"))])
            .extend(self.was_wrong.then(|| problem(t!("wrong-pin"))))
            .push(row([ui.button(icons::LuLockOpen, t!("unlock"), GateMessage::Submit).tone(Tone::Primary)]));
        ui.page(t!("teacher-pin"), t!("teacher-pin.help"), body.middle_width(560.0))
    }

    fn update(&mut self, message: GateMessage, cx: &mut Context<'_, GateMessage>) {
        match message {
            GateMessage::Typed(typed) => (self.typed, self.was_wrong) = (typed, false),
            GateMessage::Submit => {
                let (typed, class) = (std::mem::take(&mut self.typed), cx.class.clone());
                let unguarded = Holder::Teacher.stored(&class).is_none().then_some(Holder::Teacher);
                cx.work(move || GateMessage::Checked(unguarded.or_else(|| pin::holder(&class, &typed))));
            }
            GateMessage::Checked(Some(holder)) => {
                cx.admit_assistant(holder == Holder::Assistant);
                cx.replace(Home.boxed());
            }
            GateMessage::Checked(None) => {
                self.was_wrong = true;
                cx.focus("pin");
            }
        }
    }
}

#[derive(Default)]
pub(super) struct PinSetup {
    holder: Holder,
    first: String,
    second: String,
    problem: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum SetupMessage {
    Holder(Holder),
    First(String),
    Next,
    Second(String),
    Save,
    Hashed(Result<String, String>),
    Remove,
}

impl PinSetup {
    fn state(&self, state: &str) -> String {
        t!(format!("{}pin-{state}", if self.holder == Holder::Assistant { "assistant-" } else { "" }))
    }
}

impl Screen for PinSetup {
    type Message = SetupMessage;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, SetupMessage>) -> Scene {
        let has_pin = self.holder.stored(&ui.class).is_some();
        let holders = [(t!("teacher"), Holder::Teacher), (t!("assistant"), Holder::Assistant)]
            .map(|(label, holder)| (label, holder == self.holder, SetupMessage::Holder(holder)));
        let tabs = Holder::Teacher.stored(&ui.class).map(|_| ui.tabs(t!("teacher-pin"), holders));
        let first = Field::new(t!("new-pin"), &self.first, SetupMessage::First)
            .on_submit(SetupMessage::Next)
            .autofocus();
        let second =
            Field::new(t!("new-pin-again"), &self.second, SetupMessage::Second).on_submit(SetupMessage::Save);
        let buttons = row([ui.button(icons::LuLock, t!("save"), SetupMessage::Save).tone(Tone::Primary)])
            .extend(has_pin.then(|| ui.button(icons::LuLockOpen, t!("remove-pin"), SetupMessage::Remove)));
        let body = card(tabs)
            .push(text(self.state(if has_pin { "is-set" } else { "is-not-set" })))
            .extend([ui.field(first.secret()), ui.field(second.secret().key("again"))])
            .extend(self.problem.as_ref().map(problem))
            .extend([buttons, small(t!("pin-is-a-gate"))]);
        ui.page(t!("teacher-pin"), t!("teacher-pin.help"), body.middle_width(680.0))
    }

    fn update(&mut self, message: SetupMessage, cx: &mut Context<'_, SetupMessage>) {
        self.problem = None;
        match message {
            SetupMessage::Holder(holder) => *self = Self { holder, ..Self::default() },
            SetupMessage::First(first) => self.first = first,
            SetupMessage::Next => cx.focus("again"),
            SetupMessage::Second(second) => self.second = second,
            SetupMessage::Save if self.first.chars().count() < pin::SHORTEST => {
                self.problem = Some(t!("pin-too-short", least = pin::SHORTEST));
            }
            SetupMessage::Save if self.first != self.second => self.problem = Some(t!("pins-differ")),
            SetupMessage::Save => {
                let (chosen, class, holder) = (self.first.clone(), cx.class.clone(), self.holder);
                cx.work(move || match pin::holder(&class, &chosen) {
                    Some(other) if other != holder => SetupMessage::Hashed(Err(t!("pins-alike"))),
                    _ => SetupMessage::Hashed(pin::hash(&chosen)),
                });
            }
            SetupMessage::Hashed(Err(cause)) => self.problem = Some(cause),
            SetupMessage::Hashed(Ok(hash)) => {
                finish(vec![self.holder.setting(&hash)], self.state("is-set"), cx)
            }
            SetupMessage::Remove => finish(self.holder.removal(), self.state("removed"), cx),
        }
    }
}

fn finish(changes: Vec<Change>, result: String, cx: &mut Context<'_, SetupMessage>) {
    cx.save(changes);
    cx.close();
    cx.notify(result);
}
