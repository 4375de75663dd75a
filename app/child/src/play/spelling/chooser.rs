//! Choosing another list: one of those set for the child or, with none set, a built-in one.

use lessons::{ListId, Picture, library};

use super::own_lists;
use super::start::Start;
use crate::prelude::*;

pub(super) struct Chooser {
    offered: Vec<ListId>,
    shown: Vec<Offer>,
    page: usize,
    across: usize,
    /// The digits of a list's number, as far as they have been typed.
    typed: usize,
}

struct Offer {
    id: ListId,
    name: String,
    number: Option<usize>,
    picture: String,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Choose(ListId),
    Turn(usize),
}

const ROWS: usize = 3;

impl Chooser {
    pub(super) fn new(world: &World) -> Self {
        let across = if world.display.has_large_text() || world.display.is_upright() { 2 } else { 4 };
        let mut chooser =
            Self { offered: own_lists::on_offer(world), shown: Vec::new(), page: 0, across, typed: 0 };
        chooser.turn_to(0, world);
        chooser
    }

    fn turn_to(&mut self, page: usize, world: &World) {
        let offer = |id: &ListId| {
            let name = lists::name(&world.records, id)?;
            let number = library::by_id(id).and_then(library::BuiltIn::number);
            let picture = own_lists::list(world, id)?.words.into_iter().find_map(|word| match word.picture {
                Some(Picture::Emoji(picture)) => Some(picture),
                _ => None,
            });
            Some(Offer {
                id: id.clone(), name, number, picture: picture.unwrap_or_else(|| "📖".to_owned())
            })
        };
        let size = self.across * ROWS;
        self.shown = self.offered.iter().skip(page * size).take(size).filter_map(offer).collect();
        self.page = page;
    }

    fn tile(ui: &Ui<'_, Message>, offer: &Offer) -> Node {
        let face = column([
            emoji(&offer.picture, 76.0).shrinkable().ornament(),
            text(&offer.name).text_size(22.0).bold().centred(),
        ]);
        let number =
            offer.number.map(|number| row([badge(number.to_string(), Tone::Card)]).pad(10.0).at(0.0, 0.0));
        let name = offer.number.map_or(offer.name.clone(), |number| format!("{number}. {}", offer.name));
        let face = face.extend(number).centre().gap(6.0).pad(10.0).key(&offer.id);
        ui.target(name, Message::Choose(offer.id.clone()), face).radius(26.0)
    }
}

impl Screen for Chooser {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let line = |(line, offers): (usize, &[Offer])| {
            let tiles = (offers.iter().enumerate())
                .map(|(index, offer)| Self::tile(ui, offer).tone(Tone::cycle(line * self.across + index)));
            let cells = tiles.chain(std::iter::repeat_with(|| space().pad(10.0))).take(self.across);
            let names = offers.iter().map(|offer| &offer.name).join(", ");
            let cells = row(cells.map(|cell| cell.fill_width())).align_stretch().gap(16.0);
            cells.fill_height().max_height(200.0).scan_group(names)
        };
        let rows = column(self.shown.chunks(self.across).enumerate().map(line)).gap(16.0).fill_height();
        let pager = ui.pager(self.page, self.offered.len().div_ceil(self.across * ROWS), Message::Turn);
        let body = column([rows]).extend(pager.map(Node::rigid)).gap(16.0);
        ui.page(t!("spelling-choose"), t!("spelling-choose.help"), body).step(self.page).menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Choose(list) => {
                cx.save([own_lists::choosing(cx.world(), list)]);
                self.back(cx);
            }
            Message::Turn(page) => self.turn_to(page, cx.world()),
        }
    }

    /// Typing a built-in list's number brings it under the focus.
    fn on_key(&mut self, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        let (Ok(digit @ 0..=9), true) = (key.text.parse::<usize>(), cx.world().display.has_quick_keys) else {
            return false;
        };
        let place_of = |number: usize| {
            let is_numbered =
                |id: &ListId| library::by_id(id).and_then(library::BuiltIn::number) == Some(number);
            Some((number, self.offered.iter().position(is_numbered)?))
        };
        let Some((number, place)) = place_of(self.typed * 10 + digit).or_else(|| place_of(digit)) else {
            return false;
        };
        self.typed = number;
        self.turn_to(place / (self.across * ROWS), cx.world());
        cx.focus(&self.offered[place]);
        true
    }

    fn back(&mut self, cx: &mut Context<'_, Message>) {
        cx.nav().replace(Start::default().boxed());
    }
}
