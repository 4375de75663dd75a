//! Reading a file from outside: a backup, or a child's export.

use std::path::Path;

use records::Records;
use records::merging::InMemory;

use crate::disk::busy::{patiently, unless_busy};
use crate::error::Result;
use crate::format::{Line, Reader, refuse_newer, salvage};

use crate::{Deadline, Error};

/// What to do with a file that is damaged or cut short, or has a record that is too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfDamaged {
    /// Change nothing, and fail with [`Error::DamagedBackup`] or [`Error::TooLong`].
    Refuse,
    /// Take every record that can be read.
    Salvage,
}

/// A file that is fit to take in.
pub struct Incoming {
    /// What it holds, apart from attempts and media.
    pub records: Records,
}

impl Incoming {
    pub fn read(file: &Path, if_damaged: IfDamaged) -> Result<Self, Error> {
        patiently(|| vet(file, if_damaged))?;
        let mut newest = InMemory::default();
        salvage(file, &mut |record| {
            if !record.is_within_limits() {
                return (if_damaged == IfDamaged::Salvage)
                    .then_some(())
                    .ok_or(Error::TooLong(file.to_owned()));
            }
            if record.key.is_in_class() {
                newest.merge(&record);
            }
            Ok(())
        })?;
        Ok(Self { records: newest.view() })
    }
}

fn vet(file: &Path, if_damaged: IfDamaged) -> Result<()> {
    if file.exists() && !file.is_file() {
        return Err(Error::NotABackup(file.to_owned()));
    }
    let header = refuse_newer(file)?;
    if Reader::reads_whole(file, &Deadline::default())? {
        return Ok(());
    }
    let (mut reader, mut readable) = (Reader::open(file, 0)?, 0);
    while let Some(line) = unless_busy(reader.next_line())?.flatten() {
        readable += u64::from(matches!(line, Line::Record(_)));
    }
    match if_damaged {
        _ if header.is_none() && readable == 0 => Err(Error::NotABackup(file.to_owned())),
        IfDamaged::Refuse => Err(Error::DamagedBackup { file: file.to_owned(), readable }),
        IfDamaged::Salvage => Ok(()),
    }
}
