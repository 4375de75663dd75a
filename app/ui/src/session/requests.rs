//! What a session asks of whoever keeps the records, and what comes back.

use std::any::Any;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use jiff::civil::Date;
use lessons::{Attempt, MediaId};
use records::{Change, Exchanged, Notice, Records};
use uuid::Uuid;

use crate::Failure;

pub(crate) type AttemptsRead = Box<dyn FnOnce(Result<Vec<Attempt>, Failure>) -> Answer + Send>;

/// A message for the screen that asked for something. It is dropped if that screen has closed.
pub struct Answer {
    pub screen: u64,
    pub message: Box<dyn Any + Send>,
}

pub enum Request {
    Check,
    /// Makes the automatic backup for this day, if it is due.
    BackUp(Date),
    /// Exchanges with the class folder now.
    Share,
    Save(Vec<Change>),
    /// One child's attempts, oldest first.
    Attempts(Uuid, AttemptsRead),
    /// An adult's job on the store. Its type is known only to their screens, so no child's screen can make one.
    Job(Box<dyn Any + Send>),
    LoadMedia(Vec<MediaId>, Answer),
    /// Swaps the real store for an empty one that is thrown away afterwards, or back.
    Trial(bool),
}

pub enum Reply {
    /// The oldest unanswered save is in every later `Records`. It is on the disk too, unless `Unsaved` said not.
    Taken,
    /// Why work is waiting to be saved, or `None` once it has been.
    Unsaved(Option<String>),
    /// How many answers of each child's a browser holds that have not gone back to school.
    Unsent(BTreeMap<Uuid, usize>),
    Records {
        records: Records,
        is_trial: bool,
    },
    Media(HashMap<MediaId, Arc<[u8]>>),
    Answer(Answer),
    Shared(Result<Exchanged, Failure>),
    /// Damage to the stored data has been mended. A loss comes in the `Records`.
    Damage(String),
    Note(String),
}

impl Reply {
    pub fn telling(notice: &Notice) -> Option<Self> {
        match notice {
            Notice::Mended { .. } => Some(Self::Damage(notice.to_string())),
            Notice::Lost { .. } => None,
            Notice::ReadOnly { .. } | Notice::WrongShape(_) => Some(Self::Note(notice.to_string())),
        }
    }
}
