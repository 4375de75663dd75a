//! The two copies of the data, sled and the journal, and keeping them in step.
//!
//! A commit reaches the journal, then sled, then the seal. So after a crash the journal may be ahead of sled,
//! and both ahead of the seal; a copy that is behind the seal has been damaged.

pub(crate) mod busy;
mod database;
pub(crate) mod erase;
pub(crate) mod files;
pub(crate) mod journal;
mod open;
mod rebuild;
pub(crate) mod replace;
pub(crate) mod seal;
mod stand_in;
pub(crate) mod tail;

pub(crate) use database::Database;
pub(crate) use files::Folder;
pub(crate) use open::Depth;
use records::Notice;
use records::merging::Record;
pub(crate) use stand_in::StandIn;

use crate::error::Result;
use crate::{Deadline, Error};

const INDEX_ON_CLOSING_BYTES: usize = 256 << 10;

pub(crate) struct Disk {
    pub folder: Folder,
    /// `None` after a failed write, since sled then fails at everything until it is opened again.
    database: Option<Database>,
    pub notices: Vec<Notice>,
    /// That of the chore in hand.
    pub deadline: Deadline,
    /// Every byte of both copies has been verified since opening.
    pub is_verified: bool,
    /// Last, so that it is let go last.
    lock: std::fs::File,
}

impl Disk {
    pub(crate) fn database(&self) -> Result<&Database> {
        self.database.as_ref().ok_or_else(|| Error::Damaged(self.folder.0.clone()))
    }

    /// Gets ready to write: reopens after a failure, and mends files that have gone while in use.
    /// Returns whether the records may have changed.
    pub(crate) fn prepare(&mut self) -> Result<bool> {
        let in_step = self.is_in_step();
        if !in_step {
            self.verify(Depth::Quick)?;
        }
        Ok(!in_step)
    }

    /// The next [`Self::prepare`] opens it again.
    pub(crate) fn close_database(&mut self) {
        self.database = None;
    }

    fn is_in_step(&self) -> bool {
        self.database.as_ref().is_some_and(|database| {
            !database.needs_reopening()
                && journal::length(&self.folder.journal()) == database.seal.journal.bytes
                && self.folder.database(database.seal.generation).join("db").exists()
        })
    }

    /// Saves those of the records that are newer than what is held, all or none, and returns them.
    pub(crate) fn save(&mut self, records: Vec<Record>, received: bool) -> Result<Vec<Record>> {
        let before = self.database()?.seal.journal;
        let (records, mut seal) = self.database()?.newer(records)?;
        if records.is_empty() {
            return Ok(records);
        }
        let journal = self.folder.journal();
        seal.journal = journal::append(&journal, before, &records, received)?;
        if let Some(database) = &mut self.database
            && let Err(error) = database.write(&records, seal).and_then(|()| database.sync())
        {
            self.database = None;
            journal::cut(&journal, before)?;
            return Err(error);
        }
        if let Err(error) = seal.update(&self.folder.seal()) {
            tracing::warn!("saved, but not sealed: {error}");
        }
        Ok(records)
    }

    /// Rewrites the files without any student newly marked as erased.
    pub(crate) fn finish_erasing(&mut self) -> Result<()> {
        // A round that also mends damage leaves the set-aside files for a second.
        for _ in 0..2 {
            if self.database()?.seal.erasing {
                self.rebuild()?;
            }
        }
        Ok(())
    }
}

impl Drop for Disk {
    /// sled indexes its log only on opening. After much writing, spend that time now and not at the next start.
    fn drop(&mut self) {
        let written = self.database.take().filter(|database| database.bytes_written > INDEX_ON_CLOSING_BYTES);
        if let Some(path) = written.map(|database| self.folder.database(database.seal.generation))
            && let Err(error) = Database::open(&path)
        {
            tracing::debug!("the database was left unindexed: {error}");
        }
    }
}
