//! What an answer in a test records beside its [`Detail`](super::Detail).

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::Attempt;

const FIELD: &str = "set";

/// Which test an attempt belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    /// The day that it was set for.
    pub day: Date,
    /// How many times it had been reopened.
    pub round: u32,
    pub words: usize,
}

impl Stamp {
    pub fn new(day: Date, round: u32, words: usize) -> Self {
        Self { day, round, words }
    }

    pub fn of(attempt: &Attempt) -> Option<Self> {
        Self::deserialize(attempt.detail.get(FIELD)?).ok()
    }

    pub fn note_in(self, attempt: &mut Attempt) {
        attempt.detail[FIELD] = serde_json::json!(self);
    }
}
