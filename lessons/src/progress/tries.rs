//! One try at a word, as a ledger has it.

use jiff::civil::Date;

use super::ledger::{Ledger, Spelt};
use crate::path::{self, Unit};
use crate::reading::{Reading, Score, Time};
use crate::task::{Purpose, Stamp, Task, Turn};
use crate::{Attempt, Setup};

#[derive(Clone, Copy, Debug)]
pub struct Try<'a> {
    /// The local day.
    pub day: Date,
    pub turn: Turn,
    pub(super) time: &'a Time,
    pub(super) spelt: &'a Spelt,
    pub(super) ledger: &'a Ledger,
}

impl<'a> Try<'a> {
    pub fn word(&self) -> &'a str {
        self.ledger.text(self.spelt.word)
    }

    /// The id of the list that it was asked from.
    pub fn list(&self) -> Option<&'a str> {
        self.spelt.list.map(|list| self.ledger.text(list))
    }

    pub fn list_name(&self) -> &'a str {
        self.ledger.text(self.spelt.list_name)
    }

    pub fn is_right(&self) -> bool {
        self.spelt.answer.is_right
    }

    pub fn was_skipped(&self) -> bool {
        self.spelt.answer.was_skipped
    }

    pub fn is_right_without_slips(&self) -> bool {
        self.spelt.right_without_slips
    }

    /// What was meant, which is what to diagnose.
    pub fn misspelling(&self) -> Option<&'a str> {
        self.spelt.misspelling.map(|(meant, _)| self.ledger.text(meant))
    }

    /// The misspelling with any slips left in, which is what to quote.
    pub fn as_written(&self) -> Option<&'a str> {
        self.spelt.misspelling.map(|(_, written)| self.ledger.text(written))
    }

    pub fn is_with_adult(&self) -> bool {
        self.spelt.answer.is_with_adult
    }

    pub fn is_at_home(&self) -> bool {
        self.spelt.answer.at_home
    }

    /// The unit that it was asked to test, if any.
    pub(super) fn unit_checked(&self) -> Option<&'static Unit> {
        let taught = self.spelt.taught.filter(|it| matches!(it.purpose, Purpose::Check | Purpose::Review))?;
        path::units().get(taught.unit?)
    }

    /// It was dictated to find where the child stands, and has no score.
    pub fn is_ahead_of_teaching(&self) -> bool {
        self.spelt.taught.is_some_and(|it| it.purpose.is_ahead_of_teaching(self.task()))
    }

    /// What was entered, if it was in a test.
    pub fn entered_in_test(&self) -> Option<&'a str> {
        self.spelt.test.map(|(entered, _)| self.ledger.text(entered))
    }

    pub fn stamp(&self) -> Option<Stamp> {
        self.spelt.test?.1
    }

    /// Its share of a score. Only a word's first try in a sitting has one.
    pub fn score(&self) -> Score {
        if self.turn == Turn::First && !self.is_ahead_of_teaching() {
            self.spelt.score
        } else {
            Score::default()
        }
    }

    pub fn task(&self) -> Task {
        self.spelt.answer.task()
    }

    pub fn folded(&self) -> &'a str {
        self.ledger.text(self.spelt.folded)
    }

    /// Given the attempt itself, its picks, slips and errors.
    pub fn read<'b>(&self, attempt: &'b Attempt) -> Option<Reading<'b>> {
        Some(Reading::new(attempt, attempt.spelling()?, &self.ledger.overruled))
    }

    /// The access method and its settings.
    pub(super) fn access(&self) -> (String, Setup) {
        serde_json::from_str(self.ledger.text(self.spelt.access)).unwrap_or_default()
    }
}
