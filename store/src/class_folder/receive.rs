//! Reading one file of the class folder into the store.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hasher};

use records::merging::Record;
use uuid::Uuid;

use super::Round;
use crate::Error;
use crate::error::Result;
use crate::format::{Line, Reader, refuse_newer};
use crate::merge::BATCH_RECORDS;

/// What a file turned out to hold.
#[derive(Default)]
pub(super) struct Contents {
    pub whole: bool,
    pub fingerprints: Vec<u64>,
    pub owners: BTreeSet<Uuid>,
}

pub(super) fn fingerprint(record: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(record.line());
    hasher.finish()
}

impl Round<'_> {
    /// Merges every intact record. Only the store can fail here: a file that cannot be read is just incomplete.
    pub(super) fn receive(&mut self, name: &str) -> Result<Contents> {
        let path = self.progress.folder.join(name);
        let mut contents = Contents::default();
        self.progress.read.remove(name);
        match (refuse_newer(&path), Reader::open(&path, 0)) {
            // It would be taken for damaged, and replaced.
            (Err(busy @ Error::Busy(_)), _) if self.is_own(name) => return Err(busy),
            (Err(Error::NewerFormat(_)), _) if !self.is_own(name) => {
                self.outcome.newer += 1;
                return Ok(contents);
            }
            (Ok(Some(_)), Ok(reader)) => self.merge_lines(reader, &mut contents)?,
            // Without its header there is no knowing its format.
            _ => {}
        }
        if self.link.with_store(|store| Ok(contents.owners.is_disjoint(store.records.erased())))? {
            self.progress.holding_erased.remove(name);
        } else {
            self.progress.holding_erased.insert(name.to_owned());
        }
        match self.listing.get(name) {
            Some(look) if contents.whole => drop(self.progress.read.insert(name.to_owned(), *look)),
            _ => self.outcome.incomplete += 1,
        }
        Ok(contents)
    }

    fn merge_lines(&mut self, mut reader: Reader, contents: &mut Contents) -> Result<()> {
        let mut batch = Vec::new();
        while let Ok(Some(line)) = reader.next_line() {
            contents.whole =
                matches!(line, Line::End(end) if end.records == contents.fingerprints.len() as u64);
            if let Line::Record(record) = line {
                contents.fingerprints.push(fingerprint(&record));
                contents.owners.extend(record.key.owner());
                batch.push(record);
            }
            if batch.len() == BATCH_RECORDS {
                self.merge(std::mem::take(&mut batch))?;
            }
        }
        self.merge(batch)
    }

    fn merge(&mut self, batch: Vec<Record>) -> Result<()> {
        self.outcome.received += self.link.with_store(|store| store.merge(batch, true))?.len();
        Ok(())
    }
}
