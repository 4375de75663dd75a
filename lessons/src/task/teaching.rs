//! What an answer in a taught sitting adds to its [`Detail`](super::Detail).

use serde::{Deserialize, Serialize};

use super::Task;
use crate::UnknownFields;

/// Why a question was asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Placement,
    /// From another part of the path, to see whether the child is in the right place.
    Scouting,
    /// From a unit that the child has been past.
    Review,
    Check,
    /// A word from any year, to find the one that the child is working within.
    Level,
    #[default]
    #[serde(other)]
    Practice,
}

impl Purpose {
    /// Such whole words are chosen so that about half are missed, and so count in no figure of how a child is doing.
    pub(crate) fn is_ahead_of_teaching(self, task: Task) -> bool {
        matches!(self, Self::Level | Self::Scouting) && !task.is_choice()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Teaching {
    pub purpose: Purpose,
    /// The id of the unit that the question came from. A teacher's word has none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub unit: String,
    /// The id of the unit from which the child's path ran after this answer. It is empty until they are placed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub start: String,
    /// The id of the order of units that the child was following.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub course: String,
    /// The first right choice.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub wanted: String,
    /// It was wrong for some other reason than a likely access slip.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub missed: bool,
    /// A check word that counts in the unit's running score alone. Those from before there was one won stars sooner.
    #[serde(rename = "scored", skip_serializing_if = "std::ops::Not::not")]
    pub is_scored: bool,
    #[serde(flatten)]
    pub unknown: UnknownFields,
}
