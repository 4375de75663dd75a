//! A summary of all that has been saved. sled keeps one with its records, and the `seal` file keeps another,
//! so that a copy which has silently lost its end can be told from one that is whole.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use records::merging::{Record, line};
use serde::{Deserialize, Serialize};

use super::busy::{self, unless_busy};
use super::replace::Replacement;
use crate::error::{AtPath, Result};
use crate::format::NEWEST_VERSION;

/// The file is overwritten in place. A fixed size within one disk sector keeps that atomic.
const JSON_BYTES: usize = 246;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seal {
    pub generation: u64,
    pub journal: Extent,
    /// The records that make up a `Records`, which are few enough to verify before the first frame.
    pub class: Tally,
    pub all: Tally,
    /// An erasure has been marked, but the files have yet to be rewritten.
    pub erasing: bool,
}

impl Seal {
    pub(crate) fn empty(generation: u64) -> Self {
        Self { generation, ..Self::default() }
    }

    pub(crate) fn read(path: &Path) -> Result<Option<Self>> {
        let text = unless_busy(busy::open_to_read(path).and_then(io::read_to_string).reading(path))?;
        Ok(text.and_then(|text| line::decode(text.as_bytes())))
    }

    /// Not synced: a seal that lags behind only promises less.
    pub(crate) fn update(&self, path: &Path) -> Result<()> {
        let file = busy::open(File::options().write(true).create(true).truncate(false), path);
        file.and_then(|mut file| file.write_all(&self.line())).writing(path)
    }

    pub(crate) fn write_afresh(&self, path: &Path) -> Result<()> {
        Replacement::begin(path).and_then(|new| new.publish_with(&self.line())).writing(path)
    }

    fn line(&self) -> Vec<u8> {
        #[derive(Serialize)]
        struct Stated<'a> {
            wordwren: u32,
            #[serde(flatten)]
            seal: &'a Seal,
        }
        let json =
            serde_json::to_string(&Stated { wordwren: NEWEST_VERSION, seal: self }).unwrap_or_default();
        line::frame(format!("{json:JSON_BYTES$}").as_bytes())
    }

    pub(crate) fn is_behind(&self, other: &Self) -> bool {
        (self.generation, self.journal.bytes) < (other.generation, other.journal.bytes)
    }

    pub(crate) fn count(&mut self, record: &Record, replaced: Option<&Record>) {
        let class = record.key.is_in_class().then_some(&mut self.class);
        for tally in class.into_iter().chain([&mut self.all]) {
            tally.add(record.line());
            if let Some(replaced) = replaced {
                tally.subtract(replaced.line());
            }
        }
    }
}

/// The length and CRC-32 of the start of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Extent {
    pub bytes: u64,
    crc: u32,
}

impl Extent {
    pub(crate) fn extend(&mut self, bytes: &[u8]) {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.crc);
        hasher.update(bytes);
        *self = Self { bytes: self.bytes + bytes.len() as u64, crc: hasher.finalize() };
    }
}

/// How many records there are, and the sum of their checksums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub records: u64,
    sum: u32,
}

impl Tally {
    pub(crate) fn add(&mut self, line: &[u8]) {
        self.records += 1;
        self.sum = self.sum.wrapping_add(line::checksum(line).unwrap_or_default());
    }

    fn subtract(&mut self, line: &[u8]) {
        self.records = self.records.saturating_sub(1);
        self.sum = self.sum.wrapping_sub(line::checksum(line).unwrap_or_default());
    }
}
