//! Keeping several computers in step through a folder that is not trusted. `docs/sharing.md` gives the design.

mod batch;
mod code;
mod doors;
#[cfg(test)]
pub(crate) mod forging;
mod issuing;
mod joining;
mod keys;
mod listing;
mod parcels;
mod place;
mod plain;
mod progress;
mod receive;
mod ring;
mod round;
mod sealing;
mod send;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError, Weak};

use records::{Change, Exchanged, Records, kinds};

pub use self::issuing::Codes;
pub use self::joining::{Finding, Visit};
use self::place::Place;
pub use self::ring::Bearer;
use self::round::Round;
use crate::error::Result;
use crate::{Error, Store};

/// This run's dealings with the class folder.
pub struct ClassFolder {
    store: Weak<Mutex<Store>>,
}

impl ClassFolder {
    /// The store is locked only for local steps, never while the folder is read or written, so a folder that is slow
    /// or hangs holds up nothing but its caller, and does not keep the store open.
    pub fn new(store: Weak<Mutex<Store>>) -> Self {
        Self { store }
    }

    /// The folder that this computer shares through, if any.
    pub fn chosen(records: &Records) -> Option<PathBuf> {
        Place::chosen(records).map(|place| place.sealed())
    }

    /// Whether the folder was named for the whole computer, and so is not this login's to change.
    pub fn is_named(records: &Records) -> bool {
        kinds::class_folder_is_named::at().get(records).unwrap_or(false)
    }

    /// The changes, if any, that follow the place named for the whole computer. The place is not looked at before the
    /// next exchange, since it may be slow. When none is named any more, sharing goes on until a teacher stops it.
    pub fn follow(named: Option<&Path>, records: &Records) -> Vec<Change> {
        let place = named.map(Place::of).filter(|place| Some(place) != Place::chosen(records).as_ref());
        let mut changes = Vec::from_iter(place.map(|place| place.choosing()));
        if named.is_some() != Self::is_named(records) {
            changes.push(kinds::class_folder_is_named::at().put(&named.is_some()));
        }
        changes
    }

    /// The change that stops sharing. What is in the folder stays there, and this computer keeps its keys.
    pub fn leave() -> Change {
        kinds::class_folder::at().remove()
    }

    /// Takes in what other computers have written, then writes what they lack. Whatever fails is done next time.
    pub fn exchange(&self) -> Result<Exchanged, Error> {
        let before = self.with_store(|store| Ok(store.records()))?;
        let outcome = Place::chosen(&before).map_or(Ok(Exchanged::default()), |it| Round::run(self, it));
        let has_changed = self.with_store(|store| store.refresh().map(|()| store.records != before));
        Ok(Exchanged { has_changed: has_changed?, ..outcome? })
    }

    fn with_store<T>(&self, step: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        let store = self.store.upgrade().ok_or(Error::Closed)?;
        step(&mut store.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
