//! Asking for a PIN, and choosing the teacher's or an assistant's.

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use records::pin::Adult;

use super::today::Today;
use crate::prelude::*;

const SHORTEST: usize = 4;

#[derive(Default)]
pub(super) struct PinGate {
    typed: String,
    was_wrong: bool,
}

#[derive(Clone, Debug)]
pub(super) enum GateMessage {
    Typed(String),
    Submit,
    Checked(Option<Adult>),
}

impl Screen for PinGate {
    type Message = GateMessage;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, GateMessage>) -> Scene {
        let field = Field::new(t!("pin"), &self.typed, GateMessage::Typed).on_submit(GateMessage::Submit);
        let body = card([ui.field(field.secret().autofocus().key("pin"))])
            .extend(self.was_wrong.then(|| problem(t!("wrong-pin"))))
            .push(row([ui.main_button(icons::LuLockOpen, t!("unlock"), GateMessage::Submit)]));
        ui.page(t!("teacher-pin"), t!("teacher-pin.help"), body.middle_width(560.0))
    }

    fn update(&mut self, message: GateMessage, cx: &mut Context<'_, GateMessage>) {
        match message {
            GateMessage::Typed(typed) => {
                self.typed = typed;
                self.was_wrong = false;
            }
            GateMessage::Submit => {
                let (typed, records) = (std::mem::take(&mut self.typed), cx.records().clone());
                cx.desk().work(move || GateMessage::Checked(holder_of(&records, &typed)));
            }
            GateMessage::Checked(Some(holder)) => admit(holder, cx),
            GateMessage::Checked(None) => {
                self.was_wrong = true;
                cx.focus("pin");
            }
        }
    }
}

#[derive(Default)]
pub(super) struct PinSetup {
    holder: Adult,
    first: String,
    second: String,
    problem: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(super) enum SetupMessage {
    Holder(Adult),
    First(String),
    Next,
    Second(String),
    Save,
    Hashed(Result<String, Failure>),
    Remove,
}

impl PinSetup {
    fn state(&self, state: &str) -> String {
        t!(format!("{}pin-{state}", if self.holder == Adult::Assistant { "assistant-" } else { "" }))
    }
}

impl Screen for PinSetup {
    type Message = SetupMessage;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, SetupMessage>) -> Scene {
        let has_pin = self.holder.pin().is_filled(&ui.records);
        let is_removable = has_pin && self.holder == Adult::Assistant;
        let holders = [(t!("teacher"), Adult::Teacher), (t!("assistant"), Adult::Assistant)]
            .map(|(label, holder)| (label, holder == self.holder, SetupMessage::Holder(holder)));
        let tabs = Adult::Teacher.pin().is_filled(&ui.records).then(|| ui.tabs(t!("teacher-pin"), holders));
        let first = Field::new(t!("new-pin"), &self.first, SetupMessage::First).on_submit(SetupMessage::Next);
        let second =
            Field::new(t!("new-pin-again"), &self.second, SetupMessage::Second).on_submit(SetupMessage::Save);
        let buttons = row([ui.main_button(icons::LuLock, t!("save"), SetupMessage::Save)]).extend(
            is_removable.then(|| ui.button(icons::LuLockOpen, t!("remove-pin"), SetupMessage::Remove)),
        );
        let body = card(tabs)
            .push(text(self.state(if has_pin { "is-set" } else { "is-not-set" })))
            .extend([ui.field(first.secret().autofocus()), ui.field(second.secret().key("again"))])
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
            SetupMessage::Save if self.first.chars().count() < SHORTEST => {
                self.problem = Some(refusal!("pin-too-short", least = SHORTEST));
            }
            SetupMessage::Save if self.first != self.second => self.problem = Some(refusal!("pins-differ")),
            SetupMessage::Save => {
                let (chosen, records, holder) = (self.first.clone(), cx.records().clone(), self.holder);
                cx.desk().work(move || match holder_of(&records, &chosen) {
                    Some(other) if other != holder => SetupMessage::Hashed(Err(refusal!("pins-alike"))),
                    _ => SetupMessage::Hashed(hash(&chosen)),
                });
            }
            SetupMessage::Hashed(Err(cause)) => self.problem = Some(cause),
            SetupMessage::Hashed(Ok(hash)) if !Adult::Teacher.pin().is_filled(cx.records()) => {
                cx.save([Adult::Teacher.pin().put(&hash)]);
                admit(Adult::Teacher, cx);
            }
            SetupMessage::Hashed(Ok(hash)) => {
                finish(vec![self.holder.pin().put(&hash)], self.state("is-set"), cx)
            }
            SetupMessage::Remove => finish(self.holder.removal(), self.state("removed"), cx),
        }
    }
}

fn admit<M: Send + 'static>(adult: Adult, cx: &mut Context<'_, M>) {
    cx.computer().admit(Some(adult));
    cx.nav().replace(Today::default().boxed());
}

fn finish(changes: Vec<Change>, result: String, cx: &mut Context<'_, SetupMessage>) {
    cx.save(changes);
    cx.nav().close();
    cx.notify(result);
}

/// Slow on purpose, so not for the window's thread.
fn holder_of(records: &Records, pin: &str) -> Option<Adult> {
    // The stored text states its own cost, and a restored backup could state a ruinous one.
    let matches = |stored: String| {
        stored.starts_with("$argon2id$v=19$m=19456,t=2,p=1$")
            && Argon2::default().verify_password(pin.as_bytes(), stored.as_str()).is_ok()
    };
    [Adult::Teacher, Adult::Assistant]
        .into_iter()
        .find(|holder| holder.pin().get(records).is_some_and(matches))
}

/// As slow as [`holder_of`].
fn hash(pin: &str) -> Result<String, Failure> {
    Ok(Argon2::default().hash_password_with_salt(pin.as_bytes(), Uuid::new_v4().as_bytes())?.to_string())
}
