//! Four rounds against the computer.

mod coaching;
mod saved;

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::time::Duration;

pub use coaching::Hint;
use saved::Recorded;
pub use saved::Saved;

use super::{
    ACTIVITY, Board, Deal, Detail, Dice, Effect, Level, Lexicon, Move, NoGoodBoard, Played, Refusal, Route,
    SHORTEST_WORD, Turn, Verdict, deal, points,
};
use crate::dictionary::{Tier, is_blocked};
use crate::{AnyDetail, Attempt, Chance, Pick, Variety};

pub const ROUNDS: u32 = 4;

#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// With none, a round ends on [`Move::Finish`].
    pub round_time: Option<Duration>,
    pub level: Level,
    pub variety: Variety,
    pub dice: Dice,
    pub group: bool,
    /// A child's Add needs no approval.
    pub add_outright: bool,
    /// Words added to the dictionary, in lower case.
    pub added_words: BTreeSet<String>,
    /// One of these is hidden in each board.
    pub list_words: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// Waiting for Skip or Add on [`Game::unknown_word`].
    Checking,
    /// Both sides' words are scored.
    Scored,
}

/// Every `now` is read from a clock that stands still during a rest.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    chance: Chance,
    round: Round,
}

#[derive(Clone, Debug)]
struct Round {
    deal: Deal,
    phase: Phase,
    turn: Turn,
    route: Route,
    detail: Detail,
    computer_words: Vec<String>,
    picks: Vec<Pick>,
    began: Duration,
    stopped: Option<Duration>,
    recorded: Recorded,
    hint: Option<Hint>,
    /// Those given since the round was last recorded.
    hints: usize,
}

impl Round {
    fn new(deal: Deal, detail: Detail, began: Duration) -> Self {
        Self {
            detail: Detail { list_word: deal.list_word.clone(), ..detail },
            deal,
            phase: Phase::Playing,
            turn: Turn::default(),
            route: Route::default(),
            computer_words: Vec::new(),
            picks: Vec::new(),
            began,
            stopped: None,
            recorded: Recorded::default(),
            hint: None,
            hints: 0,
        }
    }
}

impl Game {
    pub fn new(rules: Rules, mut chance: Chance, now: Duration) -> Result<Self, NoGoodBoard> {
        let first = deal(&rules.dice, Lexicon::built_in(rules.variety), &rules.list_words, &mut chance)?;
        Ok(Self::starting_with(first, rules, chance, now))
    }

    /// A game whose first board is given.
    pub fn starting_with(first: Deal, rules: Rules, chance: Chance, now: Duration) -> Self {
        let detail = Detail { round: 1, level: rules.level, group: rules.group, ..Detail::default() };
        Self { round: Round::new(first, detail, now), rules, chance }
    }

