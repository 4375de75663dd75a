//! Writing both copies afresh from whatever can be read. This is how damage is mended and a child is erased.
//!
//! The new database is built beside the old. Renaming the new journal into place is the one step that
//! switches over, so a crash before it or after it loses nothing.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use records::merging::{Held, Key, Record};
use records::{Loss, Notice, kinds};

use super::seal::{Extent, Seal};
use super::{Database, Depth, Disk, erase, files, journal};
use crate::Deadline;
use crate::error::{AtPath, Result};
use crate::format::{Writer, refuse_newer, salvage};

const BATCH_RECORDS: usize = 512;

/// What state the copies are in.
struct Findings {
    /// What they ought to hold, if anything still says so.
    promised: Option<Seal>,
    /// The generation of the database in use.
    generation: u64,
    journal_whole: bool,
    database_whole: bool,
}

struct Switched {
    database: Database,
    /// Where a damaged journal was put.
    journal_aside: Option<PathBuf>,
    loss: Option<Notice>,
}

impl Findings {
    fn both_harmed(&self) -> bool {
        !self.journal_whole && !self.database_whole
    }
}

impl Disk {
    pub(super) fn rebuild(&mut self) -> Result<()> {
        self.rebuild_keeping(&|_| true)
    }

    /// The records of erased students go whatever `is_wanted` says.
    pub(crate) fn rebuild_keeping(&mut self, is_wanted: &dyn Fn(&Record) -> bool) -> Result<()> {
        let findings = self.examine()?;
        if findings.both_harmed() {
            self.rescue()?;
        }
        let mut erased = BTreeSet::new();
        self.gather(&findings, &mut |record| {
            if let Key::Erased(student) = record.key {
                erased.insert(student);
            }
            Ok(())
        })?;

        let is_kept = |record: &Record| is_wanted(record) && !record.is_of_any(&erased);
        let generation = self.folder.generations().into_iter().fold(findings.generation, u64::max) + 1;
        let path = self.folder.database(generation);
        let Switched { database, journal_aside, loss } =
            self.switch_to(generation, &findings, &is_kept).inspect_err(|_| drop(files::remove(&path)))?;
        let seal = database.seal;
        let closed = self.database.replace(database).map(Database::close);
        closed.into_iter().filter_map(Result::err).for_each(|error| tracing::warn!("{error}"));
        self.reseal(seal)?;
        self.report(&findings, loss, journal_aside)?;
        self.folder.tidy(generation)
    }

    /// Writes out what sled still gives and closes it, so that its file can be searched too.
    fn rescue(&mut self) -> Result<()> {
        let Some(database) = &self.database else { return Ok(()) };
        let (path, mut writer) = (self.folder.rescued(), Writer::create(&self.folder.rescued(), 0)?);
        // An earlier rescue may have been interrupted, and sled may give less now.
        files::files_under(&path)
            .iter()
            .try_for_each(|file| salvage(file, &mut |record| writer.add(&record)))?;
        database.scan("").map_while(Result::ok).try_for_each(|record| writer.add(&record))?;
        writer.close()?.publish()?;
        self.database.take().map_or(Ok(()), Database::close)
    }

    fn examine(&self) -> Result<Findings> {
        let path = self.folder.journal();
        let sealed = Seal::read(&self.folder.seal())?;
        let held = self.database.as_ref().map(|database| database.seal);
        let promised = sealed.or(held);
        let promised_generation = promised.map(|seal| seal.generation);
        let journal_generation = refuse_newer(&path)?.map(|header| header.generation);
        let journal_whole = match promised.filter(|_| journal_generation <= promised_generation) {
            Some(seal) if seal.generation == 0 => true,
            Some(seal) => {
                journal::measure(&path, seal.journal.bytes, &self.deadline)? == seal.journal
                    && journal::commits_after(&path, seal.journal)?.is_some()
            }
            None => promised.is_some() && journal::commits_after(&path, Extent::default())?.is_some(),
        };
        let database_whole = match &self.database {
            Some(database) if sealed.is_none_or(|sealed| !database.seal.is_behind(&sealed)) => {
                self.database_is_whole(database, Depth::Full)?
            }
            _ => false,
        };
        let generation = journal_generation.max(promised_generation).unwrap_or_default();
        Ok(Findings { promised, generation, journal_whole, database_whole })
    }

