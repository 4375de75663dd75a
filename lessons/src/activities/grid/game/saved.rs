//! Leaving a game and coming back to it. With one switch, four rounds may take several sittings.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Phase, ROUNDS, Rules};
use crate::activities::grid::{Board, Cell, Deal, Detail, Lexicon, NoGoodBoard, Solver};
use crate::{Attempt, Chance};

/// How much of a round is already in an attempt.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Recorded {
    pub(super) time: Duration,
    entered: String,
}

/// A game that is under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    board: Board,
    detail: Detail,
    #[serde(default, rename = "trail")]
    route: Vec<Cell>,
    #[serde(default)]
    time: Duration,
    #[serde(default)]
    scored: bool,
    #[serde(default)]
    recorded: Recorded,
}

impl Saved {
    /// The round that would be played next.
    pub fn round(&self) -> u32 {
        self.detail.round.saturating_add(self.scored.into())
    }
}

impl Game {
    /// `None` once the game is over.
    pub fn save(&self, now: Duration) -> Option<Saved> {
        let saved = Saved {
            board: *self.board(),
            detail: self.detail().clone(),
            route: self.route().cells().to_vec(),
            time: self.time_played(now),
            scored: self.phase() == Phase::Scored,
            recorded: self.round.recorded.clone(),
        };
        (saved.round() <= ROUNDS).then_some(saved)
    }

    /// Gives the game, and the time from which its clock must go on.
    pub fn resume(saved: Saved, rules: Rules, chance: Chance) -> Result<(Self, Duration), NoGoodBoard> {
        let Saved { board, detail, route, time, scored, recorded } = saved;
        let words = Solver::new(Lexicon::built_in(rules.variety)).words(&board);
        let mut game =
            Self::starting_with(Deal { board, words, list_word: None }, rules, chance, Duration::ZERO);
        game.round.detail = Detail { level: game.rules.level, ..detail };
        if scored {
            game.round.phase = Phase::Scored;
            return game.next_round(Duration::ZERO).map(|()| (game, Duration::ZERO));
        }
        game.round.recorded = recorded;
        for cell in route {
            game.round.route.push(cell);
        }
        Ok((game, time))
    }

    /// The record of a round that is not over, if its words have changed since the last one. Play can go on.
    pub fn checkpoint(&mut self, now: Duration) -> Option<Attempt> {
        let entered = self.detail().entered();
        if self.phase() == Phase::Scored || entered == self.round.recorded.entered {
            return None;
        }
        let mut left = self.clone();
        left.round.detail.left_early = true;
        left.round.stopped.get_or_insert(now);
        left.look_up();
        self.round.picks.clear();
        self.round.hints = 0;
        self.round.recorded = Recorded { time: self.time_played(now), entered };
        Some(left.close())
    }

    fn time_played(&self, now: Duration) -> Duration {
        self.round.stopped.unwrap_or(now).saturating_sub(self.round.began)
    }
}
