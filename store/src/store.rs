//! The data folder, open.

use std::path::Path;

use jiff::Timestamp;
use lessons::{Attempt, MediaId};
use records::kinds::Holder;
use records::late_comers::LateComers;
use records::merging::{Draft, Held, Key, Record, media, view};
use records::{Change, Notice, Records};
use uuid::Uuid;

use crate::disk::busy::patiently;
use crate::disk::{Depth, Disk, Folder, StandIn};
use crate::error::{AtPath, Result};
use crate::{Deadline, Error};

/// The one handle on a data folder. Its methods wait for the disk, so keep it off the UI thread.
pub struct Store {
    pub(crate) disk: Disk,
    pub(crate) records: Records,
    /// Records have been merged that `records` does not yet show.
    pub(crate) is_stale: bool,
    /// How many times it has joined a class folder since it was opened.
    pub(crate) times_joined: u64,
    /// After `disk`, which is in it.
    stand_in: Option<StandIn>,
}

impl Store {
    /// Opens the folder, or makes it, in a time that hardly grows with the number of attempts. It verifies and
    /// mends all that a [`Records`] shows. Follow it with [`Self::check`], once the window is up, for the rest.
    pub fn open(folder: impl AsRef<Path>) -> Result<(Self, Vec<Notice>), Error> {
        Self::open_to(folder.as_ref(), Depth::Quick)
    }

    /// Opens the folder and verifies all of it.
    pub fn open_checked(folder: impl AsRef<Path>) -> Result<(Self, Vec<Notice>), Error> {
        Self::open_to(folder.as_ref(), Depth::Full)
    }

    /// Opens the folder for one job, and verifies all of it only if that takes a moment.
    pub fn open_briskly(folder: impl AsRef<Path>) -> Result<(Self, Vec<Notice>), Error> {
        let is_small = Folder(folder.as_ref().to_owned()).is_small();
        Self::open_to(folder.as_ref(), if is_small { Depth::Full } else { Depth::Quick })
    }

    fn open_to(folder: &Path, depth: Depth) -> Result<(Self, Vec<Notice>)> {
        let real = Folder(std::path::absolute(folder).writing(folder)?);
        let (disk, stand_in) = match Disk::open(folder, depth) {
            Err(refusal @ (Error::Unwritable(_) | Error::DiskFull(_))) if real.is_used() => {
                let cause = refusal.to_string();
                let (mut disk, stand_in) = StandIn::open(real, depth)
                    .map_err(|error| if matches!(error, Error::InUse(_)) { error } else { refusal })?;
                disk.notices.push(Notice::ReadOnly { cause });
                (disk, Some(stand_in))
            }
            opened => (opened?, None),
        };
        let records = view(disk.database()?.scan_class())?;
        let mut store = Self { records, disk, is_stale: false, times_joined: 0, stand_in };
        if store.stand_in.is_none() && depth == Depth::Full {
            store.disk.finish_erasing()?;
            store.check_automatic_backups()?;
            store.check_shapes()?;
        }
        let notices = store.notices_and_loss();
        Ok((store, notices))
    }

    /// Verifies every stored record and mends what it can. No notices means that all is well.
    pub fn check(&mut self) -> Result<Vec<Notice>, Error> {
        self.verify()?;
        self.check_shapes()?;
        StandIn::remove_abandoned();
        if self.stand_in.is_none() {
            self.check_automatic_backups()?;
        }
        Ok(self.notices_and_loss())
    }

    fn check_shapes(&mut self) -> Result<()> {
        let mut keys = Vec::new();
        for record in self.disk.database()?.scan_class() {
            let record = record?;
            if !record.has_its_shape() {
                keys.push(record.key.to_string());
            }
        }
        self.note_wrong_shapes(keys);
        Ok(())
    }

    pub(crate) fn note_wrong_shapes(&mut self, keys: Vec<String>) {
        if !keys.is_empty() {
            self.disk.notices.push(Notice::WrongShape(keys));
        }
    }

    fn notices_and_loss(&mut self) -> Vec<Notice> {
        let mut notices = self.take_notices();
        notices.retain(|notice| !matches!(notice, Notice::Lost { .. }));
        notices.into_iter().chain(self.records.loss()).collect()
    }

    /// Runs a check or a backup, which fails with [`Error::Closed`] and no harm done if the deadline passes.
    pub fn until<T>(&mut self, deadline: &Deadline, chore: impl FnOnce(&mut Self) -> T) -> T {
        self.disk.deadline = deadline.clone();
        let outcome = chore(self);
        self.disk.deadline = Deadline::default();
        outcome
    }

    /// Goes back to the real folder, if a copy has been standing in for it.
    pub(crate) fn make_writable(&mut self) -> Result<()> {
        let Some(stand_in) = &self.stand_in else { return Ok(()) };
        self.disk = Disk::open(&stand_in.real.0, Depth::Quick)?;
        self.stand_in = None;
        self.reload()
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
        &self.stand_in.as_ref().map_or(&self.disk.folder, |stand_in| &stand_in.real).0
    }

