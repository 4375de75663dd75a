//! How a word was asked and answered, without the picks. Reviews, trails and reports all count these.

use serde::{Deserialize, Serialize};

use super::detail::was_given_away;
use super::{Detail, Help, Mode, Proof, Task, Turn};
use crate::Attempt;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Answer {
    /// Its place in [`Task::ALL`].
    task: Option<u8>,
    mode: Mode,
    pub turn: Turn,
    pub is_right: bool,
    pub was_given_away: bool,
    pub was_skipped: bool,
    pub is_with_adult: bool,
    pub at_home: bool,
    /// How many picks were refused.
    pub refused: usize,
    pub ends_pass: bool,
}

impl Answer {
    pub(crate) fn of(attempt: &Attempt, detail: &Detail) -> Self {
        let task = detail.task();
        Self {
            task: Task::ALL.iter().zip(0..).find(|(known, _)| **known == task).map(|(_, place)| place),
            mode: detail.mode,
            turn: detail.turn,
            is_right: attempt.correct,
            was_given_away: was_given_away(attempt),
            was_skipped: Help::Skip.was_used_in(attempt),
            is_with_adult: attempt.is_with_adult(),
            at_home: attempt.at_home,
            refused: attempt.picks.iter().filter(|pick| pick.refused).count(),
            ends_pass: detail.ends_pass,
        }
    }

    pub(crate) fn task(self) -> Task {
        let known = self.task.and_then(|place| Task::ALL.get(usize::from(place)));
        known.copied().unwrap_or_else(|| Task::other(self.mode))
    }

    /// Sorts tasks as [`Task::ALL`] does, after any that are not in it.
    pub(crate) fn task_order(self) -> impl Ord {
        (self.task, self.mode)
    }

    pub(crate) fn at_turn(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// Later turns at a word come moments after seeing it, so they show nothing about knowing it. Nor does a pick
    /// from a few choices.
    pub(crate) fn is_first_spelling(self) -> bool {
        self.turn == Turn::First && !self.task().is_choice()
    }

    /// Whether it can show that a unit is known: from dictation, with no help, and where nobody could have given any.
    pub(crate) fn is_proof(self) -> bool {
        self.task().proves == Proof::Knowledge && !(self.was_given_away || self.is_with_adult || self.at_home)
    }

    pub(crate) fn is_first_miss_from_memory(self) -> bool {
        self.turn == Turn::First && self.task().is_from_memory() && !self.is_right
    }
}
