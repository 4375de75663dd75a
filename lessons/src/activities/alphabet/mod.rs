//! Alphabet: enter A to Z against the clock, on a keyboard that is shown or blind.

mod bests;
mod keyboard;
mod run;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use bests::{Bests, CLASSIC_TARGET};
pub use keyboard::{Keyboard, Layout, Position};
pub use run::{Effect, Run};

use crate::median::median;
use crate::{Attempt, UnknownFields};

/// The name in [`Attempt::activity`].
pub const ACTIVITY: &str = "alphabet";
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
/// No letter is slow by fewer seconds than this.
const LEAST_DELAY: f32 = 0.1;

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
    #[serde(flatten)]
    pub unknown: UnknownFields,
}

impl Detail {
    /// An attempt's detail, with each letter's time less what its place cost, so that none is slow for being far down
    /// the board.
    pub fn of_own_time(attempt: &Attempt) -> Option<Self> {
        let mut detail = attempt.alphabet()?.clone();
        let finds = attempt.picks.iter().filter(|pick| !pick.refused);
        let waits = finds.clone().any(|pick| pick.waited > 0.0);
        let places = finds.map(|pick| if waits { pick.waited } else { pick.steps as f32 });
        let timed = Vec::from_iter(places.zip(detail.letter_seconds.iter().copied()).skip(1));
        // Spoken cues and a child's own stepping make a place cost more than the scanner's wait. The middle
        // slope between any two letters measures that, whatever a few slow ones do.
        let pairs =
            timed.iter().flat_map(|one| timed.iter().map(move |other| (other.0 - one.0, other.1 - one.1)));
        let slopes = pairs.filter(|(further, _)| *further > 0.01).map(|(run, rise)| rise / run);
        let slope = median(slopes).unwrap_or_default().max(f32::from(waits));
        let least = timed.iter().map(|(place, seconds)| seconds - slope * place).fold(0.0, f32::min);
        for (seconds, (place, _)) in detail.letter_seconds.iter_mut().skip(1).zip(&timed) {
            *seconds -= slope * place + least;
        }
        Some(detail)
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
        median(self.times().map(|(_, seconds)| seconds)).unwrap_or_default()
    }

    /// Up to five letters that took half as long again as usual, the slowest first.
    pub fn slow_letters(&self) -> Vec<(char, f32)> {
        let limit = (self.usual_seconds() * 1.5).max(self.usual_seconds() + LEAST_DELAY);
        let slow = self.times().filter(|&(_, seconds)| seconds > limit);
        slow.sorted_by(|a, b| b.1.total_cmp(&a.1)).take(5).collect()
    }
}
