//! Writing a whole file of records, so that it appears complete or not at all.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::{End, Header, Record, VERSION, line};
use crate::disk::files;
use crate::error::{AtPath, Result};

pub(crate) struct Writer {
    path: PathBuf,
    file: BufWriter<File>,
    /// Removes the unfinished file if the writer is dropped.
    unfinished: TempPath,
    records: u64,
}

impl Writer {
    pub(crate) fn create(path: &Path, generation: u64) -> Result<Self> {
        let unfinished = std::path::absolute(path.with_added_extension(files::UNFINISHED)).writing(path)?;
        let file = BufWriter::with_capacity(1 << 16, File::create(&unfinished).writing(path)?);
        let unfinished = TempPath::try_from_path(unfinished).writing(path)?;
        let mut writer = Self { path: path.to_owned(), file, unfinished, records: 0 };
        writer.write(&line::encode(&Header { version: VERSION, generation }))?;
        Ok(writer)
    }

    pub(crate) fn add(&mut self, record: &Record) -> Result<()> {
        self.records += 1;
        self.write(record.line())
    }

    /// Makes the file durable under its temporary name, which is returned.
    pub(crate) fn close(mut self) -> Result<Closed> {
        self.write(&line::encode(&End { records: self.records, received: false }))?;
        self.file.flush().and_then(|()| self.file.get_ref().sync_all()).writing(&self.path)?;
        Ok(Closed { path: self.path, unfinished: self.unfinished })
    }

    fn write(&mut self, line: &[u8]) -> Result<()> {
        self.file.write_all(line).writing(&self.path)
    }
}

/// A complete file that has yet to take its name.
pub(crate) struct Closed {
    path: PathBuf,
    pub unfinished: TempPath,
}

impl Closed {
    pub(crate) fn publish(self) -> Result<()> {
        fs::rename(&self.unfinished, &self.path).writing(&self.path)?;
        files::sync_parent(&self.path);
        Ok(())
    }
}
