//! What has been saved since some moment. The journal only grows, so it can be read without holding the store.

use std::collections::BTreeMap;

use records::merging::Record;
use sharing::Mark;

use super::Disk;
use crate::error::Result;
use crate::format::{Line, Reader};

/// Past this, it is no slower to go through all of the records.
const MOST_BYTES: usize = 16 << 20;

pub(crate) struct Tail {
    reader: Reader,
    from: Mark,
    pub end: Mark,
}

impl Disk {
    pub(crate) fn end(&self) -> Result<Mark> {
        let seal = self.database()?.seal;
        Ok(Mark { generation: seal.generation, bytes: seal.journal.bytes })
    }

    pub(crate) fn tail(&self, from: Mark) -> Result<Tail> {
        Ok(Tail { reader: Reader::open(&self.folder.journal(), from.bytes)?, from, end: self.end()? })
    }
}

impl Tail {
    /// The newest of each record that did not come from the class folder. `None` if the journal cannot say, because it
    /// has been rewritten or is damaged, or if there are too many.
    pub(crate) fn made_here(mut self) -> Result<Option<Vec<Record>>> {
        if self.from.generation != self.end.generation || self.from.bytes > self.end.bytes {
            return Ok(None);
        }
        let (mut made, mut commit, mut at) = (BTreeMap::new(), Vec::new(), self.from.bytes);
        let (mut made_bytes, mut commit_bytes) = (0, 0);
        while at < self.end.bytes {
            match self.reader.next_line()? {
                Some(Line::Record(record)) if record.key.travels() => {
                    commit_bytes += record.line().len();
                    commit.push(record);
                }
                Some(Line::End(end)) if end.received => (commit, commit_bytes) = (Vec::new(), 0),
                Some(Line::End(_)) => {
                    made_bytes += std::mem::take(&mut commit_bytes);
                    made.extend(commit.drain(..).map(|record| (record.key.to_string(), record)));
                }
                Some(Line::Record(_) | Line::Header) => {}
                Some(Line::Damaged) | None => return Ok(None),
            }
            if made_bytes + commit_bytes > MOST_BYTES {
                return Ok(None);
            }
            at += self.reader.bytes().len() as u64;
        }
        Ok(Some(made.into_values().collect()))
    }
}
