//! The append-only copy. Each commit is its records and then an `End` line.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use records::merging::{Record, line};

use super::busy::{self, unless_busy};
use super::seal::Extent;
use crate::error::{AtPath, Result};
use crate::format::{End, Line, Reader};
use crate::{Deadline, Error};

/// Adds one commit after `extent`, durably or not at all.
pub(crate) fn append(path: &Path, mut extent: Extent, records: &[Record], received: bool) -> Result<Extent> {
    let mut bytes = records.iter().map(Record::line).collect::<Vec<_>>().concat();
    bytes.extend(line::encode(&End { records: records.len() as u64, received }));
    let mut file = busy::open(File::options().write(true), path).writing(path)?;
    file.seek(SeekFrom::Start(extent.bytes)).writing(path)?;
    if let Err(error) = file.write_all(&bytes).and_then(|()| file.sync_data()) {
        cut(path, extent)?;
        return Err(error).writing(path);
    }
    extent.extend(&bytes);
    Ok(extent)
}

/// Drops whatever follows `extent`.
pub(crate) fn cut(path: &Path, extent: Extent) -> Result<()> {
    let file = busy::open(File::options().write(true), path).writing(path)?;
    file.set_len(extent.bytes).and_then(|()| file.sync_data()).writing(path)
}

pub(crate) fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |found| found.len())
}

/// The extent of the file's first `most` bytes, or of as many as can be read.
pub(crate) fn measure(path: &Path, most: u64, deadline: &Deadline) -> Result<Extent> {
    let mut extent = Extent::default();
    if let Some(file) = unless_busy(busy::open_to_read(path).reading(path))? {
        let (mut file, mut buffer) = (file.take(most), vec![0; 1 << 18]);
        while let Some(read @ 1..) = unless_busy(file.read(&mut buffer).reading(path))? {
            deadline.heed()?;
            extent.extend(&buffer[..read]);
        }
    }
    Ok(extent)
}

/// One whole commit.
pub(crate) struct Commit {
    pub records: Vec<Record>,
    /// The journal up to its end.
    pub extent: Extent,
}

/// The whole commits that follow `extent`. What a crash cut short was never acknowledged, and is left out.
/// `None` if one that was finished has since been damaged.
pub(crate) fn commits_after(path: &Path, extent: Extent) -> Result<Option<Vec<Commit>>> {
    unless_busy(read_commits(path, extent))
}

fn read_commits(path: &Path, mut extent: Extent) -> Result<Vec<Commit>> {
    let mut reader = Reader::open(path, extent.bytes)?;
    let (mut commits, mut records) = (Vec::new(), Vec::new());
    while let Some(line) = reader.next_line()? {
        extent.extend(reader.bytes());
        match line {
            Line::Record(record) => records.push(record),
            Line::End(end) if end.records != records.len() as u64 => {
                return Err(Error::Damaged(path.to_owned()));
            }
            Line::End(_) => commits.push(Commit { records: std::mem::take(&mut records), extent }),
            Line::Header | Line::Damaged => {}
        }
    }
    Ok(commits)
}
