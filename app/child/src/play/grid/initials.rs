//! Signing the hall of fame.

use lessons::activities::grid::{Fame, check_initials};

use super::hall::Hall;
use crate::play::board;
use crate::prelude::*;

const MOST: usize = 3;

pub(super) struct Initials {
    fame: Fame,
    /// The initials are still those of the child's name, so the first letter picked replaces them.
    suggested: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Letter(String),
    Delete,
    Done,
}

impl Initials {
    pub(super) fn new(fame: Fame) -> Self {
        Self { fame, suggested: true }
    }
}

impl Screen for Initials {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let initials = &self.fame.initials;
        let slots = (0..MOST).map(|slot| {
            let letter = initials.chars().nth(slot);
            let tone = if letter.is_some() { Tone::Sun } else { Tone::Card };
            row(letter.map(|letter| fitted(letter, 110.0).bold())).square(140.0).outlined(tone, 26.0)
        });
        let buttons =
            [ui.done_button(Message::Done), ui.button(icons::LuDelete, t!("delete"), Message::Delete)];
        let top = row([
            mascot(Mood::Cheering, 160.0),
            row(slots).read_as(t!("grid-initials.so-far", initials = initials.as_str())).role(Role::Status),
            column(buttons.map(|button| button.enabled(!initials.is_empty()).min_width(220.0))),
        ]);
        let key =
            |letter: &str| board::key(ui, &letter.to_uppercase(), Message::Letter(letter.to_uppercase()));
        let keys = board::lay_out(ui, &board::for_child(ui), (1200.0, 420.0), key);
        let body = column([top.centre().gap(32.0).rigid(), row([keys]).centre().grow()]);
        ui.page(t!("grid-initials"), t!("grid-initials.help"), body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Letter(letter) => {
                let before = if self.suggested { "" } else { &self.fame.initials };
                let initials = format!("{before}{letter}");
                // Rude initials are refused at their last letter, so they are never on the screen.
                if check_initials(&initials).is_ok() {
                    self.fame.initials = initials;
                    self.suggested = false;
                    cx.voice().echo(&letter);
                } else {
                    cx.voice().chime(Chime::TryAgain);
                    let is_full = before.chars().count() >= MOST;
                    cx.notify(if is_full { t!("grid-initials.full") } else { t!("grid-initials.other") });
                }
            }
            Message::Delete => {
                self.fame.initials.pop();
                self.suggested = false;
            }
            Message::Done if self.fame.initials.is_empty() => {}
            Message::Done => cx.nav().replace(Hall { newest: Some(self.fame.clone()) }.boxed()),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        cx.voice().prompt(t!("grid-initials.spoken", letters = letters::spell_out(&self.fame.initials)));
    }

    fn hidden(&mut self, cx: &mut Context<'_, Message>) {
        if !self.fame.initials.is_empty() {
            cx.save([kinds::grid_fame::at(cx.world().player_id(), self.fame.at).put(&self.fame)]);
        }
    }

    fn on_key(&mut self, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        let message = match key.name {
            KeyName::Character(letter) if letter.is_alphabetic() && !key.modifiers.is_shortcut() => {
                Message::Letter(letter.to_uppercase().collect())
            }
            KeyName::Enter => Message::Done,
            _ => return false,
        };
        if !key.repeat {
            self.update(message, cx);
        }
        true
    }

    fn on_delete(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.update(Message::Delete, cx);
        true
    }
}
