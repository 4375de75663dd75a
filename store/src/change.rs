//! Everything that can be done to the stored data.

use std::sync::Arc;

use lessons::{Attempt, ListId, WordList};
use serde::Serialize;
use serde_json::Value;
use uuid::Uuid;

use crate::Student;

/// One edit. A change to a student who has been erased is dropped.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    AddStudent(Student),
    SetStudent {
        student: Uuid,
        field: StudentField,
        value: String,
    },
    /// `None` unsets it.
    SetSetting {
        student: Uuid,
        key: String,
        value: Option<String>,
    },
    /// Removes the student, their attempts and their documents for good, from every file.
    EraseStudent(Uuid),
    /// Adds the list, or replaces the one with its id.
    SaveList(WordList),
    DeleteList(ListId),
    /// An attempt whose id is already stored is left as it was.
    Record(Attempt),
    /// A document with an `owner` is erased and exported with that student. Where two computers put the same
    /// document the later one wins whole, so give separate facts, such as two scores, separate keys.
    PutDocument {
        kind: String,
        key: String,
        owner: Option<Uuid>,
        value: Value,
    },
    RemoveDocument {
        kind: String,
        key: String,
    },
    /// A setting of this computer, which never travels. `null` unsets it.
    PutMachine {
        key: String,
        value: Value,
    },
    /// A sound or picture, to be found again by its [`media_id`](crate::media_id).
    AddMedia(Arc<[u8]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudentField {
    Name,
    Picture,
    Group,
    RosterId,
}

impl StudentField {
    pub(crate) const ALL: [Self; 4] = [Self::Name, Self::Picture, Self::Group, Self::RosterId];

    pub(crate) fn stored_name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Picture => "picture",
            Self::Group => "group",
            Self::RosterId => "roster_id",
        }
    }
}

impl Change {
    /// [`Change::PutDocument`] from any type that JSON can hold.
    pub fn put(kind: &str, key: impl Into<String>, owner: Option<Uuid>, value: &impl Serialize) -> Self {
        Self::PutDocument { kind: kind.to_owned(), key: key.into(), owner, value: to_json(value) }
    }

    pub fn remove(kind: &str, key: impl Into<String>) -> Self {
        Self::RemoveDocument { kind: kind.to_owned(), key: key.into() }
    }

    /// [`Change::PutMachine`] from any type that JSON can hold.
    pub fn put_machine(key: impl Into<String>, value: &impl Serialize) -> Self {
        Self::PutMachine { key: key.into(), value: to_json(value) }
    }
}

/// Only a programming mistake fails here, such as a map whose keys are not text.
pub(crate) fn to_json(value: &impl Serialize) -> Value {
    let json = serde_json::to_value(value);
    debug_assert!(json.is_ok(), "a stored type must fit JSON: {json:?}");
    json.unwrap_or_default()
}
