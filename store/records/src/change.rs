//! Everything that can be done to the stored data.

use std::sync::Arc;

use lessons::{Attempt, ListId, WordList};
use serde::Serialize;
use serde_json::Value;
use uuid::Uuid;

use crate::Student;
use crate::merging::Key;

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
    /// Takes an attempt from a child who did not make it.
    Disown {
        student: Uuid,
        attempt: Uuid,
    },
    /// A document, or a setting of this computer, as its [`Slot`](crate::kinds::Slot) writes it. `null` removes it.
    Put(Key, Value),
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
    pub const ALL: [Self; 4] = [Self::Name, Self::Picture, Self::Group, Self::RosterId];

    pub fn stored_name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Picture => "picture",
            Self::Group => "group",
            Self::RosterId => "roster_id",
        }
    }
}

/// Only a programming mistake fails here, such as a map whose keys are not text.
pub(crate) fn to_json(value: &impl Serialize) -> Value {
    let json = serde_json::to_value(value);
    debug_assert!(json.is_ok(), "a stored type must fit JSON: {json:?}");
    json.unwrap_or_default()
}
