//! What a spelling attempt records beyond the fields that every activity shares.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Task;
use crate::writing::Board;
use crate::{Attempt, ListId};

/// The value of [`Attempt::activity`] for spelling.
pub const ACTIVITY: &str = "spelling";
/// The [`Pick::key`](crate::Pick::key) of Delete.
pub const DELETE: &str = "delete";
/// The [`Pick::key`](crate::Pick::key) of Done.
pub const DONE: &str = "done";
pub(crate) const CAPITAL: &str = "capital";
pub(crate) const COVER: &str = "cover";
/// Beside a [`Detail`]'s own fields, the name of a task that is not one of the four modes.
const TASK: &str = "task";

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
    pub const ALL: [Self; 4] = [Self::Copy, Self::Scramble, Self::Cover, Self::Dictation];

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
}

impl Detail {
    /// `None` for another activity's attempt, or one that this release cannot read.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        (attempt.activity == ACTIVITY).then(|| Self::deserialize(&attempt.detail).ok())?
    }

    pub fn to_value(&self) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// As [`Self::to_value`], for an attempt at `task`.
    pub(crate) fn to_value_at(&self, task: Task) -> serde_json::Value {
        let mut value = self.to_value();
        if task != self.mode.task() {
            value[TASK] = task.name.into();
        }
        value
    }

    /// How the word was asked. A task from a later release counts as its mode does, under the name `other`.
    pub fn task(&self, attempt: &Attempt) -> Task {
        let named = |name| Task::named(name).find(|task| task.mode == self.mode);
        match attempt.detail.get(TASK).and_then(|name| name.as_str()) {
            Some(name) => named(name).unwrap_or_else(|| Task::other(self.mode)),
            None => self.mode.task(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_stored_form_is_stable() {
        let stored = json!({
            "mode": "dictation", "test": true, "list": "built-in-07", "list_name": "Week 1",
            "sitting": Uuid::from_u128(7), "turn": "again", "revisit": true, "ends_pass": true,
            "capitals": true, "board": ["abc", "d' "],
        });
        let attempt = Attempt { activity: ACTIVITY.into(), detail: stored.clone(), ..Attempt::default() };
        let detail = Detail::of(&attempt).unwrap();
        assert_eq!(detail.board.position(" "), Some((1, 2)));
        assert_eq!(detail.to_value(), stored);
        assert_eq!(Detail::of(&Attempt { activity: "quiz".into(), ..attempt }), None);
    }
}
