//! The hall of fame.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::dictionary::contains_rude;

const PLACES: usize = 5;

/// One game's total.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fame {
    pub initials: String,
    pub score: u32,
    /// Scores are ranked only against others made by the same access method.
    pub access: String,
    pub group: bool,
    pub at: Timestamp,
}

/// The five best totals by one access method, the best first. Of equal scores the earlier ranks higher.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HallOfFame(Vec<Fame>);

impl HallOfFame {
    pub fn new(entries: impl IntoIterator<Item = Fame>, access: &str) -> Self {
        let mut best: Vec<Fame> = entries.into_iter().filter(|entry| entry.access == access).collect();
        best.sort_by(|a, b| b.score.cmp(&a.score).then(a.at.cmp(&b.at)));
        best.truncate(PLACES);
        Self(best)
    }

    pub fn entries(&self) -> &[Fame] {
        &self.0
    }

    /// The place, from 0, that a new score would take.
    pub fn place_for(&self, score: u32) -> Option<usize> {
        let place = self.0.iter().take_while(|entry| entry.score >= score).count();
        (score > 0 && place < PLACES).then_some(place)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InitialsError {
    #[error("initials are one to three letters")]
    NotInitials,
    #[error("those letters cannot be shown: choose others")]
    Rude,
}

pub fn check_initials(initials: &str) -> Result<(), InitialsError> {
    if !(1..=3).contains(&initials.chars().count()) || !initials.chars().all(char::is_alphabetic) {
        Err(InitialsError::NotInitials)
    } else if contains_rude(initials) {
        Err(InitialsError::Rude)
    } else {
        Ok(())
    }
}
