//! The small sums that every figure is made of.

use std::iter::Sum;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::Attempt;

/// In standard errors: how far from chance a difference must be before anything is claimed of it.
pub(crate) const SURE: f64 = 2.0;

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub count: usize,
    pub of: usize,
}

impl Tally {
    pub fn new(count: usize, of: usize) -> Self {
        Self { count, of }
    }

    pub(crate) fn one(counts: bool) -> Self {
        Self::new(usize::from(counts), 1)
    }

    /// The share that it is all but sure to be above, by Wilson's interval. Few tries leave it low.
    pub fn at_least(self) -> f64 {
        let (count, of, spread) = (self.count as f64, self.of.max(1) as f64, SURE * SURE);
        let margin = SURE * (count * (of - count) / of + spread / 4.0).sqrt();
        (count + spread / 2.0 - margin) / (of + spread)
    }

    /// Whether its share is higher than another's by more than chance would give.
    pub fn is_clearly_above(self, other: Self) -> bool {
        let (Some(own), Some(others)) = (self.percent(), other.percent()) else { return false };
        let both = (self.count + other.count) as f64 / (self.of + other.of) as f64;
        let error = (both * (1.0 - both) * (1.0 / self.of as f64 + 1.0 / other.of as f64)).sqrt();
        own - others > 100.0 * SURE * error
    }

    /// `None` where nothing was tried, which is not the same as nought per cent.
    pub fn percent(self) -> Option<f64> {
        (self.of > 0).then(|| 100.0 * self.count as f64 / self.of as f64)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.of += other.of;
    }
}

/// How a set of first tries went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The raw score: wholly right, without Show me.
    pub words: Tally,
    /// The same, had the possible access slips not happened.
    pub words_without_slips: Tally,
    pub letter_sequences: Tally,
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.words += other.words;
        self.words_without_slips += other.words_without_slips;
        self.letter_sequences += other.letter_sequences;
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        total(scores)
    }
}

/// Time spent on a set of attempts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Time {
    pub attempts: usize,
    pub seconds: f64,
    /// Less what the scanner or the dwell would have made anybody wait.
    pub own_seconds: f64,
}

impl Time {
    pub fn of(attempt: &Attempt) -> Self {
        let seconds = attempt.seconds.max(0.0);
        let waited: f64 = attempt.picks.iter().map(|pick| f64::from(pick.waited.max(0.0))).sum();
        Self { attempts: 1, seconds, own_seconds: (seconds - waited).max(0.0) }
    }

    /// The time of an average attempt.
    #[must_use]
    pub fn each(self) -> Self {
        let attempts = self.attempts.max(1) as f64;
        Self {
            attempts: self.attempts.min(1),
            seconds: self.seconds / attempts,
            own_seconds: self.own_seconds / attempts,
        }
    }
}

impl AddAssign for Time {
    fn add_assign(&mut self, other: Self) {
        self.attempts += other.attempts;
        self.seconds += other.seconds;
        self.own_seconds += other.own_seconds;
    }
}

impl Sum for Time {
    fn sum<I: Iterator<Item = Self>>(times: I) -> Self {
        total(times)
    }
}

fn total<T: Default + AddAssign>(parts: impl Iterator<Item = T>) -> T {
    let mut whole = T::default();
    parts.for_each(|part| whole += part);
    whole
}
