//! The best scores.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    /// None for a guest.
    pub student: Option<Uuid>,
    pub name: String,
    pub points: i32,
    /// The access method, since a table compares like with like.
    pub access: String,
}

/// Ten scores for each access method.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TopTen {
    scores: Vec<Score>,
}

impl TopTen {
    /// The best first. Of equal scores, the earlier stays ahead.
    pub fn table<'a>(&'a self, access: &'a str) -> impl Iterator<Item = &'a Score> {
        self.scores.iter().filter(move |score| score.access == access).take(10)
    }

    /// Gives the place that it takes, from 1. A score must be above nought.
    pub fn enter(&mut self, score: Score) -> Option<usize> {
        let place = 1 + self.table(&score.access).filter(|other| other.points >= score.points).count();
        if score.points <= 0 || place > 10 {
            return None;
        }
        let access = score.access.clone();
        self.scores.insert(self.scores.partition_point(|other| other.points >= score.points), score);
        let mut kept = 0;
        self.scores.retain(|score| {
            kept += usize::from(score.access == access);
            score.access != access || kept <= 10
        });
        Some(place)
    }
}

impl FromIterator<Score> for TopTen {
    fn from_iter<Scores: IntoIterator<Item = Score>>(oldest_first: Scores) -> Self {
        let mut top_ten = Self::default();
        for score in oldest_first {
            top_ten.enter(score);
        }
        top_ten
    }
}
