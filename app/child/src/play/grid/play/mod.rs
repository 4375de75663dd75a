//! A game: the board, and beside it whatever the round has come to.

mod drag;
mod header;
mod panel;
mod scores;
mod tiles;
mod voice;

use devices::Input;
use lessons::Stopwatch;
use lessons::activities::grid::{Effect, Fame, Game, Move, Phase, ROUNDS, Refusal};
use ui::session::is_press;

use self::drag::Drag;
use self::scores::Browsing;
use super::game_over::{self, GameOver};
use crate::play::rest;
use crate::prelude::*;

/// Presses are ignored for this long after time is up: they were meant for the board.
const TIME_UP_PAUSE: Duration = Duration::from_millis(1200);

pub(super) struct Play {
    game: Game,
    stopwatch: Stopwatch,
    is_resting: bool,
    /// The whole seconds of this round that the clock has counted off.
    ticked: u64,
    ignoring_until: Duration,
    drag: Option<Drag>,
    /// Why the last move did nothing.
    refusal: Option<Refusal>,
    /// The game as it was before a word was deleted, until the next move.
    before_delete: Option<Game>,
    browsing: Browsing,
    fame: Option<Fame>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Play(Move),
    Hint,
    AskToFinish,
    Rest,
    CarryOn,
    Browse(Browsing),
    Next,
}

impl Screen for Play {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        if self.is_resting {
            return rest::scene(ui, Message::CarryOn);
        }
        let game = &self.game;
        let traced = |word: Option<&str>| word.and_then(|word| game.board().trace(word)).unwrap_or_default();
        let (path, help) = match game.phase() {
            Phase::Playing => (game.route().cells().to_vec(), t!("grid-play-help")),
            Phase::Checking => (traced(game.unknown_word()), t!("grid-check-help")),
            Phase::Scored => (traced(self.browsing.word(game)), t!("grid-scores-help")),
        };
        let panel = match game.phase() {
            Phase::Playing => panel::playing(ui, game, self.refusal, self.before_delete.is_some()),
            Phase::Checking => panel::checking(ui, game),
            Phase::Scored => scores::panel(ui, game, self.browsing),
        };
        let is_playing = game.phase() == Phase::Playing;
        let rest = is_playing.then(|| ui.button(icons::LuPause, t!("rest"), Message::Rest));
        let board = tiles::board(ui, game, &path);
        let body = match ui.display.is_upright() {
            true => column([board.self_centre(), panel.fill_height()]),
            false => row([board, panel.fill_width().self_stretch()]).gap(24.0),
        };
        let name = t!("grid-round", round = game.detail().round, rounds = ROUNDS);
        let scene =
            ui.page_with(&name, help, header::status(ui, &name, game, self.seconds_left()), rest, body);
        // Each letter starts the scan again, among the neighbours. A new step would also end a drag.
        let scanned_route = (ui.access.method == Method::Scan).then(|| game.route().cells());
        let scene = scene.step((name, game.phase() as u8, scanned_route, game.unknown_word()));
        if game.phase() == Phase::Checking { scene.menu() } else { scene }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            // A gaze that rests on the letter just picked must not take it off again.
            Message::Play(Move::Pick(cell))
                if cx.world().access.method == Method::Dwell
                    && self.game.route().cells().last() == Some(&cell) => {}
            Message::Play(chosen) => self.play(chosen, cx),
            Message::Hint => {
                self.game.give_hint();
                self.refusal = None;
                cx.voice()
                    .say(voice::hint(&self.game, letters::spell_out).unwrap_or_else(|| t!("grid-hint.none")));
            }
            Message::AskToFinish => {
                cx.nav().unless_undone(t!("grid-finish.chosen"), Message::Play(Move::Finish))
            }
            Message::Rest => {
                self.stopwatch.stop(cx.now());
                self.is_resting = true;
                cx.voice().say(t!("grid-resting"));
            }
            Message::CarryOn => {
                self.stopwatch.start(cx.now());
                self.is_resting = false;
                voice::situation(&self.game, cx);
            }
            Message::Browse(browsing) => {
                self.browsing = browsing;
                voice::browsed(&self.game, browsing, cx);
            }
            Message::Next if self.game.detail().ends_game() => {
                let game_over = GameOver::new(self.game.detail().clone(), self.fame.take(), cx.world());
                cx.nav().replace(game_over.boxed());
            }
            Message::Next => match self.game.next_round(Duration::ZERO) {
                Ok(()) => {
                    *self = Self::new(self.game.clone(), Duration::ZERO);
                    self.shown(cx);
                }
                Err(_) => cx.warn(t!("grid-no-board")),
            },
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        cx.voice().rehearse([]);
        if !self.is_resting {
            self.update(Message::CarryOn, cx);
        }
    }

    fn hidden(&mut self, cx: &mut Context<'_, Message>) {
        self.stopwatch.stop(cx.now());
        self.drag = None;
        self.save(Vec::new(), cx);
    }

    fn closed(&mut self, cx: &mut Context<'_, Message>) {
        let part = self.game.checkpoint(self.stopwatch.read(cx.now()));
        let part = part.map(|attempt| cx.world().recording(attempt, cx.world().player_id()));
        self.save(Vec::from_iter(part), cx);
    }

    fn out_of_sight(&mut self, cx: &mut Context<'_, Message>) {
        if self.game.deadline().is_some() && !self.is_resting {
            self.update(Message::Rest, cx);
        }
    }

    fn deadline(&self, _: &World) -> Option<Duration> {
        self.stopwatch.reaches(self.game.deadline()?.min(Duration::from_secs(self.ticked + 1)))
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        let now = self.stopwatch.read(cx.now());
        self.ticked = now.as_secs();
        if self.seconds_left() == Some(30) {
            cx.voice().say(t!("grid-nearly-time"));
        }
        let effects = self.game.tick(now);
        if !effects.is_empty() {
            self.ignoring_until = cx.now() + TIME_UP_PAUSE;
        }
        self.carry_out(effects, cx);
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context<'_, Message>) -> bool {
        is_press(input) && cx.now() < self.ignoring_until
    }

    fn on_key(&mut self, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        let chosen = match key.name {
            _ if !self.is_tracing() || key.modifiers.is_shortcut() => return false,
            KeyName::Character(letter) if letter.is_alphabetic() => Move::Type(letter),
            KeyName::Enter | KeyName::Space => Move::Enter,
            KeyName::Delete => Move::Delete,
            _ => return false,
        };
        if !key.repeat {
            self.play(chosen, cx);
        }
        true
    }

    /// It takes off a letter, and never a whole word: a held Backspace must not empty the list.
    fn on_delete(&mut self, cx: &mut Context<'_, Message>) -> bool {
        (self.is_tracing() && !self.game.route().is_empty()).then(|| self.play(Move::Undo, cx)).is_some()
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        voice::situation(&self.game, cx);
        true
    }

    fn on_pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Message>) -> bool {
        if !self.is_tracing() {
            return false;
        }
        let Some(moves) = drag::follow(&mut self.drag, pointer, &self.game, cx.world()) else { return false };
        moves.into_iter().for_each(|chosen| self.play(chosen, cx));
        true
    }
}

