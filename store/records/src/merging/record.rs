//! The unit of storing and merging.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use lessons::{Attempt, WordList};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Key, line};
use crate::kinds;

/// A key's value as of some moment. It keeps its line, so that copying never re-encodes it, and fields that a
/// later release adds pass through this one unharmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub key: Key,
    /// Milliseconds since 1970, raised where needed to exceed the stamp of the record that it replaced.
    pub stamp: u64,
    line: Vec<u8>,
}

impl Record {
    /// How every record's JSON begins.
    pub const OPENING: &[u8] = br#"{"key":""#;

    pub fn new(key: Key, stamp: u64, value: &impl Serialize) -> Self {
        #[derive(Serialize)]
        struct Stored<T> {
            key: String,
            stamp: u64,
            value: T,
        }
        let line = line::encode(&Stored { key: key.to_string(), stamp, value });
        Self { key, stamp, line }
    }

    /// An edit outranks what it replaces, even when this computer's clock is behind the one that wrote that.
    pub(crate) fn stamp_after(held: Option<&Self>, now: Timestamp) -> u64 {
        let now = now.as_millisecond().try_into().unwrap_or(0);
        held.map_or(0, |held| held.stamp.saturating_add(1)).max(now)
    }

    /// The mark of an erasure holds an id and nothing else, not even the time.
    pub fn erasure(student: Uuid) -> Self {
        Self::new(Key::Erased(student), 0, &true)
    }

    pub fn parse(line: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Stored {
            key: String,
            stamp: u64,
        }
        let Stored { key, stamp } = line::decode(line)?;
        Some(Self { key: Key::parse(&key)?, stamp, line: line.to_vec() })
    }

    pub fn line(&self) -> &[u8] {
        &self.line
    }

    /// `None` if it has been removed, or has another shape.
    pub fn value<T: DeserializeOwned>(&self) -> Option<T> {
        Self::value_in(&self.line)
    }

    pub fn value_in<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
        #[derive(Deserialize)]
        struct Stored<T> {
            value: Option<T>,
        }
        serde_json::from_str::<Stored<T>>(std::str::from_utf8(line::json(line)).ok()?).ok()?.value
    }

    /// Whether its value is what its key calls for. A removal fits any key, and anything fits an undeclared one.
    pub fn has_its_shape(&self) -> bool {
        match &self.key {
            Key::Attempt { .. } => self.holds::<Attempt>(),
            Key::List { .. } => self.holds::<WordList>(),
            Key::Field(..) | Key::Setting(..) | Key::Media(..) => self.holds::<String>(),
            key => kinds::declared(key).is_none_or(|declared| (declared.fits)(self)),
        }
    }

    pub fn holds<T: DeserializeOwned>(&self) -> bool {
        self.value::<T>().is_some() || self.is_removal()
    }

    /// Nothing longer is taken from outside. Each limit is well above what Wordwren's own screens and importers allow.
    pub fn is_within_limits(&self) -> bool {
        self.line.len()
            <= match self.key {
                Key::List { .. } | Key::Document { owner: None, .. } => 24 << 20,
                Key::Attempt { .. } | Key::Document { .. } | Key::Media(..) => 4 << 20,
                Key::Setting(..) => 16 << 10,
                _ => 2 << 10,
            }
    }

    /// Wherever it mentions one of these children, it does so by their new id.
    pub fn with_new_ids(self, new_ids: &BTreeMap<Uuid, Uuid>) -> Option<Self> {
        if new_ids.is_empty() || matches!(self.key, Key::Erased(_)) {
            return Some(self);
        }
        let mut json = std::str::from_utf8(line::json(&self.line)).ok()?.trim_end().to_owned();
        for (old, new) in new_ids {
            json = json.replace(&old.to_string(), &new.to_string());
        }
        Self::parse(&line::frame(json.as_bytes()))
    }

    pub fn is_of_any(&self, children: &BTreeSet<Uuid>) -> bool {
        self.key.owner().is_some_and(|owner| children.contains(&owner))
    }

    pub fn is_removal(&self) -> bool {
        self.value::<IgnoredAny>().is_none()
    }

    /// The whole rule of merging. It is a total order, so the order of arrival cannot matter.
    pub fn supersedes(&self, other: &Self) -> bool {
        (self.stamp, &self.line) > (other.stamp, &other.line)
    }
}
