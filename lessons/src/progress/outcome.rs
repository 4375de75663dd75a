//! One try at a word, as a ledger has it.

use jiff::civil::Date;

use super::ledger::{Ledger, Spelt};
use crate::Setup;
use crate::reading::{Score, Time};
use crate::task::{Check, Stamp, Task, Turn};

/// A method that [`Try`](super::Try) also has means the same here.
#[derive(Clone, Copy, Debug)]
pub struct Outcome<'a> {
    /// The local day.
    pub day: Date,
    pub turn: Turn,
    pub(super) time: Time,
    pub(super) spelt: &'a Spelt,
    pub(super) ledger: &'a Ledger,
}

impl<'a> Outcome<'a> {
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

    pub fn is_right_without_slips(&self) -> bool {
        self.spelt.right_without_slips
    }

    pub fn misspelling(&self) -> Option<&'a str> {
        self.spelt.misspelling.map(|spelt| self.ledger.text(spelt))
    }

    /// What was entered, if it was in a test.
    pub fn entered_in_test(&self) -> Option<&'a str> {
        self.spelt.test.map(|(entered, _)| self.ledger.text(entered))
    }

    pub fn stamp(&self) -> Option<Stamp> {
        self.spelt.test?.1
    }

    pub(super) fn score(&self) -> Score {
        if self.turn == Turn::First { self.spelt.score } else { Score::default() }
    }

    pub(super) fn task(&self) -> Task {
        self.spelt.answer.task()
    }

    pub(super) fn is_from_memory(&self) -> bool {
        self.task().is_from_memory()
    }

    pub(super) fn is_choice(&self) -> bool {
        self.task().check == Check::Choice
    }

    pub(super) fn folded(&self) -> &'a str {
        self.ledger.text(self.spelt.folded)
    }

    /// The access method and its settings.
    pub(super) fn way(&self) -> (String, Setup) {
        serde_json::from_str(self.ledger.text(self.spelt.way)).unwrap_or_default()
    }
}
