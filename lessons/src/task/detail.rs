//! What a spelling attempt records beyond the fields that every activity shares.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Stamp, Task, Teaching};
use crate::writing::Board;
use crate::{Attempt, ListId, UnknownFields};

/// The value of [`Attempt::activity`] for spelling.
pub const ACTIVITY: &str = "spelling";
/// The [`Pick::key`](crate::Pick::key) of Delete.
pub const DELETE: &str = "delete";
/// The [`Pick::key`](crate::Pick::key) of Done.
pub const DONE: &str = "done";
pub(crate) const CAPITAL: &str = "capital";
pub(crate) const COVER: &str = "cover";

/// The four classic tasks. This list is closed, and [`Task`] is the open one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Copy,
    Scramble,
    Cover,
    Dictation,
}

impl Mode {
    pub fn task(self) -> Task {
        match self {
            Self::Copy => Task::COPY,
            Self::Scramble => Task::SCRAMBLE,
            Self::Cover => Task::COVER,
            Self::Dictation => Task::DICTATION,
        }
    }

    pub fn name(self) -> &'static str {
        self.task().name
    }
}

/// Which meeting with a word this was, within one sitting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Turn {
    #[default]
    First,
    /// The copy that follows a miss.
    Correction,
    /// The word came round again, because it was missed or because the list loops.
    Again,
}

/// A help that the child asked for. [`Attempt::help`] holds their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    SayAgain,
    ShowMe,
    Picture,
    Skip,
}

impl Help {
    pub fn name(self) -> &'static str {
        match self {
            Self::SayAgain => "say-again",
            Self::ShowMe => "show-me",
            Self::Picture => "picture",
            Self::Skip => "skip",
        }
    }

    pub fn was_used_in(self, attempt: &Attempt) -> bool {
        attempt.help.iter().any(|name| name == self.name())
    }
}

/// In [`Attempt::help`]: the board held only the word's letters and a few others.
pub(crate) const FEW_KEYS: &str = "few-keys";

/// Whether some help told of the word's letters.
pub(super) fn was_given_away(attempt: &Attempt) -> bool {
    Help::ShowMe.was_used_in(attempt) || attempt.help.iter().any(|name| name == FEW_KEYS)
}

/// In [`Attempt::picks`] a unit's key is its letters in lower case, and a control's is its name.
pub(crate) fn enters_letters(key: &str, board: &Board) -> bool {
    let helps = [Help::SayAgain, Help::ShowMe, Help::Picture, Help::Skip].map(Help::name);
    !([DELETE, DONE, CAPITAL, COVER].contains(&key) || helps.contains(&key))
        || board.long_keys().any(|long| long == key)
}

/// The spelling activity's [`Attempt::detail`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Detail {
    pub mode: Mode,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub test: bool,
    pub list: Option<ListId>,
    /// The list's name at the time, so that renaming or deleting it changes no result.
    pub list_name: String,
    pub sitting: Uuid,
    pub turn: Turn,
    /// It was brought back from an earlier sitting, out of the list's order.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub revisit: bool,
    /// It was the last of a pass through the sitting's words, not all of them skipped, and so earned a sticker.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ends_pass: bool,
    /// Capital letters had to be right.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub capitals: bool,
    /// The keys as they were laid out.
    pub board: Board,
    /// The name of a task that is not one of the four modes. Read it with [`Self::task`].
    #[serde(rename = "task", skip_serializing_if = "Option::is_none")]
    pub task_name: Option<String>,
    #[serde(rename = "set", skip_serializing_if = "Option::is_none")]
    pub stamp: Option<Stamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub teaching: Option<Teaching>,
    #[serde(flatten)]
    pub unknown: UnknownFields,
}

impl Detail {
    /// For an attempt at `task`, with nothing else filled in.
    pub(crate) fn at(task: Task) -> Self {
        let task_name = if task.is_classic() { None } else { Some(task.name.to_owned()) };
        Self { mode: task.mode, task_name, ..Self::default() }
    }

    /// How the word was asked. A task from a later release counts as its mode does, under the name `other`.
    pub fn task(&self) -> Task {
        let Some(name) = &self.task_name else { return self.mode.task() };
        Task::named(name).find(|task| task.mode == self.mode).unwrap_or_else(|| Task::other(self.mode))
    }
}
