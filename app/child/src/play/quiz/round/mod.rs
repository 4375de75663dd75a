//! A game in play. Each turn runs under its own player's access, speech and display settings.

mod asking;
mod choosing;
mod effects;
mod frame;
mod keys;
mod marked;
mod over;
mod quotation;
mod rest;

use lessons::Stopwatch;
use lessons::activities::quiz::{BETS, Category, Game, Move, Saved, Stage};
use records::quiz::{self, Seat};
use ui::settings::speech::BY_EAR;

use self::rest::Rest;
use super::options;
use super::top_ten::TopTenPage;
use crate::play::quiz::seat::Seated;
use crate::prelude::*;

pub(super) struct Round {
    game: Game,
    seats: Vec<Seat>,
    /// For each player, the bet last chosen and the keys beyond A to Z that their questions need.
    bets: Vec<u32>,
    extra_keys: Vec<String>,
    /// Counts questions, so that scanning starts afresh with each.
    asked: u32,
    is_challenging: bool,
    /// A turn has begun. It is announced on the next tick, once its player's voice is in force.
    must_greet: bool,
    rest: Option<Rest>,
    stopwatch: Stopwatch,
    /// On the stopwatch: when the question will have been read out, and when it was last looked at.
    read_by: Duration,
    ticked_at: Duration,
    last_move_at: Duration,
    new_entries: Vec<(String, usize)>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Bet(u32),
    Category(Category),
    Play(Move),
    Skip,
    Challenge(bool),
    SayAgain,
    Rest,
    CarryOn,
    Leave,
    TopTen,
}

type Cx<'a> = Context<'a, Message>;

impl Round {
    pub(super) fn new<M>(seats: Vec<Seat>, saved: Option<Saved>, cx: &Context<'_, M>) -> Option<Self> {
        let players: Vec<_> = seats.iter().map(|seat| options::of(&seat.settings(cx.world()))).collect();
        let bank = quiz::bank(cx.records());
        let extra_keys = players.iter().map(|options| bank.extra_keys(options)).collect();
        let history = kinds::quiz_asked::at().get(cx.records()).unwrap_or_default();
        let game = Game::new(players, bank, history, cx.chance())?;
        let asked = u32::from(saved.is_some());
        let game = if let Some(saved) = saved { game.resume(saved)? } else { game };
        Some(Self {
            bets: vec![BETS[0]; seats.len()],
            extra_keys,
            game,
            seats,
            asked,
            is_challenging: false,
            must_greet: false,
            rest: None,
            stopwatch: Stopwatch::started(cx.now()),
            read_by: Duration::ZERO,
            ticked_at: Duration::ZERO,
            last_move_at: cx.now(),
            new_entries: Vec::new(),
        })
    }

    fn keeping(&self, world: &World) -> Change {
        kinds::quiz_game::at(world.player_id())
            .set(self.game.save().map(|saved| (self.seats.to_vec(), saved)).as_ref())
    }

    fn seat(&self) -> &Seat {
        &self.seats[self.game.turn().player]
    }

    /// When the question's clock starts, or next shows another second.
    fn clock_deadline(&self) -> Option<Duration> {
        if !matches!(self.game.stage(), Stage::Asking(_)) {
            return None;
        }
        if !self.game.clock_has_started() {
            return self.stopwatch.reaches(self.read_by);
        }
        // Counted from the last tick, since a deadline that followed `now` would never come.
        let left = self.game.time_left(self.ticked_at)?;
        let part = match left.subsec_nanos() {
            0 => left.min(Duration::from_secs(1)),
            nanos => Duration::new(0, nanos),
        };
        self.stopwatch.reaches(self.ticked_at + part)
    }
}

impl Screen for Round {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        match self.game.stage() {
            _ if self.rest.is_some() => self.resting(ui),
            Stage::Choosing => self.choosing(ui),
            Stage::Asking(asking) => self.asking(ui, asking),
            Stage::Marked(marked) if self.is_challenging => self.challenging(ui, marked),
            Stage::Marked(marked) => self.marked(ui, marked),
            Stage::Over => self.over(ui),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Cx<'_>) {
        self.last_move_at = cx.now();
        let player = self.game.turn().player;
        match message {
            Message::Bet(bet) => {
                self.bets[player] = bet;
                cx.voice().say(t!("quiz-bet-of", bet = bet));
            }
            Message::Category(category) => self.play(Move::Begin { bet: self.bets[player], category }, cx),
            Message::Play(played) => self.play(played, cx),
            Message::Skip => cx.nav().unless_undone(t!("quiz-skipping"), Message::Play(Move::Pass)),
            Message::Challenge(opens) => {
                self.is_challenging = opens;
                self.speak(cx);
            }
            Message::SayAgain => _ = self.on_say_again(cx),
            Message::Rest => self.begin_rest(false, cx),
            Message::CarryOn => {
                self.rest = None;
                self.shown(cx);
            }
            Message::Leave => cx.nav().close(),
            Message::TopTen => {
                cx.nav().replace(TopTenPage::new(cx.world(), self.new_entries.clone()).boxed())
            }
        }
    }