    /// Deals the next board, once a round other than the last is scored.
    pub fn next_round(&mut self, now: Duration) -> Result<(), NoGoodBoard> {
        let Detail { round, total, computer_total, level, group, ref list_word, .. } = self.round.detail;
        if self.round.phase == Phase::Scored && round < ROUNDS {
            let rules = &mut self.rules;
            if rules.list_words.len() > 1 {
                rules.list_words.retain(|word| Some(word.to_lowercase()) != *list_word);
            }
            let next =
                deal(&rules.dice, Lexicon::built_in(rules.variety), &rules.list_words, &mut self.chance)?;
            let detail =
                Detail { round: round + 1, total, computer_total, level, group, ..Detail::default() };
            self.round = Round::new(next, detail, now);
        }
        Ok(())
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn phase(&self) -> Phase {
        self.round.phase
    }

    pub fn board(&self) -> &Board {
        &self.round.deal.board
    }

    pub fn turn(&self) -> Turn {
        self.round.turn
    }

    pub fn route(&self) -> &Route {
        &self.round.route
    }

    /// The letters traced so far.
    pub fn word(&self) -> String {
        self.board().spell(self.route().cells())
    }

    /// The round's number, the child's words, and the scores.
    pub fn detail(&self) -> &Detail {
        &self.round.detail
    }

    /// Empty until the round is scored.
    pub fn computer_words(&self) -> &[String] {
        &self.round.computer_words
    }

    pub fn unknown_word(&self) -> Option<&str> {
        let unknown = self.detail().words.iter().find(|played| played.verdict == Verdict::Unknown)?;
        (self.phase() == Phase::Checking).then_some(&unknown.word)
    }

    /// When time will be up, if a timed round is being played.
    pub fn deadline(&self) -> Option<Duration> {
        let time = self.rules.round_time.filter(|_| self.phase() == Phase::Playing)?;
        Some(self.round.began.saturating_add(time))
    }

    /// Ends the round if its time is up.
    pub fn tick(&mut self, now: Duration) -> Vec<Effect> {
        let passed = self.deadline().filter(|&deadline| deadline <= now);
        passed.map(|deadline| self.stop(deadline)).unwrap_or_default()
    }

    /// `how` tells how the move was chosen; its other fields are filled in here.
    pub fn play(&mut self, chosen: Move, now: Duration, how: Pick) -> Vec<Effect> {
        let time_up = self.tick(now);
        if !time_up.is_empty() {
            return time_up;
        }
        let effects = match (self.phase(), chosen) {
            (_, Move::TurnLeft | Move::TurnRight) => {
                let turn = self.round.turn;
                self.round.turn = if chosen == Move::TurnLeft { turn.left() } else { turn.right() };
                return vec![Effect::Turned];
            }
            (Phase::Playing, Move::Finish) => return self.stop(now),
            (Phase::Checking, Move::Skip | Move::Add) => return self.settle(chosen == Move::Add),
            (Phase::Playing, _) => self.trace(chosen, now),
            _ => None,
        };
        if let Some(effect) = &effects {
            self.note_pick(effect, now, how);
        }
        Vec::from_iter(effects)
    }

    fn trace(&mut self, chosen: Move, now: Duration) -> Option<Effect> {
        let Round { route, deal, detail, .. } = &mut self.round;
        match chosen {
            Move::Pick(cell) if route.push(cell) => Some(Effect::Traced(cell)),
            Move::Pick(cell) if route.cells().contains(&cell) => {
                route.pop();
                while route.cells().contains(&cell) && route.cells().last() != Some(&cell) {
                    route.pop();
                }
                Some(Effect::Undone)
            }
            Move::Pick(_) => Some(Effect::Refused(Refusal::NotTouching)),
            Move::Slide(cell) => match route.slide(cell) {
                Ordering::Greater => route.cells().last().copied().map(Effect::Traced),
                Ordering::Less => Some(Effect::Undone),
                Ordering::Equal => None,
            },
            Move::Type(letter) if route.type_letter(letter, &deal.board) => {
                route.cells().last().copied().map(Effect::Traced)
            }
            Move::Type(_) => Some(Effect::Refused(Refusal::NoPath)),
            Move::Undo => route.pop().map(|_| Effect::Undone),
            Move::Clear => (!std::mem::take(route).is_empty()).then_some(Effect::Undone),
            Move::Delete => detail.words.pop().map(|played| Effect::Deleted(played.word)),
            Move::Enter if !route.is_empty() => Some(self.enter(now)),
            _ => None,
        }
    }

    /// A word that is too short stays, to be added to.
    fn enter(&mut self, now: Duration) -> Effect {
        let word = self.word();
        if word.len() < SHORTEST_WORD {
            return Effect::Refused(Refusal::TooShort);
        }
        self.round.route = Route::default();
        // A board that was saved under an older block list could hold one.
        if is_blocked(&word) {
            return Effect::Undone;
        }
        if self.has_found(&word) {
            return Effect::Refused(Refusal::AlreadyFound);
        }
        let at = now.saturating_sub(self.round.began).as_secs_f32();
        self.round.detail.words.push(Played { word: word.clone(), at, ..Played::default() });
        Effect::Entered(word)
    }

    fn note_pick(&mut self, effect: &Effect, now: Duration, how: Pick) {
        let key = match effect {
            Effect::Traced(cell) => self.board().face(*cell),
            Effect::Entered(_) => "done",
            Effect::Deleted(_) => "delete",
            Effect::Undone => "undo",
            _ => return,
        };
        let at = now.saturating_sub(self.round.began).as_secs_f32();
        self.round.picks.push(Pick { key: key.into(), at, ..how });
    }

    fn stop(&mut self, now: Duration) -> Vec<Effect> {
        // A real word that is traced but not yet entered has cost the child just as much work.
        if self.knows(&self.word()) {
            self.enter(now);
        }
        self.round.route = Route::default();
        self.round.stopped = Some(now);
        self.round.phase = Phase::Checking;
        self.look_up();
        [Effect::Stopped].into_iter().chain(self.score_if_checked()).collect()
    }

    /// Whether the word would score.
    pub fn knows(&self, word: &str) -> bool {
        Lexicon::built_in(self.rules.variety).tier(word).is_some()
            || self.detail().list_word.as_deref() == Some(word)
            || self.rules.added_words.contains(word) && !is_blocked(word)
    }

    fn look_up(&mut self) {
        let mut words = std::mem::take(&mut self.round.detail.words);
        for played in words.iter_mut().filter(|played| played.verdict == Verdict::Unknown) {
            if self.knows(&played.word) {
                played.verdict = Verdict::Known;
            }
        }
        self.round.detail.words = words;
    }

    fn settle(&mut self, add: bool) -> Vec<Effect> {
        let mut words = self.round.detail.words.iter_mut();
        let Some(played) = words.find(|played| played.verdict == Verdict::Unknown) else { return Vec::new() };
        let word = played.word.clone();
        let (verdict, effect) = if !add {
            (Verdict::Skipped, None)
        } else if self.rules.add_outright {
            self.rules.added_words.insert(word.clone());
            (Verdict::Added, Some(Effect::Added(word)))
        } else {
            (Verdict::Asked, Some(Effect::Asked(word)))
        };
        played.verdict = verdict;
        effect.into_iter().chain(self.score_if_checked()).collect()
    }

    fn score_if_checked(&mut self) -> Option<Effect> {
        if self.unknown_word().is_some() {
            return None;
        }
        let mut words = self.round.deal.words.clone();
        let lexicon = Lexicon::built_in(self.rules.variety);
        let added = self.rules.added_words.iter().filter(|word| {
            self.board().trace(word).is_some() && lexicon.tier(word).is_none() && self.knows(word)
        });
        words.extend(added.map(|word| (word.clone(), Tier::Rare)));
        self.round.computer_words = self.rules.level.choose(&words, &mut self.chance);
        Some(Effect::Scored(Box::new(self.close())))
    }

    fn close(&mut self) -> Attempt {
        let Round { detail, phase, computer_words, deal, picks, began, stopped, recorded, hints, .. } =
            &mut self.round;
        *phase = Phase::Scored;
        detail.score = detail.words.iter().map(Played::points).sum();
        detail.computer_score = computer_words.iter().map(|word| points(word)).sum();
        detail.total += detail.score;
        detail.computer_total += detail.computer_score;
        Attempt {
            activity: ACTIVITY.into(),
            target: deal.board.to_string(),
            entered: detail.entered(),
            correct: detail.score > 0,
            seconds: stopped.unwrap_or_default().saturating_sub(*began + recorded.time).as_secs_f64(),
            picks: std::mem::take(picks),
            help: vec!["hint".to_owned(); *hints],
            detail: AnyDetail::Grid(Box::new(detail.clone())),
            ..Attempt::default()
        }
    }
}
