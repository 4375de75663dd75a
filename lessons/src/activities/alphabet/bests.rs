//! Best times, worked out from attempts.

use std::collections::BTreeMap;

use super::{Challenge, Layout};
use crate::Attempt;

/// The six best times must total less than this many seconds, unless a teacher sets another target.
pub const CLASSIC_TARGET: f64 = 60.0;

/// One child's best time, in seconds, at each challenge by one access method.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bests(BTreeMap<Challenge, f64>);

impl Bests {
    /// Runs by any other access method are passed over, so that like is compared with like.
    pub fn from_attempts<'a>(attempts: impl IntoIterator<Item = &'a Attempt>, access: &str) -> Self {
        let mut bests = Self::default();
        for attempt in attempts.into_iter().filter(|attempt| attempt.access == access) {
            if let Some(detail) = attempt.alphabet().filter(|detail| detail.finished()) {
                bests.offer(detail.challenge, attempt.seconds);
            }
        }
        bests
    }

    /// Takes a finished run's time, and says whether it is a new best.
    pub fn offer(&mut self, challenge: Challenge, seconds: f64) -> bool {
        let better = self.get(challenge).is_none_or(|best| seconds < best);
        if better {
            self.0.insert(challenge, seconds);
        }
        better
    }

    pub fn get(&self, challenge: Challenge) -> Option<f64> {
        self.0.get(&challenge).copied()
    }

    /// The sum of the six Dvorak times, once there are six.
    pub fn total(&self) -> Option<f64> {
        Challenge::on(&Layout::DVORAK).map(|challenge| self.get(challenge)).sum()
    }

    pub fn earn_ending(&self, target: f64) -> bool {
        self.total().is_some_and(|total| total < target)
    }
}
