//! What is stored about a round.

use serde::{Deserialize, Serialize};

use super::{Level, ROUNDS, points};
use crate::{Attempt, UnknownFields};

/// The name in [`Attempt::activity`].
pub const ACTIVITY: &str = "grid";

/// [`Attempt::detail`] for one round. The attempt's `target` is the board and `entered` is the words, with
/// spaces between. It is `correct` if any word scored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Detail {
    /// From 1 to 4.
    pub round: u32,
    /// The child left before the round was over, so the computer did not play. If they come back to it, a
    /// later attempt holds all of its words, and the rest of its time and picks: see [`rounds`].
    pub left_early: bool,
    pub words: Vec<Played>,
    pub score: u32,
    pub computer_score: u32,
    /// The totals of the game so far, with this round.
    pub total: u32,
    pub computer_total: u32,
    pub level: Level,
    /// A group played together under this child's name.
    pub group: bool,
    /// The word from the child's own list that was hidden in the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list_word: Option<String>,
    #[serde(flatten)]
    pub unknown: UnknownFields,
}

impl Detail {
    /// Whether `total` and `computer_total` are those of a whole game.
    pub fn ends_game(&self) -> bool {
        self.round == ROUNDS && !self.left_early
    }

    pub(super) fn entered(&self) -> String {
        self.words.iter().map(|played| played.word.as_str()).collect::<Vec<_>>().join(" ")
    }
}

/// Each of one child's rounds once, as it last stood. `attempts` run oldest first.
pub fn rounds<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Vec<(&'a Attempt, &'a Detail)> {
    let mut rounds: Vec<(&Attempt, &Detail)> = Vec::new();
    for attempt in attempts {
        let Some(detail) = attempt.grid() else { continue };
        rounds.pop_if(|(earlier, part)| part.left_early && earlier.target == attempt.target);
        rounds.push((attempt, detail));
    }
    rounds
}

/// A word that the child entered.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Played {
    pub word: String,
    /// Seconds into the round, without rests.
    pub at: f32,
    pub verdict: Verdict,
    #[serde(flatten)]
    pub unknown: UnknownFields,
}

impl Played {
    pub fn points(&self) -> u32 {
        if matches!(self.verdict, Verdict::Known | Verdict::Added) { points(&self.word) } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Not looked up yet, or not in the dictionary and not yet skipped or added.
    #[default]
    Unknown,
    Known,
    Skipped,
    /// Added to the dictionary outright.
    Added,
    /// Sent to the teacher for approval. It scores in later rounds, once approved.
    Asked,
}
