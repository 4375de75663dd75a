//! Cuts a sitting into the rounds of a game, and says how far each answer takes one. What a game shows is not its concern.

use serde::{Deserialize, Serialize};

use super::{Effect, Sitting};
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::task::Turn;

/// Every game is this many steps long, however many answers its round has.
pub const STEPS_OF_A_GAME: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Round {
    pub game: String,
    pub step: usize,
    /// The most answers running that have been right first time.
    pub best_run: usize,
    run: usize,
    /// The last round has no count, and ends with the sitting.
    answers_left: Option<usize>,
}

impl Round {
    pub fn is_over(&self) -> bool {
        self.step >= STEPS_OF_A_GAME
    }
}

impl Sitting {
    pub fn round(&self) -> Option<&Round> {
        self.state.round.as_ref()
    }

    /// Whether a round should begin now. The first waits for the lesson's own screen, where picking a game takes the
    /// place of Next and so costs no press.
    pub fn wants_game(&self) -> bool {
        let steps = &self.state.steps;
        let Some(present) = steps.front().filter(|_| self.state.round.is_none()) else { return false };
        let is_a_lesson = |step: &Step| {
            step.is_the_lesson() || matches!(step.ask, Ask::Meet(Topic::Shared | Topic::HardParts, _))
        };
        match present.ask {
            Ask::Meet(topic, _) => {
                topic != Topic::Level && steps.get(1).is_some_and(|next| !matches!(next.ask, Ask::Meet(..)))
            }
            _ => self.state.rounds > 0 || !steps.iter().any(is_a_lesson),
        }
    }

    /// How many have begun.
    pub fn rounds(&self) -> usize {
        self.state.rounds
    }

    /// The answers that are left are shared evenly among as few rounds as give each answer a step.
    pub fn begin_round(&mut self, game: &str) {
        let answers = self.answers_to_come();
        let rounds = answers.div_ceil(STEPS_OF_A_GAME);
        let answers_left = (rounds > 1).then(|| answers.div_ceil(rounds));
        self.state.round = Some(Round { game: game.to_owned(), answers_left, ..Round::default() });
        self.state.rounds += 1;
    }

    /// Call once the step that was answered has been left. A missed word moves the game when it has been mended.
    pub(super) fn advance_round(&mut self, turn: Turn, is_missed: bool) -> Option<Effect> {
        let goes_on =
            |next: &Step| next.turn == Turn::Correction || matches!(next.ask, Ask::Sentence { at: 1.., .. });
        let is_unfinished = self.state.steps.front().is_some_and(goes_on);
        let to_come = if self.present.is_some() { self.answers_to_come().max(1) } else { 0 };
        let round = self.state.round.as_mut()?;
        round.run = if is_missed { 0 } else { round.run + usize::from(turn == Turn::First) };
        round.best_run = round.best_run.max(round.run);
        if is_unfinished {
            return None;
        }
        round.answers_left = round.answers_left.map(|left| left.saturating_sub(1));
        let from = round.step.min(STEPS_OF_A_GAME - 1);
        round.step = match round.answers_left.map_or(to_come, |left| left.min(to_come)) {
            0 => STEPS_OF_A_GAME,
            left => (from + ((STEPS_OF_A_GAME - from) / (left + 1)).max(1)).min(STEPS_OF_A_GAME - 1),
        };
        let round = round.clone();
        self.state.round.take_if(|round| round.is_over());
        (round.step > from).then_some(Effect::Advanced { from, round })
    }

    fn answers_to_come(&self) -> usize {
        if self.is_placement() || self.state.level_words.is_some() {
            let (done, all) = self.progress();
            return all.saturating_sub(done);
        }
        let ends_an_answer = |step: &&Step| match &step.ask {
            Ask::Meet(..) => false,
            Ask::Sentence { places, at, .. } => at + 1 == places.len(),
            _ => !step.is_worked,
        };
        self.state.steps.iter().filter(ends_an_answer).count()
    }
}
