//! The working copy: sled, holding the newest record for each key.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use records::merging::{Held, Key, Record, line};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::busy::{self, unless_busy};
use super::files;
use super::seal::{Extent, Seal, Tally};
use crate::error::{AtPath, Result};
use crate::format::packed;
use crate::{Deadline, Error};

/// Keys from here on are sled's own notes. They sort after every record, and are not in the journal.
const NOTES: &str = "~";
const SEAL: &str = "~seal";
const CACHE_BYTES: u64 = 4 << 20;
/// Up to here there is little room to save, and any release can open the database.
const MOST_RECORDS_UNPACKED: u64 = if cfg!(test) { 100 } else { 5000 };
const MOST_UNINDEXED_BYTES: usize = 4 << 20;

pub(crate) struct Database {
    sled: sled::Db,
    /// sled's main file, held so that no other program can come between a write and its sync.
    file: File,
    path: PathBuf,
    /// Describes the records as they stand.
    pub seal: Seal,
    refused: Cell<bool>,
    pub bytes_written: usize,
}

impl Database {
    pub(crate) fn create(path: &Path, generation: u64) -> Result<Self> {
        files::remove(path)?;
        Self::of(open_sled(path)?, path, Seal::empty(generation))
    }

    fn of(sled: sled::Db, path: &Path, seal: Seal) -> Result<Self> {
        let file = busy::open(File::options().write(true), &path.join("db")).writing(path)?;
        Ok(Self { sled, file, path: path.to_owned(), seal, refused: Cell::new(false), bytes_written: 0 })
    }

    pub(crate) fn open(path: &Path) -> Result<Self> {
        let damaged = || Error::Damaged(path.to_owned());
        // sled would quietly make these anew.
        if !(path.join("db").is_file() && path.join("conf").is_file()) {
            return Err(damaged());
        }
        // Left by a kill during start-up, an empty one stops sled from ever opening again.
        for file in files::entries(path).iter().filter(|file| files::has_extension(file, "generating")) {
            files::remove(file)?;
        }
        let sled = open_sled(path)?;
        let seal =
            guarded(path, || sled.get(SEAL))?.and_then(|seal| line::decode(&seal)).ok_or_else(damaged)?;
        Self::of(sled, path, seal)
    }

    /// Until it is closed, Windows lets nobody read its file or rename its folder.
    pub(crate) fn close(self) -> Result<()> {
        let path = self.path.clone();
        drop(self);
        busy::patiently(|| wait_until_closed(&path))
    }

