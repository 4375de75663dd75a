//! How long a child takes, so that a sitting can be cut to fit.

use crate::Attempt;
use crate::task::{Check, Task};

/// The share of the pace that the latest answer decides.
const LATEST: f64 = 0.15;
/// A child who wandered off was not being slow.
const MOST_SECONDS: f64 = 45.0;

/// In seconds. `None` until it has been seen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pace {
    pub choice: Option<f64>,
    /// For each letter of a word that is spelt, and one more for Done.
    pub key: Option<f64>,
}

impl Pace {
    pub(super) fn seconds_each(attempt: &Attempt, task: Task) -> f64 {
        let count = match task.check {
            Check::Choice => attempt.picks.iter().filter(|pick| !pick.refused).count(),
            _ => attempt.entered.chars().count() + 1,
        };
        (attempt.seconds / count.max(1) as f64).clamp(0.0, MOST_SECONDS)
    }

    pub(super) fn add(&mut self, seconds: f64, task: Task) {
        let pace = if task.is_choice() { &mut self.choice } else { &mut self.key };
        *pace = Some(pace.map_or(seconds, |before| before + LATEST * (seconds - before)));
    }
}
