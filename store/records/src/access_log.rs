//! The changes that Wordwren has made by itself to how a child chooses, kept for their report.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Change, Records, kinds};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub at: Timestamp,
    /// A setting's key, and its values as they are stored.
    pub setting: String,
    pub from: String,
    pub to: String,
}

/// Changes the setting, and keeps a note of it.
pub fn changing(student: Uuid, entry: Entry) -> [Change; 2] {
    let note = kinds::access_change::at(student, entry.at).put(&entry);
    [Change::SetSetting { student, key: entry.setting, value: Some(entry.to) }, note]
}

/// The latest first.
pub fn of(records: &Records, student: Uuid) -> Vec<Entry> {
    kinds::access_change::KIND.of(records, student).sorted_by_key(|entry| Reverse(entry.at)).collect()
}
