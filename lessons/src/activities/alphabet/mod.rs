//! Alphabet: enter A to Z against the clock, on a keyboard that is shown or blind.

mod bests;
mod keyboard;
mod run;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use bests::{Bests, CLASSIC_TARGET};
pub use keyboard::{Keyboard, Layout, Position};
pub use run::{Effect, Run};

use crate::Attempt;

/// The name in [`Attempt::activity`].
pub const ACTIVITY: &str = "alphabet";
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// A layout, played with its letters shown or blind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Challenge {
    pub layout: Layout,
    pub blind: bool,
}

impl Challenge {
    /// Shown and then blind, for each of `layouts`.
    pub fn on(layouts: &[Layout]) -> impl Iterator<Item = Self> {
        layouts.iter().flat_map(|&layout| [false, true].map(|blind| Self { layout, blind }))
    }
}

/// [`Attempt::detail`] for one run. The attempt's `seconds` is the time from A, `entered` is the letters
/// reached, and it is `correct` if it reached Z with no wrong key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Detail {
    #[serde(flatten)]
    pub challenge: Challenge,
    pub compact: bool,
    /// Seconds taken to find each letter after the one before, as far as the child got. A takes none.
    pub letter_seconds: Vec<f32>,
    pub wrong_keys: u32,
}

impl Detail {
    /// `None` for an attempt at another activity.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        (attempt.activity == ACTIVITY).then(|| Self::deserialize(&attempt.detail).ok()).flatten()
    }

    /// Whether the run reached Z. Only such runs set best times.
    pub fn finished(&self) -> bool {
        self.letter_seconds.len() == LETTERS.len()
    }

    /// Each timed letter, from B on, in lower case.
    pub fn times(&self) -> impl Iterator<Item = (char, f32)> {
        LETTERS.chars().zip(self.letter_seconds.iter().copied()).skip(1)
    }

    /// The middle time of this run: the pace against which a letter is quick or slow.
    pub fn usual_seconds(&self) -> f32 {
        let mut times: Vec<f32> = self.times().map(|(_, seconds)| seconds).collect();
        times.sort_by(f32::total_cmp);
        times.get(times.len() / 2).copied().unwrap_or_default()
    }

    /// Up to five letters that took half as long again as usual, the slowest first.
    pub fn slow_letters(&self) -> Vec<(char, f32)> {
        let limit = self.usual_seconds() * 1.5;
        let mut slow: Vec<_> = self.times().filter(|&(_, seconds)| seconds > limit).collect();
        slow.sort_by(|a, b| b.1.total_cmp(&a.1));
        slow.truncate(5);
        slow
    }
}
