//! The unit of storing and merging.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Key, line};

/// A key's value as of some moment. It keeps its line, so that copying never re-encodes it, and fields that a
/// later release adds pass through this one unharmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub key: Key,
    /// Milliseconds since 1970, raised where needed to exceed the stamp of the record that it replaced.
    pub stamp: u64,
    line: Vec<u8>,
}

impl Record {
    /// How every record's JSON begins.
    pub(super) const OPENING: &[u8] = br#"{"key":""#;

    pub(crate) fn new(key: Key, stamp: u64, value: &impl Serialize) -> Self {
        #[derive(Serialize)]
        struct Stored<T> {
            key: String,
            stamp: u64,
            value: T,
        }
        let line = line::encode(&Stored { key: key.to_string(), stamp, value });
        Self { key, stamp, line }
    }

    /// The mark of an erasure holds an id and nothing else, not even the time.
    pub(crate) fn erasure(student: Uuid) -> Self {
        Self::new(Key::Erased(student), 0, &true)
    }

    pub(crate) fn parse(line: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Stored {
            key: String,
            stamp: u64,
        }
        let Stored { key, stamp } = line::decode(line)?;
        Some(Self { key: Key::parse(&key)?, stamp, line: line.to_vec() })
    }

    pub(crate) fn line(&self) -> &[u8] {
        &self.line
    }

    /// `None` if it has been removed, or has another shape.
    pub(crate) fn value<T: DeserializeOwned>(&self) -> Option<T> {
        Self::value_in(&self.line)
    }

    pub(crate) fn value_in<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
        #[derive(Deserialize)]
        struct Stored<T> {
            value: Option<T>,
        }
        serde_json::from_str::<Stored<T>>(std::str::from_utf8(line::json(line)).ok()?).ok()?.value
    }

    /// The whole rule of merging. It is a total order, so the order of arrival cannot matter.
    pub(crate) fn supersedes(&self, other: &Self) -> bool {
        (self.stamp, &self.line) > (other.stamp, &other.line)
    }
}
