//! Opening the data folder, and deciding whether the two copies agree.

use std::fs;
use std::path::Path;

use records::Notice;
use records::merging::Key;

use super::busy::patiently;
use super::seal::Seal;
use super::{Database, Disk, Folder, files, journal};
use crate::Error;
use crate::error::{AtPath, Result};
use crate::format::refuse_newer;

/// A journal up to this size is verified even by a quick opening.
const QUICK_JOURNAL_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Takes a bounded time, however many attempts there are.
    Quick,
    /// Reads every byte of both copies.
    Full,
}

impl Folder {
    pub(crate) fn is_small(&self) -> bool {
        journal::length(&self.journal()) <= QUICK_JOURNAL_BYTES
    }
}

impl Disk {
    pub(crate) fn open(path: &Path, depth: Depth) -> Result<Self> {
        let folder = Folder(std::path::absolute(path).writing(path)?);
        for file in [folder.seal(), folder.journal()] {
            if let Err(Error::NewerFormat(_)) = refuse_newer(&file) {
                return Err(Error::NewerFormat(folder.0));
            }
        }
        let lock = folder.lock()?;
        // A browser may still be holding one, which can go next time.
        let _ = files::remove(&crate::printing_folder(&folder.0));
        // It may have been busy just now.
        patiently(|| refuse_newer(&folder.seal()))?;
        if !folder.is_used() {
            // It promises nothing, so a crash during the very first start is not taken for damage.
            Seal::empty(0).write_afresh(&folder.seal())?;
        }
        let (notices, deadline) = Default::default();
        let mut disk = Self { folder, database: None, notices, deadline, is_verified: false, lock };
        disk.verify(depth)?;
        Ok(disk)
    }

    /// Brings the two copies into step, mending whatever needs it.
    pub(crate) fn verify(&mut self, depth: Depth) -> Result<()> {
        patiently(|| self.bring_into_step(depth))?;
        self.is_verified |= depth == Depth::Full;
        Ok(())
    }

    fn bring_into_step(&mut self, depth: Depth) -> Result<()> {
        if !self.folder.0.join("lock").exists() {
            self.lock = self.folder.lock()?;
        }
        self.database.take_if(|database| database.needs_reopening());
        let sealed = Seal::read(&self.folder.seal())?;
        let journal_path = self.folder.journal();
        let journal_generation = refuse_newer(&journal_path)?.map(|header| header.generation);
        let generation = journal_generation.max(sealed.map(|seal| seal.generation));
        let deadline = self.deadline.clone();
        let journal_keeps = |seal: &Seal| -> Result<bool> {
            let promised = seal.journal.bytes;
            Ok(if depth == Depth::Quick && promised > QUICK_JOURNAL_BYTES {
                journal_generation == Some(seal.generation) && journal::length(&journal_path) >= promised
            } else {
                journal::measure(&journal_path, promised, &deadline)? == seal.journal
            })
        };
        let kept = match sealed {
            Some(seal) if journal_keeps(&seal)? => sealed,
            _ => None,
        };
        if self.database.is_none()
            && let Some(generation) = generation.or(self.folder.generations().into_iter().min())
        {
            self.open_database(generation, kept.is_none())?;
        }
        let agree = match &self.database {
            Some(database @ Database { seal, .. }) => {
                sealed.is_none_or(|sealed| !seal.is_behind(&sealed))
                    && (kept == Some(*seal) || journal_keeps(seal)?)
                    && self.database_is_whole(database, depth)?
            }
            None => false,
        };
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

    pub(super) fn database_is_whole(&self, database: &Database, depth: Depth) -> Result<bool> {
        Ok(self.folder.database(database.seal.generation).join("db").exists()
            && match depth {
                Depth::Quick => database.holds(&Key::CLASS_PREFIXES, database.seal.class, &self.deadline)?,
                Depth::Full => database.holds(&[""], database.seal.all, &self.deadline)?,
            })
    }

    /// Gives sled any commit that a crash left in the journal alone. False if the journal's end is damaged.
    fn catch_up(&mut self) -> Result<bool> {
        let path = self.folder.journal();
        let held = self.database()?.seal.journal;
        if journal::length(&path) == held.bytes {
            return Ok(true);
        }
        let Some(commits) = journal::commits_after(&path, held)? else { return Ok(false) };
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
        if Seal::read(&file)?.is_none() {
            let set_aside = self.folder.move_aside(&file)?;
            self.notices.push(Notice::Mended { file: file.clone(), set_aside });
        }
        seal.write_afresh(&file)
    }
}
