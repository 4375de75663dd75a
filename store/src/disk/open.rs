//! Opening the data folder, and deciding whether the two copies agree.

use std::fs;
use std::path::Path;

use super::seal::Seal;
use super::{Database, Disk, Folder, journal};
use crate::error::{AtPath, Result};
use crate::format::{Key, refuse_newer};
use crate::{Error, Notice};

/// A journal up to this size is verified even by a quick opening.
const QUICK_JOURNAL_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Takes a bounded time, however many attempts there are.
    Quick,
    /// Reads every byte of both copies.
    Full,
}

impl Disk {
    pub(crate) fn open(path: &Path, depth: Depth) -> Result<Self> {
        let folder = Folder(std::path::absolute(path).writing(path)?);
        for file in [folder.seal(), folder.journal()] {
            refuse_newer(&file).map_err(|_| Error::NewerFormat(folder.0.clone()))?;
        }
        let lock = folder.lock()?;
        let used = [folder.seal(), folder.journal(), folder.backups()].iter().any(|path| path.exists());
        if !used && folder.generations().is_empty() {
            // It promises nothing, so a crash during the very first start is not taken for damage.
            Seal::empty(0).write_afresh(&folder.seal())?;
        }
        let mut disk = Self { folder, database: None, notices: Vec::new(), lock };
        disk.verify(depth)?;
        Ok(disk)
    }

    /// Brings the two copies into step, mending whatever needs it.
    pub(crate) fn verify(&mut self, depth: Depth) -> Result<()> {
        if !self.folder.0.join("lock").exists() {
            self.lock = self.folder.lock()?;
        }
        self.database.take_if(|database| database.needs_reopening());
        let sealed = Seal::read(&self.folder.seal());
        let journal_path = self.folder.journal();
        let journal_generation = refuse_newer(&journal_path)?.map(|header| header.generation);
        let generation = journal_generation.max(sealed.map(|seal| seal.generation));
        let journal_keeps = |seal: &Seal| {
            let promised = seal.journal.bytes;
            if depth == Depth::Quick && promised > QUICK_JOURNAL_BYTES {
                journal_generation == Some(seal.generation) && journal::length(&journal_path) >= promised
            } else {
                journal::measure(&journal_path, promised) == seal.journal
            }
        };
        let kept = sealed.filter(journal_keeps);
        if self.database.is_none()
            && let Some(generation) = generation.or(self.folder.generations().into_iter().min())
        {
            self.open_database(generation, kept.is_none())?;
        }
        let agree = self.database.as_ref().is_some_and(|database| {
            let seal = &database.seal;
            sealed.is_none_or(|sealed| !seal.is_behind(&sealed))
                && (kept == Some(*seal) || journal_keeps(seal))
                && self.database_is_whole(database, depth)
        });
        if !(agree && self.catch_up()?) {
            return self.rebuild();
        }
        let seal = self.database()?.seal;
        if sealed != Some(seal) {
            self.reseal(seal)?;
        }
        self.folder.tidy(seal.generation)
    }

    fn open_database(&mut self, generation: u64, journal_in_doubt: bool) -> Result<()> {
        let path = self.folder.database(generation);
        let (main_file, copy) = (path.join("db"), self.folder.unopened_database());
        if journal_in_doubt && main_file.is_file() && !copy.exists() {
            fs::copy(&main_file, &copy)
                .inspect_err(|_| drop(fs::remove_file(&copy)))
                .writing(&self.folder.0)?;
        }
        self.database = match Database::open(&path) {
            Err(Error::Damaged(_)) => None,
            opened => Some(opened?),
        };
        Ok(())
    }

    pub(super) fn database_is_whole(&self, database: &Database, depth: Depth) -> bool {
        self.folder.database(database.seal.generation).join("db").exists()
            && match depth {
                Depth::Quick => database.holds(&Key::CLASS_PREFIXES, database.seal.class),
                Depth::Full => database.holds(&[""], database.seal.all),
            }
    }

    /// Gives sled any commit that a crash left in the journal alone. False if the journal's end is damaged.
    fn catch_up(&mut self) -> Result<bool> {
        let path = self.folder.journal();
        let held = self.database()?.seal.journal;
        if journal::length(&path) == held.bytes {
            return Ok(true);
        }
        let Some(commits) = journal::commits_after(&path, held) else { return Ok(false) };
        // Out of `self` meanwhile, so that a failure leaves it to be opened again.
        let Some(mut database) = self.database.take() else { return Ok(false) };
        journal::cut(&path, commits.last().map_or(held, |commit| commit.extent))?;
        for commit in commits {
            database.absorb(commit.records, commit.extent)?;
        }
        database.sync()?;
        self.database = Some(database);
        Ok(true)
    }

    pub(super) fn reseal(&mut self, seal: Seal) -> Result<()> {
        let file = self.folder.seal();
        if Seal::read(&file).is_none() {
            let set_aside = self.folder.move_aside(&file)?;
            self.notices.push(Notice::Mended { file: file.clone(), set_aside });
        }
        seal.write_afresh(&file)
    }
}
