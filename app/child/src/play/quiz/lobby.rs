//! The title and settings screen: who is playing, how, and what earns a bonus round.

use std::cell::RefCell;
use std::rc::Rc;

use lessons::activities::quiz::{BONUS_THRESHOLDS, Game, QUESTIONS_PER_ROUND, ROUNDS};
use records::quiz::{self, Contestant, Seat};

use super::options;
use super::parts::points;
use super::roster::Roster;
use super::round::Round;
use super::seat::{Seated, Seats};
use super::seat_page::SeatPage;
use super::top_ten::TopTenPage;
use crate::prelude::*;

pub(super) struct Lobby {
    seats: Seats,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    AskToPlay,
    Play,
    CarryOn,
    Add,
    Change(usize),
    TopTen,
}

pub(super) fn open(_: &World, student: Uuid) -> BoxedScreen {
    Lobby { seats: Rc::new(RefCell::new(vec![Seat::new(Contestant::Student(student))])) }.boxed()
}

fn rules(world: &World, seats: &[Seat]) -> [String; 2] {
    let players = Vec::from_iter(seats.iter().map(|seat| options::of(&seat.settings(world))));
    let length = Game::length_for(&players, &quiz::bank(&world.records));
    if length < ROUNDS * QUESTIONS_PER_ROUND {
        return [t!("quiz-rules.short", questions = length), t!("quiz-rules.from-pack")];
    }
    let [first, second, third] = BONUS_THRESHOLDS.map(points);
    [
        t!("quiz-rules", rounds = ROUNDS, questions = QUESTIONS_PER_ROUND),
        t!("quiz-rules.bonus", first = first, second = second, third = third),
    ]
}

impl Screen for Lobby {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let seats = self.seats.borrow();
        let add = (seats.len() < Game::MOST_PLAYERS)
            .then(|| ui.tile(symbol("👋", 110.0), t!("quiz-add-player"), Message::Add));
        let cards = seats.iter().enumerate().map(|(index, seat)| card(ui, index, seat)).chain(add);
        let width = if ui.display.has_large_text() { 400.0 } else { 290.0 };
        let cards = row(cards.map(|card| card.fill_width().max_width(width)));
        let [rounds, bonus] = rules(ui, &seats);
        let rules = column([large(rounds).bold(), text(bonus).text_size(22.0)]).gap(2.0);
        let (play, afresh) = match quiz::game(&ui.records, ui.player_id()) {
            Some(_) => (
                ui.button(icons::LuPlay, t!("quiz-carry-on"), Message::CarryOn),
                Some(ui.button(icons::LuRotateCcw, t!("quiz-new-game"), Message::AskToPlay).min_height(84.0)),
            ),
            None => (ui.button(icons::LuPlay, t!("quiz-play"), Message::Play), None),
        };
        let top_ten = ui.button(icons::LuTrophy, t!("quiz-top-ten"), Message::TopTen).min_height(84.0);
        let play = play.tone(Tone::Primary).min_width(320.0).min_height(84.0).autofocus().scan_rank(-1);
        let cards = cards.gap(20.0).justify_centre().align_stretch().fill_height().max_height(340.0);
        let body = column([
            mascot_says(&ui.display, Mood::Singing, 150.0, rules).rigid(),
            cards.scan_group(t!("quiz-players")),
            row([play]).extend(afresh).push(top_ten.tone(Tone::Sun)).centre().gap(20.0).rigid(),
        ]);
        ui.page(t!("quiz"), t!("quiz.help"), body.gap(22.0).justify_centre()).with_scenery(ui).menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        let next = match message {
            Message::AskToPlay => return cx.nav().unless_undone(t!("giving-up-game"), Message::Play),
            Message::Play => Round::new(self.seats.borrow().clone(), None, cx).map(Screen::boxed),
            Message::CarryOn => quiz::game(cx.records(), cx.world().player_id())
                .and_then(|(seats, saved)| Round::new(seats, Some(saved), cx))
                .map(Screen::boxed),
            Message::Add => Some(Roster::new(self.seats.clone()).boxed()),
            Message::Change(index) => Some(SeatPage::new(self.seats.clone(), index).boxed()),
            Message::TopTen => Some(TopTenPage::new(cx.world(), Vec::new()).boxed()),
        };
        next.into_iter().for_each(|screen| cx.nav().open(screen));
    }

    fn opened(&mut self, cx: &mut Context<'_, Message>) {
        cx.voice().chime(Chime::QuizTitle);
        self.on_say_again(cx);
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        cx.voice().prompt(format!("{}. {}", t!("quiz"), rules(cx.world(), &self.seats.borrow()).join(" ")));
        true
    }
}

fn card(ui: &Ui<'_, Message>, index: usize, seat: &Seat) -> Node {
    let (name, settings) = (seat.name(ui), seat.settings(ui));
    let time = match options::is_timed(&settings) {
        true => t!("quiz-typing-time", time = options::TYPING.wording(&settings.text(&options::TYPING))),
        false => t!("quiz-no-clock"),
    };
    let questions = match settings.get(&options::PACK).as_str() {
        "" | options::BUILT_IN_ONLY => options::LEVEL.wording(&settings.text(&options::LEVEL)),
        _ => t!("quiz-teachers-pack"),
    };
    let notes = (!ui.display.has_large_text()).then(|| [text(&questions).centred(), text(&time).centred()]);
    let face = column([emoji(seat.picture(ui), 130.0).shrinkable(), name_line(&name, 52.0, 16)])
        .extend(notes.into_iter().flatten());
    ui.target(name, Message::Change(index), face.centre().gap(4.0).pad(14.0))
        .described(format!("{questions}. {time}"))
        .tone(Tone::cycle(index))
        .radius(28.0)
}
