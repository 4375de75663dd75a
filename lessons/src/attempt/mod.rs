//! The record of one try at one thing. Every report is worked out from these.

mod detail;

use crate::task::{COVER, DONE, Help};
use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use uuid::Uuid;

pub use self::detail::{AnyDetail, UnknownFields};

/// A fact: it is stored once and never altered. Every activity uses this one shape.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub struct Attempt {
    pub id: Uuid,
    pub student: Uuid,
    /// When it ended.
    pub at: Timestamp,
    /// `spelling`, `alphabet`, `grid` or `quiz`.
    pub activity: String,
    /// What was asked for.
    pub target: String,
    /// The answer as finished.
    pub entered: String,
    pub correct: bool,
    /// Time spent, without rests.
    pub seconds: f64,
    /// `direct`, `dwell`, `step` or `scan`.
    pub access: String,
    #[serde(skip_serializing_if = "is_default")]
    pub setup: Setup,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub picks: Vec<Pick>,
    /// Each help in the order given, such as `say-again`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub help: Vec<String>,
    /// It came to school in a file of homework results, so anybody may have helped.
    #[serde(skip_serializing_if = "is_default")]
    pub at_home: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub detail: AnyDetail,
}

impl Attempt {
    /// Whether any of it was clicked or typed while the child's way of choosing was another, as an adult beside them
    /// would do, or an adult worked the scan for them.
    pub fn is_with_adult(&self) -> bool {
        self.setup.scan_mode == "partner" || self.answering_picks().any(|pick| !self.is_own_way(pick))
    }

    /// The access method by which it was really entered.
    pub fn way_entered(&self) -> &str {
        let is_all_by_adult =
            self.is_with_adult() && self.answering_picks().all(|pick| !self.is_own_way(pick));
        if is_all_by_adult { "direct" } else { &self.access }
    }

    /// Covering a word, hearing it again or handing it in gives no part of the answer.
    fn answering_picks(&self) -> impl Iterator<Item = &Pick> {
        self.picks.iter().filter(|pick| ![COVER, DONE, Help::SayAgain.name()].contains(&pick.key.as_str()))
    }

    pub(crate) fn is_own_way(&self, pick: &Pick) -> bool {
        match self.access.as_str() {
            "scan" | "step" => pick.steps > 0 || !pick.presses.is_empty(),
            "dwell" => !pick.typed,
            _ => true,
        }
    }
}

impl Serialize for Attempt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// The detail's type depends on the activity, so it is settled after the derived code has read both.
impl<'de> Deserialize<'de> for Attempt {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut attempt = Self::deserialize(deserializer)?;
        attempt.detail.read_as(&attempt.activity);
        Ok(attempt)
    }
}

/// The access settings in force, in seconds. Those that the method does not use are empty or zero.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    #[serde(skip_serializing_if = "is_default")]
    pub scan_mode: String,
    #[serde(skip_serializing_if = "is_default")]
    pub scan_pattern: String,
    #[serde(skip_serializing_if = "is_default")]
    pub interval: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub dwell: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub acceptance: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub ignore_repeat: f32,
}

/// One selection on the way to an answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pick {
    /// A letter, or the name of a control such as `delete`.
    pub key: String,
    /// Seconds since the attempt began, without rests.
    pub at: f32,
    /// The activity placed nothing, because it was the wrong letter.
    #[serde(skip_serializing_if = "is_default")]
    pub refused: bool,
    /// It came from a keyboard's letter key and not from a key on the screen.
    #[serde(skip_serializing_if = "is_default")]
    pub typed: bool,
    /// Scan steps taken to reach it, the lit one included.
    #[serde(skip_serializing_if = "is_default")]
    pub steps: u32,
    /// Seconds that the scanner or the dwell would have made anybody wait.
    #[serde(skip_serializing_if = "is_default")]
    pub waited: f32,
    /// The switch presses that chose it: one for each level, so a row and then a key.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub presses: Vec<ScanPress>,
}

/// Where in a scan step a press began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScanPress {
    /// Seconds since the step lit up.
    pub after: f32,
    /// Seconds that the step stays lit, or zero where it waits for the child.
    pub of: f32,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