    pub fn records(&self) -> Records {
        self.records.clone()
    }

    /// Saves all of the changes durably, or none. After an error, such as a full disk, it is safe to commit the
    /// same changes again. An erasure holds even if rewriting the files fails; the next check finishes it.
    pub fn commit(&mut self, changes: &[Change]) -> Result<(), Error> {
        let holder = self.records.holder();
        if !changes.iter().all(|change| holder.may_make(change)) {
            return Err(Error::StaffOnly);
        }
        self.save(changes)
    }

    /// As [`Self::commit`], for the store's own changes.
    pub(crate) fn save(&mut self, changes: &[Change]) -> Result<()> {
        self.commit_at(changes, Timestamp::now())
    }

    /// For reports, and for files that go in or out.
    pub fn staff_only(&self) -> Result<(), Error> {
        if self.records.holder() == Holder::Staff { Ok(()) } else { Err(Error::StaffOnly) }
    }

    pub(crate) fn commit_at(&mut self, changes: &[Change], now: Timestamp) -> Result<()> {
        self.make_writable()?;
        let is_an_erasure = changes.iter().any(|change| matches!(change, Change::EraseStudent(_)));
        let keys = if is_an_erasure { self.forgetting_keys(changes) } else { Vec::new() };
        self.mending(|store| {
            let mut draft = Draft::new(store.disk.database()?, store.records(), now);
            changes.iter().chain(&keys).try_for_each(|change| draft.add(change))?;
            let (records, held) = draft.finish();
            store.disk.save(records, false)?;
            store.records = held;
            Ok(())
        })?;
        if is_an_erasure {
            self.disk.finish_erasing()?;
        }
        Ok(())
    }

    /// A student's attempts, oldest first.
    pub fn attempts(&mut self, student: Uuid) -> Result<Vec<Attempt>, Error> {
        if self.records.is_erased(student) {
            return Ok(Vec::new());
        }
        let ids = self.records.ids_of(student);
        let (mut attempts, wrong_shapes) = self.mending(|store| {
            let (mut attempts, mut wrong_shapes) = (Vec::new(), Vec::new());
            for id in &ids {
                store.disk.database()?.each_line(&Key::attempts_of(*id), |line| {
                    match Record::value_in(line) {
                        Some(attempt) => attempts.push(Attempt { student: ids[0], ..attempt }),
                        None => {
                            let unreadable = Record::parse(line).filter(|record| !record.is_removal());
                            wrong_shapes.extend(unreadable.map(|record| record.key.to_string()));
                        }
                    }
                })?;
            }
            Ok((attempts, wrong_shapes))
        })?;
        self.note_wrong_shapes(wrong_shapes);
        attempts.sort_by_cached_key(|attempt| (attempt.at, attempt.id));
        attempts.shrink_to_fit();
        Ok(attempts)
    }

    pub fn late_comers(&mut self) -> Result<LateComers, Error> {
        let each = LateComers::PREFIXES.into_iter().map(|prefix| self.scan(prefix));
        Ok(LateComers::new(each.collect::<Result<Vec<_>>>()?.into_iter().flatten()))
    }

    /// `None` if this computer does not have all of it.
    pub fn media(&mut self, id: &MediaId) -> Result<Option<Vec<u8>>, Error> {
        Ok(media::join(id, &self.scan(&Key::pieces_of(id))?))
    }

    pub(crate) fn scan(&mut self, prefix: &str) -> Result<Vec<Record>> {
        self.mending(|store| store.disk.database()?.all(prefix))
    }

    /// Runs `work`, and if that meets damage, mends it and runs it again. It waits for a busy file too.
    pub(crate) fn mending<T>(&mut self, mut work: impl FnMut(&mut Self) -> Result<T>) -> Result<T> {
        let mut run = |store: &mut Self| {
            patiently(|| {
                if store.disk.prepare()? {
                    store.reload()?;
                }
                work(store)
            })
        };
        match run(self) {
            Err(Error::Damaged(_)) => {
                self.verify()?;
                run(self)
            }
            outcome => outcome,
        }
    }

    pub(crate) fn reload(&mut self) -> Result<()> {
        self.records = view(self.disk.database()?.scan_class())?;
        self.is_stale = false;
        Ok(())
    }

    pub(crate) fn refresh(&mut self) -> Result<()> {
        if self.is_stale { self.mending(Self::reload) } else { Ok(()) }
    }

    /// Rewrites every file without the other records, if there are any.
    pub(crate) fn keep_only(&mut self, is_kept: &dyn Fn(&Record) -> bool) -> Result<()> {
        let is_going = |record: Result<Record>| record.map_or(true, |record| !is_kept(&record));
        if self.mending(|store| Ok(store.disk.database()?.scan("").any(is_going)))? {
            // Or they could linger in a damaged file that is set aside.
            self.verify()?;
            self.disk.rebuild_keeping(is_kept)?;
            self.reload()?;
        }
        Ok(())
    }
}
