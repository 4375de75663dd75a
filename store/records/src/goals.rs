//! A child's goals, each in the teacher's own wording and with dated notes.

use jiff::Timestamp;
use jiff::civil::Date;
use lessons::progress::Goal;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Change, Records, kinds};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aim {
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
pub struct Note {
    pub id: Uuid,
    pub goal: String,
    pub day: Date,
    pub written: Timestamp,
    pub words: String,
}

impl Aim {
    pub fn measured(&self) -> Option<&Goal> {
        (!self.is_unmeasured).then_some(&self.line)
    }

    pub fn saving(&self, student: Uuid) -> Change {
        kinds::goal::at(student, &self.key).put(self)
    }

    pub fn removal(&self, student: Uuid) -> Vec<Change> {
        let notes = self.notes.iter().map(|note| note.removal(student));
        notes.chain([kinds::goal::at(student, &self.key).remove()]).collect()
    }
}

impl Note {
    pub fn saving(&self, student: Uuid) -> Change {
        kinds::goal_note::at(student, self.id).put(self)
    }

    pub fn removal(&self, student: Uuid) -> Change {
        kinds::goal_note::at(student, self.id).remove()
    }
}

/// In the order in which they fall due.
pub fn of(records: &Records, student: Uuid) -> Vec<Aim> {
    let mut notes = Vec::from_iter(kinds::goal_note::KIND.of(records, student));
    notes.sort_by_key(|note| (note.day, note.written));
    let mut aims = Vec::new();
    for goal in kinds::goal::KIND.all(records).filter(|goal| goal.owner == Some(student)) {
        let notes = notes.iter().filter(|note| note.goal == goal.key).cloned().collect();
        aims.push(Aim { key: goal.key.to_owned(), notes, ..goal.value });
    }
    aims.sort_by(|one, other| (one.line.end, &one.wording).cmp(&(other.line.end, &other.wording)));
    aims
}

/// The one that a report's chart shows: the next to fall due, or else the last that did.
pub fn charted(aims: &[Aim], today: Date) -> Option<Goal> {
    let lines = || aims.iter().filter_map(Aim::measured).filter(|line| !line.measure.is_a_count());
    lines().find(|line| line.end >= today).or(lines().next_back()).cloned()
}
