//! What one player may change before a game.

use records::quiz::Contestant;
use ui::settings::Kind;

use super::guest_name::GuestName;
use super::options::{self, ANSWERS, CREDIT, LEVEL, TYPING};
use super::seat::Seats;
use crate::play::quiz::seat::Seated;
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
        let offered: [(&AnySetting, bool); 5] = [
            (&LEVEL, true),
            (&ANSWERS, true),
            (&CREDIT, true),
            (&TYPING, options::is_timed(&settings)),
            (&access::METHOD, is_guest),
        ];
        let offered: Vec<&AnySetting> =
            offered.into_iter().filter(|(_, applies)| *applies).map(|(setting, _)| setting).collect();
        let on_a_page = if ui.display.text_scale > 1.0 { 1 } else { offered.len() };
        let shown =
            offered.chunks(on_a_page).nth(self.page).or(offered.chunks(on_a_page).last()).unwrap_or_default();
        let buttons = row([ui
            .command(icons::LuCheck, t!("done"), Command::Back)
            .key("done")
            .tone(Tone::Primary)
            .min_width(200.0)
            .scan_rank(-1)])
        .extend(is_guest.then(|| ui.button(icons::LuPencil, t!("name"), Message::Rename)))
        .extend(
            (self.index > 0).then(|| ui.button(icons::LuUserMinus, t!("quiz-not-playing"), Message::Remove)),
        );
        let body = column([card(shown.iter().map(|setting| line(ui, setting, &settings)))
            .gap(22.0)
            .pad(32.0)
            .middle_width(if on_a_page == 1 { 1224.0 } else { 1000.0 })])
        .extend(ui.pager(self.page, offered.len().div_ceil(on_a_page), Message::Page))
        .push(buttons.centre().gap(16.0).rigid());
        let name = seat.name(ui);
        let short: String = name.chars().take(16).collect();
        let header = row([emoji(seat.picture(ui), 60.0), title(short)]);
        ui.page_with(name, t!("quiz-seat-help"), header, [], body.gap(24.0).justify_centre())
            .backdrop(scenery(&ui.display))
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
    let choose = |options: &mut dyn Iterator<Item = (String, &str)>| {
        ui.choices(
            &label,
            options.map(|(words, choice)| {
                (words, choice == value, Message::Set(Chosen(setting, choice.to_owned())))
            }),
        )
    };
    let control = match setting.kind {
        // Stepping and dwell need setting up for a child, so a guest has the two that work as they come.
        _ if is_method => choose(
            &mut [
                (t!("quiz-by-pointing"), Method::Direct.name()),
                (t!("quiz-by-switch"), Method::Scan.name()),
            ]
            .into_iter(),
        ),
        Kind::Choice(choices) => choose(&mut choices.iter().map(|choice| (setting.wording(choice), *choice))),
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
