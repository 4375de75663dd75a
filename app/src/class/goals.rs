//! A child's goals, each in the teacher's own wording and with dated notes.

use jiff::Timestamp;
use jiff::civil::Date;
use lessons::progress::Goal;
use serde::{Deserialize, Serialize};
use store::{Change, Class};
use uuid::Uuid;

pub(super) const GOAL: &str = "goal";
pub(super) const NOTE: &str = "goal-note";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Aim {
    #[serde(skip)]
    pub key: String,
    pub wording: String,
    /// Only its dates count, if it `is_unmeasured`.
    #[serde(flatten)]
    pub line: Goal,
    /// The teacher judges it, and Wordwren's scores do not.
    pub is_unmeasured: bool,
    /// Oldest first.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

/// Each has a key of its own, so that those written on two computers are both kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Note {
    pub id: Uuid,
    pub goal: String,
    pub day: Date,
    pub written: Timestamp,
    pub words: String,
}

impl Aim {
    pub(crate) fn measured(&self) -> Option<&Goal> {
        (!self.is_unmeasured).then_some(&self.line)
    }

    pub(crate) fn saving(&self, student: Uuid) -> Change {
        Change::put(GOAL, &self.key, Some(student), self)
    }

    pub(crate) fn removal(&self) -> Vec<Change> {
        self.notes.iter().map(Note::removal).chain([Change::remove(GOAL, &self.key)]).collect()
    }
}

impl Note {
    pub(crate) fn saving(&self, student: Uuid) -> Change {
        Change::put(NOTE, self.id, Some(student), self)
    }

    pub(crate) fn removal(&self) -> Change {
        Change::remove(NOTE, self.id)
    }
}

/// In the order in which they fall due.
pub(crate) fn of(class: &Class, student: Uuid) -> Vec<Aim> {
    let own = |kind| class.documents(kind).filter(move |document| document.owner == Some(student));
    let mut notes: Vec<Note> = own(NOTE).filter_map(|document| document.read()).collect();
    notes.sort_by_key(|note| (note.day, note.written));
    let with_notes = |document: &store::Document| {
        let notes = notes.iter().filter(|note| note.goal == document.key).cloned().collect();
        Some(Aim { key: document.key.clone(), notes, ..document.read()? })
    };
    let mut aims = Vec::from_iter(own(GOAL).filter_map(with_notes));
    aims.sort_by(|one, other| (one.line.end, &one.wording).cmp(&(other.line.end, &other.wording)));
    aims
}

/// The one that a report's chart shows: the next to fall due, or else the last that did.
pub(crate) fn charted(aims: &[Aim], today: Date) -> Option<Goal> {
    let lines = || aims.iter().filter_map(Aim::measured);
    lines().find(|line| line.end >= today).or(lines().next_back()).cloned()
}
