//! Keeping several computers in step through a folder that something else carries between them.
//!
//! A file there is written once, under a name that no other can have, and never changed. The name begins with
//! an id drawn afresh for each run of the app, so computers cloned from one disk cannot collide. A computer
//! removes only its own files, and copies of anybody's that hold an erased student, and only after writing
//! their records again.

mod progress;
mod receive;
mod send;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError, Weak};

use records::merging::Key;
use records::{Change, Exchanged, Records, kinds};
use uuid::Uuid;

use self::progress::{Listing, Progress};
use crate::disk::files;
use crate::error::{AtPath, Result};
use crate::format::EXTENSION;
use crate::{Error, Store};

/// Made only on joining, so a drive that is not mounted is never taken for an empty one.
const SUBFOLDER: &str = "Wordwren class";

/// This run's dealings with the class folder.
pub struct ClassFolder {
    store: Weak<Mutex<Store>>,
    writer: Uuid,
}

impl ClassFolder {
    /// The store is locked only for brief local steps, never while the folder is read or written, so a folder
    /// that is slow or hangs holds up nothing but its caller, and does not keep the store open.
    pub fn new(store: Weak<Mutex<Store>>) -> Self {
        Self { store, writer: Uuid::new_v4() }
    }

    /// The folder that this computer shares through, if any.
    pub fn chosen(records: &Records) -> Option<PathBuf> {
        kinds::class_folder::at().get(records).map(|folder| dunce::simplified(&folder).to_owned())
    }

    /// Whether the folder was named for the whole computer, and so is not this login's to change.
    pub fn is_named(records: &Records) -> bool {
        kinds::class_folder_is_named::at().get(records).unwrap_or(false)
    }

    /// The changes, if any, that follow the place named for the whole computer. The place is not looked at before the
    /// next exchange, since it may be slow. When none is named any more, sharing goes on until a teacher stops it.
    pub fn follow(named: Option<&Path>, records: &Records) -> Vec<Change> {
        let mut changes = Vec::new();
        if let Some(folder) =
            named.map(own_folder).filter(|folder| Some(folder) != Self::chosen(records).as_ref())
        {
            changes.push(kinds::class_folder::at().put(&folder.to_string_lossy().as_ref().into()));
        }
        if named.is_some() != Self::is_named(records) {
            changes.push(kinds::class_folder_is_named::at().put(&named.is_some()));
        }
        changes
    }

    /// Makes Wordwren's own folder inside `place`, if need be, and gives the change that shares through it.
    pub fn join(place: &Path, data_folder: &Path) -> Result<Change, Error> {
        let real = own_folder(&fs::canonicalize(place).reading(place)?);
        // Windows would turn a school's Z: into a server's name, written as nobody writes it.
        let folder = if cfg!(windows) {
            own_folder(&std::path::absolute(place).reading(place)?)
        } else {
            real.clone()
        };
        let data = fs::canonicalize(data_folder).reading(data_folder)?;
        if real.starts_with(&data) {
            return Err(Error::InDataFolder(folder));
        }
        if data.starts_with(&real) {
            return Err(Error::HoldsDataFolder(dunce::simplified(&data).to_owned()));
        }
        let text = folder.to_str().ok_or_else(|| Error::NotText(folder.clone()))?;
        if !folder.is_dir() {
            fs::create_dir_all(&folder).writing(&folder)?;
            files::open_as_its_folder_is(&folder);
        }
        Ok(kinds::class_folder::at().put(&text.into()))
    }

    /// The change that stops sharing. What is in the folder stays there.
    pub fn leave() -> Change {
        kinds::class_folder::at().remove()
    }

    /// Takes in what other computers have written, then writes what they lack. Whatever fails is done next time.
    pub fn exchange(&mut self) -> Result<Exchanged, Error> {
        let Some(folder) = self.with_store(|store| Ok(Self::chosen(&store.records)))? else {
            return Ok(Exchanged::default());
        };
        let listing = self.list(&folder)?;
        let (saved, writers) = self.with_store(|store| {
            store.make_writable()?;
            let writers = store.scan(Key::WRITERS)?.into_iter().map(|record| record.key).collect();
            Ok((Progress::load(store)?.filter(|progress| progress.folder == folder), writers))
        })?;
        let progress = saved.clone().unwrap_or_else(|| Progress { folder, ..Progress::default() });
        let mut round = Round { link: self, listing, writers, progress, outcome: Exchanged::default() };
        round.run()?;
        if saved.as_ref() != Some(&round.progress) {
            self.with_store(|store| round.progress.save(store))?;
        }
        Ok(round.outcome)
    }

    /// A login joins a named folder at its first exchange.
    fn list(&self, folder: &Path) -> Result<Listing> {
        let away = || Error::FolderAway(folder.to_owned());
        let joining = self.with_store(|store| {
            let is_new =
                Self::is_named(&store.records) && Progress::load(store)?.is_none_or(|it| it.folder != folder);
            Ok(is_new.then(|| store.folder().to_owned()))
        })?;
        if let Some(data_folder) = joining {
            Self::join(folder.parent().filter(|place| place.is_dir()).ok_or_else(away)?, &data_folder)?;
        }
        progress::list(folder).map_err(|_| away())
    }

