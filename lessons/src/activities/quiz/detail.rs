//! What a quiz attempt records beyond the common fields.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Category, Kind, Level, QuestionId};
use crate::{Attempt, UnknownFields};

/// The name in [`Attempt::activity`].
pub const ACTIVITY: &str = "quiz";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    Right,
    /// Known but misspelt, which earns full points.
    Misspelt,
    #[default]
    Wrong,
    /// Time ran out.
    Late,
}

impl Judgement {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::Misspelt)
    }
}

/// A challenge that changed something. One that is dropped leaves no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Challenge {
    Reversed,
    Discarded,
}

/// An answer is recorded as soon as it is marked. Attempts are never altered, so a challenge is a second
/// attempt with the same `game` and `number`, no seconds, and `challenge` set. [`results`] joins the two.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Detail {
    pub game: u32,
    /// The question's place in the game, from 1.
    pub number: u32,
    pub round: u32,
    pub question: QuestionId,
    pub quotation: String,
    pub category: Category,
    pub level: Level,
    /// How it was answered, which is by choice for a player who does not type.
    pub kind: Kind,
    /// None when bets are off.
    pub bet: Option<u32>,
    /// What it earned or cost, after any challenge.
    pub points: i32,
    /// As first marked. [`Attempt::correct`] says how it stands.
    pub outcome: Judgement,
    /// The first try, where that was nearly right and earned another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearly: Option<String>,
    /// Each forgiven answer as typed, and as it is spelt.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub misspelt: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
    #[serde(flatten)]
    pub unknown: UnknownFields,
}

/// The quiz attempts among these, one for each question asked, as they stand after challenges.
/// One that was discarded is still listed, and should count as neither right nor wrong.
pub fn results<'a>(oldest_first: impl IntoIterator<Item = &'a Attempt>) -> Vec<(Attempt, Detail)> {
    let mut results: Vec<(Attempt, Detail)> = Vec::new();
    let mut places: HashMap<_, usize> = HashMap::new();
    for attempt in oldest_first {
        let Some(detail) = attempt.quiz().cloned() else { continue };
        let key = (attempt.student, detail.game, detail.number);
        match places.get(&key).and_then(|&place| results.get_mut(place)) {
            Some((answer, standing)) if detail.challenge.is_some() => {
                answer.correct = attempt.correct;
                *standing = detail;
            }
            // Clocks can put a challenge ahead of its answer.
            Some((answer, standing)) if standing.challenge.is_some() => {
                *answer = Attempt { correct: answer.correct, ..attempt.clone() };
            }
            _ => {
                places.insert(key, results.len());
                results.push((attempt.clone(), detail));
            }
        }
    }
    results
}
