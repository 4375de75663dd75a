//! Picks another player: a classmate or a guest.

use records::quiz::{Contestant, Seat};

use super::seat::{GUEST_PICTURES, Seated, Seats};
use super::seat_page::SeatPage;
use crate::prelude::*;

const ACROSS: usize = 6;
const ON_A_PAGE: usize = 3 * ACROSS;

pub(super) struct Roster {
    seats: Seats,
    page: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Student(Uuid),
    Guest,
    Page(usize),
}

impl Roster {
    pub(super) fn new(seats: Seats) -> Self {
        Self { seats, page: 0 }
    }
}

impl Screen for Roster {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let seats = self.seats.borrow();
        let is_free = |student: &&Student| seats.iter().all(|seat| seat.student() != Some(student.id));
        let free = register::present(&ui.records).filter(is_free);
        let mut offered = vec![(t!("quiz-a-guest"), GUEST_PICTURES[0], Message::Guest)];
        offered.extend(free.map(|one| (ui.name_of(one.id), one.picture.as_str(), Message::Student(one.id))));
        let (shown, pager) = ui.paged(&offered, self.page, ON_A_PAGE, Message::Page);
        let width = if shown.len() <= 4 { 260.0 } else { 190.0 };
        let tiles = shown.iter().map(|(name, picture, message)| {
            let face =
                column([emoji(*picture, width * 0.55).shrinkable(), name_line(name, 46.0, 14)]).centre();
            let tile = ui.target(name, message.clone(), face.gap(4.0).pad(10.0));
            (name.as_str(), tile.width(width).radius(26.0))
        });
        let body = column([people(tiles.collect(), ACROSS, width)]).extend(pager);
        ui.page(t!("quiz-who-else"), t!("quiz-who-else.help"), body).step(self.page).with_scenery(ui).menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        let mut seats = self.seats.borrow_mut();
        match message {
            Message::Page(page) => self.page = page,
            Message::Student(id) => {
                seats.push(Seat::new(Contestant::Student(id)));
                cx.nav().close();
            }
            Message::Guest => {
                let is_free = |picture: &&str| seats.iter().all(|seat| seat.picture(cx.world()) != *picture);
                let place = GUEST_PICTURES.iter().position(is_free).unwrap_or(0);
                let name = t!("quiz-guest-number", number = place + 1);
                seats.push(Seat::new(Contestant::Guest { name, picture: GUEST_PICTURES[place].to_owned() }));
                cx.nav().replace(SeatPage::new(self.seats.clone(), seats.len() - 1).boxed());
            }
        }
    }
}
