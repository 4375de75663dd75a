//! A guest spells their name.

use lessons::dictionary;
use records::quiz::Contestant;

use super::keyboard::{keyboard, typed};
use super::seat::Seats;
use crate::prelude::*;

const LONGEST: usize = 14;

pub(super) struct GuestName {
    seats: Seats,
    index: usize,
    name: String,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Letter(char),
    Delete,
    Done,
}

impl GuestName {
    pub(super) fn new(seats: Seats, index: usize) -> Self {
        Self { seats, index, name: String::new() }
    }
}

impl Screen for GuestName {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let name = lettering(&self.name, 80.0).fill().min_height(80.0).max_height(150.0).middle_width(760.0);
        let name = name.outlined(Tone::Card, 24.0).role(Role::Status).named(&self.name);
        let controls =
            [ui.done_button(Message::Done), ui.button(icons::LuDelete, t!("delete"), Message::Delete)];
        let body =
            column([name, keyboard(ui, "", 380.0, Message::Letter, controls)]).gap(20.0).justify_centre();
        ui.page(t!("quiz-your-name"), t!("quiz-your-name.help"), body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Letter(_) if self.name.chars().count() >= LONGEST => {}
            Message::Letter(letter) if self.name.is_empty() => {
                self.name.extend(letter.to_uppercase());
                cx.voice().echo(&self.name);
            }
            Message::Letter(letter) => {
                self.name.push(letter);
                cx.voice().echo(letter);
            }
            Message::Delete => _ = self.name.pop(),
            Message::Done if dictionary::is_blocked(&self.name) => cx.notify(t!("quiz-another-name")),
            Message::Done => {
                if let Some(Contestant::Guest { name, .. }) =
                    self.seats.borrow_mut().get_mut(self.index).map(|seat| &mut seat.who)
                    && !self.name.trim().is_empty()
                {
                    self.name.trim().clone_into(name);
                }
                cx.nav().close();
            }
        }
    }

    fn on_key(&mut self, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        let message = match typed(key).next() {
            _ if key.name == KeyName::Enter && !key.repeat => Message::Done,
            Some(letter) => Message::Letter(letter),
            None => return false,
        };
        self.update(message, cx);
        true
    }

    fn on_delete(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.update(Message::Delete, cx);
        true
    }
}
