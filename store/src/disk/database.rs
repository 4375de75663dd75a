//! The working copy: sled, holding the newest record for each key.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{iter, thread};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files;
use super::seal::{Extent, Seal, Tally};
use crate::Error;
use crate::error::{AtPath, Result};
use crate::format::{Key, Record, line};

/// Keys from here on are sled's own notes. They sort after every record, and are not in the journal.
const NOTES: &str = "~";
const SEAL: &str = "~seal";
const CACHE_BYTES: u64 = 4 << 20;
const MOST_UNINDEXED_BYTES: usize = 4 << 20;

pub(crate) struct Database {
    sled: sled::Db,
    path: PathBuf,
    /// Describes the records as they stand.
    pub seal: Seal,
    refused: Cell<bool>,
    pub bytes_written: usize,
}

impl Database {
    pub(crate) fn create(path: &Path, generation: u64) -> Result<Self> {
        files::remove(path)?;
        Ok(Self {
            sled: open_sled(path)?,
            path: path.to_owned(),
            seal: Seal::empty(generation),
            refused: Cell::new(false),
            bytes_written: 0,
        })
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
        Ok(Self { sled, path: path.to_owned(), seal, refused: Cell::new(false), bytes_written: 0 })
    }

    pub(crate) fn get(&self, key: &Key) -> Result<Option<Record>> {
        self.guarded(|| self.sled.get(key.to_string()))?.map(|line| self.parse(&line)).transpose()
    }

    /// The records whose keys begin with `prefix`, in order of key.
    pub(crate) fn scan(&self, prefix: &str) -> impl Iterator<Item = Result<Record>> + use<'_> {
        self.lines(prefix).map(|line| self.parse(&line?))
    }

    /// The values of those records that read as a `T`, in no order. Reports spend most of their time here, so each line is parsed
    /// once, on a second core, while this one goes on reading.
    pub(crate) fn values<T: DeserializeOwned + Send>(&self, prefix: &str) -> Result<Vec<T>> {
        const BATCH: usize = 64;
        let (batches, waiting) = mpsc::channel::<Vec<sled::IVec>>();
        let waiting = Mutex::new(waiting);
        let decode = || {
            let next = || waiting.lock().ok()?.recv().ok();
            iter::from_fn(next).flatten().filter_map(|line| Record::value_in(&line)).collect::<Vec<T>>()
        };
        let sound = |line: sled::IVec| match line::checksum(&line) {
            Some(_) => Ok(line),
            None => Err(Error::Damaged(self.path.clone())),
        };
        thread::scope(|scope| {
            let (helper, batches) = (scope.spawn(decode), batches);
            let mut lines = self.lines(prefix).map(|line| sound(line?)).peekable();
            while lines.peek().is_some() {
                let _ = batches.send(lines.by_ref().take(BATCH).collect::<Result<_>>()?);
            }
            drop(batches);
            let mut values = decode();
            values.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            Ok(values)
        })
    }

    /// Whether sled still holds what its seal says: under `prefixes`, records that add up to `expected`.
    pub(crate) fn holds(&self, prefixes: &[&str], expected: Tally) -> bool {
        let mut tally = Tally::default();
        let mut lines = prefixes.iter().flat_map(|prefix| self.lines(prefix));
        lines.try_for_each(|line| line.map(|line| tally.add(&line))).is_ok() && tally == expected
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
            batch.insert(record.key.to_string().as_bytes(), record.line());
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
        let file = File::options().write(true).open(self.path.join("db"));
        file.and_then(|file| file.sync_all()).writing(&self.path)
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
        self.refused.get() || self.bytes_written > MOST_UNINDEXED_BYTES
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
        Record::parse(line).ok_or_else(|| Error::Damaged(self.path.clone()))
    }
}

fn open_sled(path: &Path) -> Result<sled::Db> {
    // Every commit is flushed by hand, so sled needs no timer waking an idle computer.
    let config = sled::Config::new().path(path).cache_capacity(CACHE_BYTES).flush_every_ms(None);
    // A handle just dropped keeps its lock until sled's threads have finished with it.
    let began = Instant::now();
    while File::open(path.join("db")).is_ok_and(|file| file.try_lock().is_err()) {
        if began.elapsed() > Duration::from_secs(10) {
            return Err(Error::InUse(path.to_owned()));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    guarded(path, || config.open())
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
