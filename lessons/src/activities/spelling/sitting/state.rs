//! The part of a sitting that is saved.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::activities::spelling::Options;
use crate::task::{Task, Turn};
use crate::{ListId, Pick};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub id: Uuid,
    pub list: ListId,
    pub options: Options,
    pub slots: Vec<Slot>,
    pub queue: VecDeque<Queued>,
    /// `None` once the sitting is over.
    pub asking: Option<Asking>,
    /// How many times a word has been asked, so that each scramble is new.
    pub asked: u64,
    pub ribbon: Vec<Finished>,
    pub pass: PassSummary,
}

impl State {
    pub(super) fn new(id: Uuid, list: ListId, options: Options, slots: Vec<Slot>) -> Self {
        let (queue, ribbon, pass) = Default::default();
        Self { id, list, options, slots, queue, asking: None, asked: 0, ribbon, pass }
    }

    /// Saved state comes from a disk, so its positions are checked before they are used.
    pub(super) fn can_go_on(&self) -> bool {
        let exists = |slot: usize| slot < self.slots.len();
        self.asking.as_ref().is_some_and(|asking| exists(asking.slot))
            && self.queue.iter().all(|queued| exists(queued.slot))
    }
}

/// One of the sitting's words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Slot {
    pub word: String,
    pub list: ListId,
    pub list_name: String,
    #[serde(rename = "mode")]
    pub task: Task,
    pub revisit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Queued {
    pub slot: usize,
    pub turn: Turn,
    #[serde(rename = "mode")]
    pub task: Task,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Phase {
    /// The prompt is shown and no letter is taken, for this long or until the child covers it.
    Looking {
        seconds: Option<Duration>,
    },
    /// The prompt stays while letters are taken.
    #[default]
    Open,
    Covered,
}

/// The word that is being spelt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Asking {
    pub slot: usize,
    pub turn: Turn,
    #[serde(rename = "mode")]
    pub task: Task,
    pub phase: Phase,
    pub scramble: Option<String>,
    /// In a correction, the attempt that missed.
    pub missed: Option<String>,
    pub entry: Vec<String>,
    pub picks: Vec<Pick>,
    pub help: Vec<String>,
    pub elapsed: Duration,
    pub peeking: bool,
    pub picture_shown: bool,
    pub capital_next: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WordResult {
    Right,
    /// Spelt in the end, after a wrong letter or a look at it.
    Helped,
    Missed,
    Skipped,
}

/// A word and how it went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub word: String,
    pub entered: String,
    pub outcome: WordResult,
}

/// How a pass through the words went.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassSummary {
    /// The first try at each word.
    pub words: Vec<Finished>,
    /// Without rests.
    pub time: Duration,
}

impl PassSummary {
    /// A sticker is for effort, so any pass earns one unless every word was skipped.
    pub fn earns_sticker(&self) -> bool {
        self.words.iter().any(|word| word.outcome != WordResult::Skipped)
    }

    pub fn right(&self) -> usize {
        self.words.iter().filter(|word| word.outcome == WordResult::Right).count()
    }
}
