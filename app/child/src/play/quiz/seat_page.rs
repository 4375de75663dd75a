//! What one player may change before a game.

use records::quiz::Contestant;
use ui::settings::Kind;

use super::guest_name::GuestName;
use super::options::{self, ANSWERS, CREDIT, LEVEL, TYPING};
use super::seat::{Seated, Seats};
use crate::prelude::*;

pub(super) struct SeatPage {
    seats: Seats,
    index: usize,
    page: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Set(Chosen),
    Rename,
    Remove,
    Page(usize),
}

impl SeatPage {
    pub(super) fn new(seats: Seats, index: usize) -> Self {
        Self { seats, index, page: 0 }
    }
}

impl Screen for SeatPage {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let seats = self.seats.borrow();
        let Some(seat) = seats.get(self.index) else { return ui.page(t!("quiz"), "", column([])) };
        let (settings, is_guest) = (seat.settings(ui), matches!(seat.who, Contestant::Guest { .. }));
        let mut offered: Vec<&AnySetting> = vec![&LEVEL, &ANSWERS, &CREDIT];
        if options::is_timed(&settings) {
            offered.push(&TYPING);
        }
        if is_guest {
            offered.push(&access::METHOD);
        }
        let on_a_page =
            if ui.display.text_scale > 1.0 || ui.display.is_upright() { 1 } else { offered.len() };
        let (shown, _, pages) = page_of(&offered, self.page, on_a_page);
        let done = ui.close_button();
        let rename = is_guest.then(|| ui.button(icons::LuPencil, t!("name"), Message::Rename));
        let remove = ui.button(icons::LuUserMinus, t!("quiz-not-playing"), Message::Remove);
        let buttons = row([done.min_width(200.0).scan_rank(-1)])
            .extend(rename)
            .extend((self.index > 0).then_some(remove));
        let form = card(shown.iter().map(|setting| line(ui, setting, &settings))).gap(22.0).pad(32.0);
        let body = column([form.middle_width(if on_a_page == 1 { 1224.0 } else { 1000.0 })])
            .extend(ui.pager(self.page, pages, Message::Page))
            .push(buttons.centre().gap(16.0).rigid());
        let name = seat.name(ui);
        let short: String = name.chars().take(16).collect();
        let header = row([emoji(seat.picture(ui), 60.0), title(short)]);
        ui.page_with(name, t!("quiz-seat-help"), header, [], body.gap(24.0).justify_centre())
            .with_scenery(ui)
            .menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        let mut seats = self.seats.borrow_mut();
        let Some(seat) = seats.get_mut(self.index) else { return };
        match message {
            Message::Set(chosen) => {
                cx.voice().say(chosen.0.wording(&chosen.1));
                seat.changes.insert(chosen.0.key.to_owned(), chosen.1);
            }
            Message::Rename => cx.nav().open(GuestName::new(self.seats.clone(), self.index).boxed()),
            Message::Remove => {
                seats.remove(self.index);
                cx.nav().close();
            }
            Message::Page(page) => self.page = page,
        }
    }
}

fn line(ui: &Ui<'_, Message>, setting: &'static AnySetting, settings: &Settings) -> Node {
    let is_method = setting.key == access::METHOD.key;
    let (label, value) =
        (if is_method { t!("quiz-plays-by") } else { setting.label() }, settings.text(setting));
    let option =
        |words, choice: &str| (words, choice == value, Message::Set(Chosen(setting, choice.to_owned())));
    let control = match setting.kind {
        // Stepping and dwell need setting up for a child, so a guest has the two that work as they come.
        _ if is_method => {
            let pointing = option(t!("quiz-by-pointing"), Method::Direct.name());
            ui.choices(&label, [pointing, option(t!("quiz-by-switch"), Method::Scan.name())])
        }
        Kind::Choice(choices) => ui.choices(&label, choices.iter().map(|it| option(setting.wording(it), it))),
        _ => {
            let step = |up| setting.stepped(&value, up).map(|next| Message::Set(Chosen(setting, next)));
            ui.stepper(&label, setting.wording(&value), step(false), step(true))
        }
    };
    let label = text(label).text_size(24.0).bold().unread();
    match ui.display.text_scale > 1.0 {
        true => column([label, control]),
        false => row([label.width(260.0), control.fill()]),
    }
}