    /// The records whose keys begin with `prefix`, in order of key.
    pub(crate) fn scan(&self, prefix: &str) -> impl Iterator<Item = Result<Record>> + use<'_> {
        self.lines(prefix).map(|line| self.parse(&line?))
    }

    /// All that `Records` are read from.
    pub(crate) fn scan_class(&self) -> impl Iterator<Item = Result<Record>> {
        Key::CLASS_PREFIXES.iter().flat_map(|prefix| self.scan(prefix))
    }

    pub(crate) fn each_line(&self, prefix: &str, mut take: impl FnMut(&[u8])) -> Result<()> {
        for line in self.lines(prefix) {
            let line = line?;
            let line = packed::unpack(&line);
            line::checksum(&line).ok_or_else(|| Error::Damaged(self.path.clone()))?;
            take(&line);
        }
        Ok(())
    }

    /// Whether sled still holds what its seal says: under `prefixes`, records that add up to `expected`.
    pub(crate) fn holds(&self, prefixes: &[&str], expected: Tally, deadline: &Deadline) -> Result<bool> {
        let mut tally = Tally::default();
        for line in prefixes.iter().flat_map(|prefix| self.lines(prefix)) {
            deadline.heed()?;
            let Some(line) = unless_busy(line)? else { return Ok(false) };
            tally.add(&packed::unpack(&line));
        }
        Ok(tally == expected)
    }

    /// Those of `records` that are newer than what is held, with the seal that would describe the result.
    pub(crate) fn newer(&self, records: Vec<Record>) -> Result<(Vec<Record>, Seal)> {
        let mut seal = self.seal;
        let mut newer: Vec<Record> = Vec::new();
        let mut places = BTreeMap::new();
        for record in records {
            let name = record.key.to_string();
            let held = match places.get(&name) {
                Some(&place) => newer.get(place).cloned(),
                None => self.get(&record.key)?,
            };
            if held.as_ref().is_none_or(|held| record.supersedes(held)) {
                seal.count(&record, held.as_ref());
                seal.erasing |= held.is_none() && matches!(record.key, Key::Erased(_));
                places.insert(name, newer.len());
                newer.push(record);
            }
        }
        Ok((newer, seal))
    }

    /// Writes the records and their seal as one. They are durable after [`Self::sync`].
    pub(crate) fn write(&mut self, records: &[Record], seal: Seal) -> Result<()> {
        let mut batch = sled::Batch::default();
        for record in records {
            let is_packed =
                seal.all.records > MOST_RECORDS_UNPACKED && matches!(record.key, Key::Attempt { .. });
            let packed = is_packed.then(|| packed::pack(record.line())).flatten();
            batch.insert(record.key.to_string().as_bytes(), packed.as_deref().unwrap_or(record.line()));
            self.bytes_written += record.line().len();
        }
        batch.insert(SEAL, line::encode(&seal));
        self.guarded(|| self.sled.apply_batch(batch))?;
        self.seal = seal;
        Ok(())
    }

    /// Takes in whichever records are newer, and notes how much of the journal is now held.
    pub(crate) fn absorb(&mut self, records: Vec<Record>, journal: Extent) -> Result<()> {
        let (records, mut seal) = self.newer(records)?;
        seal.journal = journal;
        self.write(&records, seal)
    }

    pub(crate) fn sync(&self) -> Result<()> {
        self.guarded(|| self.sled.flush())?;
        // On Linux `flush` is not fsync, and a power cut just after the file has grown loses what it flushed.
        self.file.sync_all().writing(&self.path)
    }

    /// Something that can be worked out again, and so is kept in sled alone.
    pub(crate) fn note<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        Ok(self.guarded(|| self.sled.get(format!("{NOTES}{name}")))?.and_then(|note| line::decode(&note)))
    }

    pub(crate) fn put_note(&self, name: &str, note: &impl Serialize) -> Result<()> {
        self.guarded(|| self.sled.insert(format!("{NOTES}{name}"), line::encode(note)))?;
        self.sync()
    }

    /// Once the disk has turned sled away, sled fails at everything. And it indexes its log only on opening, so
    /// after a large merge the next start-up would be slow.
    pub(crate) fn needs_reopening(&self) -> bool {
        // Opening takes longer the more there is, so a first fetch of ten years would spend its time on that.
        let most = MOST_UNINDEXED_BYTES.max(self.seal.journal.bytes as usize / 4);
        self.refused.get() || self.bytes_written > most
    }

    fn guarded<T>(&self, call: impl FnOnce() -> sled::Result<T>) -> Result<T> {
        guarded(&self.path, call).inspect_err(|error| {
            self.refused.set(self.refused.get() || !matches!(error, Error::Damaged(_)));
        })
    }

    fn lines(&self, prefix: &str) -> impl Iterator<Item = Result<sled::IVec>> + use<'_> {
        let mut entries =
            if prefix.is_empty() { self.sled.range(..NOTES) } else { self.sled.scan_prefix(prefix) };
        std::iter::from_fn(move || self.guarded(|| entries.next().transpose()).transpose())
            .map(|entry| entry.map(|(_, line)| line))
    }

    fn parse(&self, line: &[u8]) -> Result<Record> {
        Record::parse(&packed::unpack(line)).ok_or_else(|| Error::Damaged(self.path.clone()))
    }
}

fn open_sled(path: &Path) -> Result<sled::Db> {
    // sled would panic.
    if SystemTime::now() < SystemTime::UNIX_EPOCH {
        return Err(Error::ClockWrong);
    }
    // Every commit is flushed by hand, so sled needs no timer waking an idle computer.
    let config = sled::Config::new().path(path).cache_capacity(CACHE_BYTES).flush_every_ms(None);
    wait_until_closed(path)?;
    guarded(path, || config.open())
}

/// A handle just dropped keeps its lock until sled's threads have finished with it.
fn wait_until_closed(path: &Path) -> Result<()> {
    let began = Instant::now();
    while File::open(path.join("db")).is_ok_and(|file| file.try_lock().is_err()) {
        if began.elapsed() > Duration::from_secs(1) {
            return Err(Error::Busy(path.to_owned()));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(())
}

/// Tells a disk that refuses from a database that is damaged, which sled may report by panicking.
fn guarded<T>(path: &Path, call: impl FnOnce() -> sled::Result<T>) -> Result<T> {
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(sled::Error::Io(source))) => {
            match Error::from_writing(source, path.parent().unwrap_or(path)) {
                Error::Io { source, .. } => {
                    tracing::warn!("sled failed: {source}");
                    Err(Error::Damaged(path.to_owned()))
                }
                refusal => Err(refusal),
            }
        }
        Ok(Err(_)) | Err(_) => Err(Error::Damaged(path.to_owned())),
    }
}

impl Held for Database {
    type Error = Error;

    fn get(&self, key: &Key) -> Result<Option<Record>> {
        self.guarded(|| self.sled.get(key.to_string()))?.map(|line| self.parse(&line)).transpose()
    }

    fn all(&self, prefix: &str) -> Result<Vec<Record>> {
        self.scan(prefix).collect()
    }
}