    /// Hands over every record to be had. Merging makes repeats and stale records harmless.
    fn gather(&self, findings: &Findings, keep: &mut dyn FnMut(Record) -> Result<()>) -> Result<()> {
        if let Some(database) =
            self.database.as_ref().filter(|_| findings.database_whole || !findings.journal_whole)
        {
            database.scan("").map_while(Result::ok).try_for_each(&mut *keep)?;
        }
        let folder = &self.folder;
        let mut sources = Vec::new();
        if !(findings.database_whole && findings.journal_whole && self.is_in_step()) {
            sources.push(folder.journal());
        }
        if findings.both_harmed() {
            sources.extend(folder.generations().into_iter().map(|generation| folder.database(generation)));
            sources.extend([folder.rescued(), folder.unopened_database(), folder.set_aside()]);
            sources.extend(folder.backup_files());
        }
        sources.iter().flat_map(|source| files::files_under(source)).try_for_each(|file| salvage(&file, keep))
    }

    /// Builds the next generation and makes it the current one.
    fn switch_to(
        &self,
        generation: u64,
        findings: &Findings,
        is_kept: &dyn Fn(&Record) -> bool,
    ) -> Result<Switched> {
        let mut database = Database::create(&self.folder.database(generation), generation)?;
        let mut batch = Vec::new();
        let mut erasing = findings.promised.is_some_and(|seal| seal.erasing);
        self.gather(findings, &mut |record| {
            if is_kept(&record) {
                batch.push(record);
            } else {
                erasing = true;
            }
            match batch.len() {
                BATCH_RECORDS => database.absorb(std::mem::take(&mut batch), Extent::default()),
                _ => Ok(()),
            }
        })?;
        database.absorb(batch, Extent::default())?;
        // It goes into the new copies, so that no crash can forget it.
        let (held, mut loss) = (database.seal.all, None);
        if findings.both_harmed() && findings.promised.is_none_or(|seal| seal.all != held) {
            let missing = findings.promised.map(|seal| seal.all.records.saturating_sub(held.records));
            let held = database.get(kinds::loss::at().key())?;
            let record = Loss::record(
                held,
                database.seal.all.records,
                missing.filter(|count| *count > 0),
                jiff::Timestamp::now(),
            );
            loss = record.value().map(Loss::notice);
            database.absorb(vec![record], Extent::default())?;
        }

        let path = self.folder.journal();
        let mut writer = Writer::create(&path, generation)?;
        database.scan("").try_for_each(|record| writer.add(&record?))?;
        let closed = writer.close()?;
        let mut seal = database.seal;
        seal.journal = journal::measure(&closed.0.unfinished, u64::MAX, &Deadline::default())?;
        // Damaged files are about to be set aside with the child still in them, so it takes another round.
        seal.erasing = erasing && !(findings.journal_whole && findings.database_whole);
        database.write(&[], seal)?;
        database.sync()?;
        files::sync_parent(&self.folder.database(generation).join("db"));

        if erasing && !seal.erasing {
            erase::from_side_files(&self.folder, is_kept)?;
        }
        let mut journal_aside = None;
        if !findings.journal_whole && path.is_file() {
            let place = self.folder.place_aside(&path)?;
            fs::hard_link(&path, &place).or_else(|_| fs::copy(&path, &place).map(drop)).writing(&place)?;
            journal_aside = Some(place);
        }
        closed.publish()?;
        Ok(Switched { database, journal_aside, loss })
    }

    fn report(
        &mut self,
        findings: &Findings,
        loss: Option<Notice>,
        journal_aside: Option<PathBuf>,
    ) -> Result<()> {
        let mut mended = Vec::new();
        if !findings.journal_whole {
            mended.push(Notice::Mended { file: self.folder.journal(), set_aside: journal_aside });
        }
        let first_start = findings.promised.is_some_and(|seal| seal.generation == 0);
        if !findings.database_whole && !first_start {
            let file = self.folder.database(findings.generation);
            mended.push(Notice::Mended { set_aside: self.folder.move_aside(&file)?, file });
        }
        if let Some(loss) = loss {
            // Saying of any file that nothing was lost would now be untrue.
            self.notices.retain(|notice| !matches!(notice, Notice::Mended { .. }));
            mended = vec![loss];
        }
        self.notices.append(&mut mended);
        Ok(())
    }
}
