//! Writing a whole file of records, so that it appears complete or not at all.

use std::io::Write;
use std::path::Path;

use crate::disk::files;
use flate2::Compression;
use flate2::write::GzEncoder;
use records::merging::{Record, line};

use super::{End, Header, PACKED, VERSION};
use crate::disk::files::has_extension;
use crate::disk::replace::Replacement;
use crate::error::{AtPath, Result};

pub(crate) struct Writer {
    new: Replacement,
    packer: Option<GzEncoder<Vec<u8>>>,
    records: u64,
}

impl Writer {
    pub(crate) fn create(path: &Path, generation: u64) -> Result<Self> {
        let packer = has_extension(path, PACKED).then(|| GzEncoder::new(Vec::new(), Compression::default()));
        let mut writer = Self { new: Replacement::begin(path).writing(path)?, packer, records: 0 };
        files::make_private(&writer.new.unfinished);
        writer.write(&line::encode(&Header { version: VERSION, generation }))?;
        Ok(writer)
    }

    pub(crate) fn add(&mut self, record: &Record) -> Result<()> {
        self.records += 1;
        self.write(record.line())
    }

    /// Makes the file durable under its temporary name.
    pub(crate) fn close(mut self) -> Result<Closed> {
        self.write(&line::encode(&End { records: self.records, received: false }))?;
        if let Some(packer) = self.packer.take() {
            self.write(&packer.finish().writing(&self.new.path)?)?;
        }
        self.new.sync().writing(&self.new.path)?;
        Ok(Closed(self.new))
    }

    fn write(&mut self, line: &[u8]) -> Result<()> {
        let file = &mut self.new.file;
        let written = match &mut self.packer {
            Some(packer) => {
                packer.write_all(line).and_then(|()| file.write_all(&std::mem::take(packer.get_mut())))
            }
            None => file.write_all(line),
        };
        written.writing(&self.new.path)
    }
}

/// A complete file that has yet to take its name.
pub(crate) struct Closed(pub Replacement);

impl Closed {
    pub(crate) fn publish(self) -> Result<()> {
        let path = self.0.path.clone();
        self.0.publish().writing(&path)
    }
}
