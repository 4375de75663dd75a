//! Upgrading a class that format 1 shared, in files that anyone could read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use records::kinds;
use records::merging::Key;
use serde::Deserialize;
use serde::de::IgnoredAny;
use sharing::Mark;
use uuid::Uuid;

use super::listing;
use super::place::Place;
use crate::Store;
use crate::disk::files;
use crate::error::Result;
use crate::format::EXTENSION;

const NOTICE: &str = "This class is now sealed, in the folder \"Wordwren sealed class\". Update Wordwren to use it.\r\n\
    Please leave this file here. It stops an older Wordwren from putting the class back where pupils can read it.\r\n";

/// How far format 1's exchange had got.
#[derive(Deserialize)]
struct Progress {
    #[serde(flatten)]
    sent: Mark,
    read: BTreeMap<String, IgnoredAny>,
}

/// Its files of records, finished or not. No link is followed, since a pupil may have made it.
pub(super) fn files(place: &Place) -> Vec<PathBuf> {
    let folder = Some(place.plain()).filter(|it| it.symlink_metadata().is_ok_and(|found| found.is_dir()));
    let holds_records = |file: &PathBuf| {
        files::name_of(file).contains(&format!(".{EXTENSION}"))
            && file.symlink_metadata().is_ok_and(|it| it.is_file())
    };
    folder.iter().flat_map(|folder| files::files_under(folder)).filter(holds_records).collect()
}

/// Enough of the id that a file's name begins with to know it again.
pub(super) fn writer_of(name: &str) -> Option<u32> {
    Some(Uuid::try_parse(name.split_once('_')?.0).ok()?.as_fields().0)
}

/// Removes the readable files, and gives how many are left. A file takes their folder's name, because an older release
/// that found the folder empty would write the whole class there again.
pub(super) fn shut(place: &Place) -> usize {
    let folder = place.plain();
    let left = files(place).iter().filter(|file| fs::remove_file(file).is_err()).count();
    let is_in_the_way = || folder.symlink_metadata().is_ok_and(|found| found.is_dir());
    if left == 0 && is_in_the_way() && fs::remove_dir(&folder).is_err() {
        // It holds somebody's own files.
        let _ = fs::rename(&folder, folder.with_file_name("Other files from Wordwren class"));
    }
    if !is_in_the_way() && !folder.is_file() {
        let _ = listing::write_in(&place.sealed(), &folder, NOTICE.as_bytes());
    }
    left
}

impl Store {
    /// This computer's own names for itself, and those of the computers whose files it read. None if it never shared.
    pub(super) fn earlier_writers(&mut self) -> Result<BTreeSet<u32>> {
        let read = self.plain_progress()?.into_iter().flat_map(|progress| progress.read.into_keys());
        let own = self.scan(Key::WRITERS)?.into_iter().filter_map(|record| match record.key {
            Key::Writer(id) => Some(id.as_fields().0),
            _ => None,
        });
        Ok(read.filter_map(|name| writer_of(&name)).chain(own).collect())
    }

    pub(super) fn sent_before_sealing(&mut self) -> Result<Option<Mark>> {
        Ok(self.plain_progress()?.map(|progress| progress.sent))
    }

    fn plain_progress(&mut self) -> Result<Option<Progress>> {
        self.mending(|store| store.disk.database()?.note("class-folder"))
    }

    /// Any pupil could have written these files, so they erase nobody who is here.
    pub(super) fn take_in_readable(&mut self, files: &[PathBuf]) -> Result<()> {
        let before = self.records();
        for file in files {
            self.merge_file(file, &mut |record| match record.key {
                Key::Erased(child) if before.student(child).is_some() => None,
                _ if &record.key == kinds::class_id::at().key() => None,
                _ => Some(record),
            })?;
        }
        self.link_doubles()?;
        self.disk.finish_erasing()
    }
}