    fn shown(&mut self, cx: &mut Cx<'_>) {
        self.last_move_at = cx.now();
        if self.rest.is_none() {
            self.stopwatch.start(cx.now());
        }
        // Time may have run out during help.
        if self.game.time_left(self.stopwatch.read(cx.now())) == Some(Duration::ZERO) {
            return self.play(Move::Tick, cx);
        }
        self.speak(cx);
    }

    fn opened(&mut self, cx: &mut Cx<'_>) {
        cx.save([kinds::quiz_asked::at().put(self.game.history()), self.keeping(cx.world())]);
        match self.game.stage() {
            Stage::Asking(_) => self.begin_question(cx),
            Stage::Over => self.enter_scores(cx),
            _ => {}
        }
    }

    fn out_of_sight(&mut self, cx: &mut Cx<'_>) {
        if self.rest.is_none() && self.game.time_left(self.ticked_at).is_some() {
            self.begin_rest(false, cx);
        }
    }

    fn closed(&mut self, cx: &mut Cx<'_>) {
        cx.save([self.keeping(cx.world())]);
        if self.game.ends_on_next() {
            self.enter_scores(cx);
        }
    }

    fn wanted_back_at(&self, world: &World) -> Option<Duration> {
        self.idle_deadline(world)
    }

    fn hidden(&mut self, cx: &mut Cx<'_>) {
        self.last_move_at = cx.now();
        if self.game.player().options.help_stops_clock {
            self.stopwatch.stop(cx.now());
        }
    }

    fn back(&mut self, cx: &mut Cx<'_>) {
        let nothing_to_lose = self.asked == 0 || *self.game.stage() == Stage::Over;
        let message = match self.rest {
            Some(_) => Message::Leave,
            None if nothing_to_lose => Message::Leave,
            None if self.is_challenging => Message::Challenge(false),
            None => Message::Rest,
        };
        self.update(message, cx);
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        let greeting = self.must_greet.then_some(world.now);
        [self.clock_deadline(), self.rest_deadline(world), greeting].into_iter().flatten().min()
    }

    fn tick(&mut self, cx: &mut Cx<'_>) {
        if std::mem::take(&mut self.must_greet) {
            return self.speak(cx);
        }
        if self.rest_deadline(cx.world()).is_some_and(|due| due <= cx.now()) {
            return self.tend_rest(cx);
        }
        self.play(if self.game.clock_has_started() { Move::Tick } else { Move::StartClock }, cx);
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        match self.game.stage() {
            Stage::Over => None,
            _ => self.lent_for_rest(world).or_else(|| {
                // A child who plays by ear must be able to follow the others' turns too.
                let is_heard = self.seats.iter().any(|seat| seat.settings(world).get(&BY_EAR));
                Some(self.seat().settings(world).with(BY_EAR.to(is_heard)))
            }),
        }
    }

    fn on_key(&mut self, key: &Key, cx: &mut Cx<'_>) -> bool {
        let messages = self.messages_for(key, cx.world().display.has_quick_keys);
        if messages.is_empty() && key.name == KeyName::Space && self.lend_to_those_waiting(cx) {
            return true;
        }
        let is_used = !messages.is_empty();
        messages.into_iter().for_each(|message| self.update(message, cx));
        is_used
    }

    fn on_delete(&mut self, cx: &mut Cx<'_>) -> bool {
        let is_asking = self.rest.is_none() && matches!(self.game.stage(), Stage::Asking(_));
        if is_asking {
            self.update(Message::Play(Move::Delete), cx);
        }
        is_asking
    }

    fn on_say_again(&mut self, cx: &mut Cx<'_>) -> bool {
        if self.rest.is_none() {
            self.game.said_again();
        }
        self.speak(cx);
        true
    }
}