    fn with_store<T>(&self, step: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        let store = self.store.upgrade().ok_or(Error::Closed)?;
        step(&mut store.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn own_folder(place: &Path) -> PathBuf {
    if place.ends_with(SUBFOLDER) { place.to_owned() } else { place.join(SUBFOLDER) }
}

impl Store {
    /// The files in the class folder that held an erased student at the last exchange, and that this computer may not
    /// remove: another computer's, or one that somebody has put there.
    pub fn shared_files_with_erased(&mut self) -> Result<Vec<String>, Error> {
        let chosen = ClassFolder::chosen(&self.records);
        let progress = Progress::load(self)?.filter(|progress| Some(&progress.folder) == chosen.as_ref());
        Ok(progress.into_iter().flat_map(|progress| progress.holding_erased).collect())
    }
}

/// Whether a file has a computer's name for it within a longer one, such as `Copy of …`. No computer will claim it.
fn is_a_copy(name: &str) -> bool {
    let is_hex =
        |text: &str, length| text.len() == length && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_given =
        |text: &str| text.split_once('_').is_some_and(|(writer, file)| is_hex(writer, 32) && is_hex(file, 8));
    let stem = files::stem_of(Path::new(name)).unwrap_or_default();
    !is_given(stem) && (0..stem.len()).filter_map(|at| stem.get(at..at + 41)).any(is_given)
}

/// One exchange.
struct Round<'a> {
    link: &'a ClassFolder,
    listing: Listing,
    /// The ids under which this computer has written.
    writers: Vec<Key>,
    progress: Progress,
    outcome: Exchanged,
}

impl Round<'_> {
    fn run(&mut self) -> Result<()> {
        let (unfinished, names): (Vec<_>, Vec<_>) =
            self.listing.keys().cloned().partition(|name| !name.ends_with(EXTENSION));
        for name in unfinished.iter().filter(|name| self.is_own(name)) {
            files::remove(&self.progress.folder.join(name))?;
        }
        let (present, gone): (Vec<_>, Vec<_>) =
            self.progress.read.keys().partition(|name| self.listing.contains_key(*name));
        let emptied = gone.iter().any(|name| present.is_empty() || self.is_own(name));
        self.progress.read.retain(|name, _| self.listing.contains_key(name));
        self.progress.holding_erased.retain(|name| self.listing.contains_key(name));

        if emptied || !self.exchange_news(&names)? {
            self.exchange_everything(&names)?;
        }
        self.gather_small_files()
    }

    /// The usual case. False if it cannot be relied on, because the journal or one of our files has changed.
    fn exchange_news(&mut self, names: &[String]) -> Result<bool> {
        let generation = self.progress.generation;
        let same_journal = |store: &mut Store| {
            store.disk.finish_erasing()?;
            Ok(store.disk.database()?.seal.generation == generation)
        };
        if !self.link.with_store(same_journal)? {
            return Ok(false);
        }
        for name in names {
            if self.progress.read.get(name) != self.listing.get(name) {
                let contents = self.receive(name)?;
                if self.must_go(name, contents.whole, self.progress.holding_erased.contains(name)) {
                    return Ok(false);
                }
            }
        }
        Ok(self.link.with_store(same_journal)? && self.send_news()?)
    }

    /// Reads the whole folder, writes whatever it lacks, and replaces those of our files that are damaged or
    /// hold an erased student.
    fn exchange_everything(&mut self, names: &[String]) -> Result<()> {
        self.outcome = Exchanged { received: self.outcome.received, ..Exchanged::default() };
        let contents =
            names.iter().map(|name| Ok((name, self.receive(name)?))).collect::<Result<Vec<_>>>()?;
        let journal = self.link.with_store(|store| {
            store.disk.finish_erasing()?;
            send::Journal::open(store, 0)
        })?;
        let (stale, sound): (Vec<_>, Vec<_>) = contents.into_iter().partition(|(name, contents)| {
            self.must_go(name, contents.whole, !contents.owners.is_disjoint(&journal.erased))
        });
        let holding = sound.iter().filter(|(_, file)| !file.owners.is_disjoint(&journal.erased));
        self.progress.holding_erased = holding.map(|(name, _)| (*name).clone()).collect();
        let mut present: std::collections::HashSet<_> =
            sound.iter().filter(|(_, file)| file.whole).flat_map(|(_, file)| &file.fingerprints).collect();
        // Another computer's copy of these may be about to go for the same reason.
        for fingerprint in stale.iter().flat_map(|(_, file)| &file.fingerprints) {
            present.remove(fingerprint);
        }
        self.send(journal, |record, _| !present.contains(&receive::fingerprint(record)))?;
        self.outcome.incomplete -= stale.iter().filter(|(_, file)| !file.whole).count();
        stale.into_iter().try_for_each(|(name, _)| self.remove(name))
    }

    fn must_go(&self, name: &str, is_whole: bool, holds_erased: bool) -> bool {
        if self.is_own(name) {
            holds_erased || !is_whole
        } else {
            holds_erased && is_whole && is_a_copy(name)
        }
    }

    fn is_own(&self, name: &str) -> bool {
        let writer = name.split('_').next().and_then(|id| Uuid::try_parse(id).ok());
        writer.is_some_and(|writer| self.writers.contains(&Key::Writer(writer)))
    }

    fn remove(&mut self, name: &str) -> Result<()> {
        self.progress.read.remove(name);
        files::remove(&self.progress.folder.join(name))
    }
}
