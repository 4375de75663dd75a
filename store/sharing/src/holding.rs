//! What a computer or a browser holds, as far as an exchange needs it.

use std::sync::{Mutex, PoisonError, Weak};

use jiff::Timestamp;
use records::merging::{Key, Record};
use records::{Change, Records};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Name, Progress, Refusal};

/// A place in the order in which things were saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// Marks of different generations cannot be compared.
    pub generation: u64,
    #[serde(rename = "sent_bytes")]
    pub bytes: u64,
}

/// What has been saved since a mark. It may be slow to read, so that is done without the holding.
pub struct Tail<E> {
    pub end: Mark,
    /// The newest of each record that did not come from the class folder, if that is known.
    pub made_here: Box<dyn FnOnce() -> Result<Option<Vec<Record>>, E>>,
}

pub trait Holding {
    type Error: From<Refusal>;

    fn now(&self) -> Timestamp;

    /// As of the last [`Self::refresh`].
    fn records(&self) -> Records;

    fn refresh(&mut self) -> Result<(), Self::Error>;

    /// It must change whenever a class is joined, if that can happen during an exchange.
    fn times_joined(&self) -> u64 {
        0
    }

    fn select(
        &mut self,
        prefix: &str,
        is_wanted: &dyn Fn(&Record) -> bool,
    ) -> Result<Vec<Record>, Self::Error>;

    fn get_each(&mut self, keys: &[&Key]) -> Result<Vec<Option<Record>>, Self::Error>;

    fn save(&mut self, changes: &[Change]) -> Result<(), Self::Error>;

    /// Saves those that are news, and returns them. Unless they are `in_folder`, they are to be sent there.
    fn merge(&mut self, records: Vec<Record>, in_folder: bool) -> Result<Vec<Record>, Self::Error>;

    /// Drops the other records for good.
    fn keep_only(&mut self, is_kept: &dyn Fn(&Record) -> bool) -> Result<(), Self::Error>;

    /// Drops the records of every child who has been erased.
    fn finish_erasing(&mut self) -> Result<(), Self::Error>;

    fn end(&self) -> Result<Mark, Self::Error>;

    fn tail(&mut self, from: Mark) -> Result<Tail<Self::Error>, Self::Error>;

    fn progress(&mut self) -> Result<Option<Progress>, Self::Error>;

    fn save_progress(&mut self, progress: &Progress) -> Result<(), Self::Error>;

    /// The parcels that wait to go to this class's staff.
    fn outbox(&self, class: Uuid) -> Result<Vec<(Name, Vec<u8>)>, Self::Error>;

    /// With nothing `sealed`, it takes the parcel out.
    fn put_in_outbox(&mut self, class: Uuid, name: Name, sealed: Option<&[u8]>) -> Result<(), Self::Error>;

    /// What was done before this point has been sent.
    fn sent(&mut self) -> Result<Mark, Self::Error> {
        Ok(self.progress()?.map(|progress| progress.sent).unwrap_or_default())
    }

    fn scan(&mut self, prefix: &str) -> Result<Vec<Record>, Self::Error> {
        self.select(prefix, &|_| true)
    }

    /// Those that would be news, less any that would replace an attempt.
    fn additions(&mut self, records: Vec<Record>) -> Result<Vec<Record>, Self::Error> {
        let held = self.get_each(&Vec::from_iter(records.iter().map(|record| &record.key)))?;
        let class = self.records();
        let is_added = |(record, held): &(Record, Option<Record>)| {
            !record.is_of_any(class.erased())
                && held
                    .as_ref()
                    .is_none_or(|held| record.supersedes(held) && !matches!(held.key, Key::Attempt { .. }))
        };
        Ok(records.into_iter().zip(held).filter(is_added).map(|(record, _)| record).collect())
    }
}

/// The holding is locked only for local steps, never while the folder is read or written. So a folder that is slow or
/// hangs holds up nothing but its caller, and does not keep the holding open.
pub struct Link<H> {
    holding: Weak<Mutex<H>>,
    times_joined: Option<u64>,
}

impl<H: Holding> Link<H> {
    pub fn new(holding: Weak<Mutex<H>>) -> Self {
        Self { holding, times_joined: None }
    }

    /// One that fails once the holding has joined afresh, since that may be to another class.
    pub fn to_this_class(&self) -> Result<Self, H::Error> {
        let times_joined = Some(self.with(|holding| Ok(holding.times_joined()))?);
        Ok(Self { holding: self.holding.clone(), times_joined })
    }

    pub fn with<T>(&self, step: impl FnOnce(&mut H) -> Result<T, H::Error>) -> Result<T, H::Error> {
        let holding = self.holding.upgrade().ok_or(Refusal::Interrupted)?;
        let mut holding = holding.lock().unwrap_or_else(PoisonError::into_inner);
        if self.times_joined.is_some_and(|times| times != holding.times_joined()) {
            return Err(Refusal::Interrupted.into());
        }
        step(&mut holding)
    }
}