impl Play {
    /// `now` is where the round's clock stands.
    pub(super) fn new(game: Game, now: Duration) -> Self {
        Self {
            game,
            stopwatch: Stopwatch::stopped_at(now),
            is_resting: false,
            ticked: now.as_secs(),
            ignoring_until: Duration::ZERO,
            drag: None,
            refusal: None,
            before_delete: None,
            browsing: Browsing::default(),
            fame: None,
        }
    }

    fn is_tracing(&self) -> bool {
        self.game.phase() == Phase::Playing && !self.is_resting
    }

    fn seconds_left(&self) -> Option<u64> {
        Some((self.game.deadline()?.as_secs_f64().ceil() as u64).saturating_sub(self.ticked))
    }

    fn play(&mut self, chosen: Move, cx: &mut Context<'_, Message>) {
        let before =
            std::mem::replace(&mut self.before_delete, (chosen == Move::Delete).then(|| self.game.clone()));
        if let Some(before) = before.filter(|_| chosen == Move::Undo && self.game.route().is_empty()) {
            self.game = before;
            let word = self.game.detail().words.last().map(|played| played.word.clone());
            return self.carry_out(Vec::from_iter(word.map(Effect::Entered)), cx);
        }
        let effects = self.game.play(chosen, self.stopwatch.read(cx.now()), cx.pick());
        self.carry_out(effects, cx);
    }

    fn carry_out(&mut self, effects: Vec<Effect>, cx: &mut Context<'_, Message>) {
        let student = cx.world().player_id();
        let (mut changes, mut words_changed) = (Vec::new(), false);
        for effect in effects {
            voice::effect(&effect, &self.game, cx);
            match effect {
                Effect::Refused(refusal) => self.refusal = Some(refusal),
                Effect::Traced(_) | Effect::Turned => self.refusal = None,
                Effect::Undone => self.refusal = self.refusal.filter(|_| self.game.route().is_empty()),
                Effect::Entered(_) | Effect::Deleted(_) => {
                    self.refusal = None;
                    words_changed = true;
                }
                Effect::Stopped => self.drag = None,
                Effect::Added(word) => changes.push(kinds::grid_word::at(&word).put(&true)),
                Effect::Asked(word) => changes.push(kinds::grid_request::at(student, &word).put(&word)),
                Effect::Scored(attempt) => {
                    changes.push(cx.world().recording(*attempt, student));
                    self.fame = game_over::fame_for(self.game.detail(), cx.world());
                    if let Some(fame) = &self.fame {
                        changes.push(kinds::grid_fame::at(student, fame.at).put(fame));
                    }
                }
            }
        }
        voice::unknown_word(&self.game, cx);
        if words_changed || !changes.is_empty() {
            self.save(changes, cx);
        }
    }

    /// Saves `changes` together with the game as it stands. One that has not begun is not worth coming back to.
    fn save(&self, mut changes: Vec<Change>, cx: &mut Context<'_, Message>) {
        let (game, detail) = (&self.game, self.game.detail());
        let has_begun = detail.round > 1
            || game.phase() != Phase::Playing
            || !detail.words.is_empty()
            || !game.route().is_empty();
        let saved = game.save(self.stopwatch.read(cx.now())).filter(|_| has_begun);
        changes.push(kinds::grid_game::at(cx.world().player_id()).set(saved.as_ref()));
        cx.save(changes);
    }
}
