//! The data folder, open.

use std::path::Path;

use jiff::Timestamp;
use lessons::{Attempt, MediaId};
use uuid::Uuid;

use crate::disk::{Depth, Disk};
use crate::draft::Draft;
use crate::error::Result;
use crate::format::{Key, Record};
use crate::{Change, Class, Error, Notice, media, view};

/// The one handle on a data folder. Its methods wait for the disk, so keep it off the UI thread.
pub struct Store {
    pub(crate) disk: Disk,
    pub(crate) class: Class,
}

impl Store {
    /// Opens the folder, or makes it, in a time that hardly grows with the number of attempts. It verifies and
    /// mends all that a [`Class`] shows. Follow it with [`Self::check`], once the window is up, for the rest.
    pub fn open(folder: impl AsRef<Path>) -> Result<(Self, Vec<Notice>), Error> {
        Self::open_to(folder.as_ref(), Depth::Quick)
    }

    /// Opens the folder and verifies all of it, as a command should.
    pub fn open_checked(folder: impl AsRef<Path>) -> Result<(Self, Vec<Notice>), Error> {
        Self::open_to(folder.as_ref(), Depth::Full)
    }

    fn open_to(folder: &Path, depth: Depth) -> Result<(Self, Vec<Notice>)> {
        let disk = Disk::open(folder, depth)?;
        let mut store = Self { class: view::load(disk.database()?)?, disk };
        if depth == Depth::Full {
            store.disk.finish_erasing()?;
            store.check_automatic_backups()?;
        }
        let notices = store.take_notices();
        Ok((store, notices))
    }

    /// Verifies every stored record and mends what it can. No notices means that all was well.
    pub fn check(&mut self) -> Result<Vec<Notice>, Error> {
        self.verify()?;
        self.check_automatic_backups()?;
        Ok(self.take_notices())
    }

    pub(crate) fn verify(&mut self) -> Result<()> {
        self.disk.verify(Depth::Full)?;
        self.reload()?;
        self.disk.finish_erasing()
    }

    /// Frees what sled has cached, which after a check or a backup is several times the limit that it is given.
    pub fn release_memory(&mut self) -> Result<(), Error> {
        self.disk.close_database();
        self.mending(|_| Ok(()))
    }

    /// Any notices that have arisen since they were last given out.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.disk.notices)
    }

    pub fn folder(&self) -> &Path {
        &self.disk.folder.0
    }

    pub fn class(&self) -> Class {
        self.class.clone()
    }

    /// Saves all of the changes durably, or none. After an error, such as a full disk, it is safe to commit the
    /// same changes again. An erasure holds even if rewriting the files fails; the next check finishes it.
    pub fn commit(&mut self, changes: &[Change]) -> Result<(), Error> {
        self.commit_at(changes, Timestamp::now())
    }

    pub(crate) fn commit_at(&mut self, changes: &[Change], now: Timestamp) -> Result<()> {
        self.mending(|store| {
            let mut draft = Draft::new(store.disk.database()?, store.class(), now);
            changes.iter().try_for_each(|change| draft.add(change))?;
            let (records, class) = draft.finish();
            store.disk.save(records, false)?;
            store.class = class;
            Ok(())
        })?;
        if changes.iter().any(|change| matches!(change, Change::EraseStudent(_))) {
            self.disk.finish_erasing()?;
        }
        Ok(())
    }

    /// A student's attempts, oldest first.
    pub fn attempts(&mut self, student: Uuid) -> Result<Vec<Attempt>, Error> {
        if self.class.is_erased(student) {
            return Ok(Vec::new());
        }
        let prefix = Key::attempts_of(student);
        let mut attempts: Vec<Attempt> = self.mending(|store| store.disk.database()?.values(&prefix))?;
        attempts.sort_by_cached_key(|attempt| (attempt.at, attempt.id));
        Ok(attempts)
    }

    /// `None` if this computer does not have all of it.
    pub fn media(&mut self, id: &MediaId) -> Result<Option<Vec<u8>>, Error> {
        Ok(media::join(id, &self.records(&Key::pieces_of(id))?))
    }

    pub(crate) fn records(&mut self, prefix: &str) -> Result<Vec<Record>> {
        self.mending(|store| store.disk.database()?.scan(prefix).collect())
    }

    /// Runs `work`, and if that meets damage, mends it and runs it again.
    pub(crate) fn mending<T>(&mut self, mut work: impl FnMut(&mut Self) -> Result<T>) -> Result<T> {
        if self.disk.prepare()? {
            self.reload()?;
        }
        match work(self) {
            Err(Error::Damaged(_)) => {
                self.verify()?;
                work(self)
            }
            outcome => outcome,
        }
    }

    pub(crate) fn reload(&mut self) -> Result<()> {
        self.class = view::load(self.disk.database()?)?;
        Ok(())
    }
}
