//! The changes that Wordwren has made by itself to how a child chooses, kept for their report.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use store::{Change, Class, Student};
use uuid::Uuid;

use crate::settings::Chosen;

const CHANGE: &str = "access-change";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub at: Timestamp,
    /// A setting's key, and its values as they are stored.
    pub setting: String,
    pub from: String,
    pub to: String,
}

/// Changes the setting, and keeps a note of it.
pub(crate) fn changing(class: &Class, student: &Student, chosen: Chosen, at: Timestamp) -> [Change; 2] {
    let (setting, from) = (chosen.0.key.to_owned(), super::settings_of(class, student).text(chosen.0));
    let entry = Entry { at, setting, from, to: chosen.1.clone() };
    [chosen.saving(student.id), Change::put(CHANGE, format!("{} {at}", student.id), Some(student.id), &entry)]
}

/// The latest first.
pub(crate) fn of(class: &Class, student: Uuid) -> Vec<Entry> {
    let own = class.documents(CHANGE).filter(|document| document.owner == Some(student));
    let mut entries: Vec<Entry> = own.filter_map(|document| document.read()).collect();
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.at));
    entries
}
