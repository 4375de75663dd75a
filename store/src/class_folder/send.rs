//! Writing this computer's files in the class folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use records::merging::{Key, Record};
use uuid::Uuid;

use super::Round;
use crate::disk::erase::is_erased;
use crate::error::{AtPath, Result};
use crate::format::{EXTENSION, Line, Reader, Writer, salvage};
use crate::{Deadline, Error, Store};

const SMALL_FILE_BYTES: u64 = 512 << 10;
const MOST_SMALL_FILES: usize = 12;

/// The journal as it stood at one moment. It only ever grows, so it can be read without holding the store.
pub(super) struct Journal {
    reader: Reader,
    generation: u64,
    from: u64,
    to: u64,
    pub erased: BTreeSet<Uuid>,
}

impl Journal {
    pub(super) fn open(store: &mut Store, from: u64) -> Result<Self> {
        store.mending(|store| {
            let seal = store.disk.database()?.seal;
            let reader = Reader::open(&store.disk.folder.journal(), from)?;
            let erased = store.records.erased().clone();
            Ok(Self { reader, generation: seal.generation, from, to: seal.journal.bytes, erased })
        })
    }
}

/// A file of ours that is being written.
struct Outgoing {
    name: String,
    writer: Writer,
}

impl Round<'_> {
    /// Sends what has been done here since last time. False if the journal has been rewritten since.
    pub(super) fn send_news(&mut self) -> Result<bool> {
        let journal = self.link.with_store(|store| Journal::open(store, self.progress.sent_bytes))?;
        let continues = journal.generation == self.progress.generation && journal.from <= journal.to;
        if continues {
            self.send(journal, |_, received| !received)?;
        }
        Ok(continues)
    }

    /// Writes the wanted records as one new file, if there are any. `wanted` is told whether a record is known
    /// to have come from the folder.
    pub(super) fn send(
        &mut self,
        mut journal: Journal,
        wanted: impl Fn(&Record, bool) -> bool,
    ) -> Result<()> {
        let (mut outgoing, mut commit, mut at) = (None, Vec::new(), journal.from);
        while at < journal.to {
            let received = match journal.reader.next_line()? {
                Some(Line::Record(record)) => {
                    commit.push(record);
                    // From the start, the first commit may be everything, and too much to hold.
                    (journal.from == 0).then_some(false)
                }
                Some(Line::End(end)) => Some(end.received),
                Some(Line::Header) => None,
                Some(Line::Damaged) | None => {
                    self.link.with_store(Store::verify)?;
                    return Err(Error::Interrupted);
                }
            };
            at += journal.reader.bytes().len() as u64;
            let Some(received) = received else { continue };
            for record in commit.drain(..) {
                if record.key.travels() && !is_erased(&record, &journal.erased) && wanted(&record, received) {
                    let file = match &mut outgoing {
                        Some(file) => file,
                        None => outgoing.insert(self.begin_file()?),
                    };
                    file.writer.add(&record)?;
                    self.outcome.sent += 1;
                }
            }
        }
        outgoing.map_or(Ok(()), |file| self.finish_file(file))?;
        self.progress.generation = journal.generation;
        self.progress.sent_bytes = journal.to;
        Ok(())
    }

    /// Joins our small files into one, so that a year does not leave many thousands.
    pub(super) fn gather_small_files(&mut self) -> Result<()> {
        let small = self.progress.read.iter().filter(|(_, look)| look.bytes < SMALL_FILE_BYTES);
        let names = Vec::from_iter(small.map(|(name, _)| name).filter(|name| self.is_own(name)).cloned());
        if names.len() <= MOST_SMALL_FILES {
            return Ok(());
        }
        let mut newest = BTreeMap::<String, Record>::new();
        for name in &names {
            let path = self.progress.folder.join(name);
            if !Reader::reads_whole(&path, &Deadline::default())? {
                // Unread again, it will be found wanting and replaced next time.
                self.progress.read.remove(name);
                return Ok(());
            }
            salvage(&path, &mut |record| {
                let key = record.key.to_string();
                if newest.get(&key).is_none_or(|held| record.supersedes(held)) {
                    newest.insert(key, record);
                }
                Ok(())
            })?;
        }
        let mut file = self.begin_file()?;
        newest.values().try_for_each(|record| file.writer.add(record))?;
        self.finish_file(file)?;
        names.iter().try_for_each(|name| self.remove(name))
    }

    fn begin_file(&mut self) -> Result<Outgoing> {
        let key = Key::Writer(self.link.writer);
        if !self.writers.contains(&key) {
            // Saved first, so that no crash can leave a file that nobody would erase a child from.
            let claim = vec![Record::new(key.clone(), 0, &true)];
            self.link.with_store(|store| store.mending(|store| store.disk.save(claim.clone(), false)))?;
            self.writers.push(key);
        }
        let name = format!("{}_{:08x}.{EXTENSION}", self.link.writer.simple(), Uuid::new_v4().as_fields().0);
        Ok(Outgoing { writer: Writer::create(&self.progress.folder.join(&name), 0)?, name })
    }

    fn finish_file(&mut self, file: Outgoing) -> Result<()> {
        let closed = file.writer.close()?;
        crate::disk::files::open_as_its_folder_is(&closed.0.unfinished);
        closed.publish()?;
        let path = self.progress.folder.join(&file.name);
        self.progress.read.insert(file.name, fs::metadata(&path).reading(&path)?.into());
        Ok(())
    }
}
