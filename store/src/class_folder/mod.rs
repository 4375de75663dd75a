//! Sharing through a folder on a disk or a network drive. The exchange itself is in the `sharing` crate.

mod codes;
mod exchange;
#[cfg(test)]
pub(crate) mod forging;
mod holding;
mod joining;
mod listing;
mod offers;
mod place;
mod plain;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, Weak};

use records::{Change, Exchanged, Records, kinds};
use sharing::Link;

pub use self::codes::Codes;
pub use self::joining::{Finding, Visit};
use self::place::Place;

use crate::error::Result;
use crate::{Error, Store};

/// This run's dealings with the class folder.
pub struct ClassFolder {
    store: Link<Store>,
}

impl ClassFolder {
    pub fn new(store: Weak<Mutex<Store>>) -> Self {
        Self { store: Link::new(store) }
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
        let before = self.store.with(|store| Ok(store.records()))?;
        let outcome =
            Place::chosen(&before).map_or(Ok(Exchanged::default()), |it| exchange::run(&self.store, it));
        let has_changed = self.store.with(|store| store.refresh().map(|()| store.records != before));
        Ok(Exchanged { has_changed: has_changed?, ..outcome? })
    }
}
