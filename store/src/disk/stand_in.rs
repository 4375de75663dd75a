//! Reading a data folder that cannot be written to. sled writes even to open, so it is given a private copy.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::TempDir;

use super::{Depth, Disk, Folder, busy, files};
use crate::error::{AtPath, Result};

const PREFIX: &str = "wordwren-copy-";
/// Its releases kept pages to print, and homework that was being opened, in the temporary folder.
const LEFT_BY_FORMAT_1: [&str; 2] = ["wordwren-homework", "wordwren-report-"];
/// Locked for as long as the copy is in use.
const IN_USE: &str = "in-use";

pub(crate) struct StandIn {
    pub real: Folder,
    _in_use: File,
    _copy: TempDir,
}

impl StandIn {
    /// Drop the disk first.
    pub(crate) fn open(real: Folder, depth: Depth) -> Result<(Disk, Self)> {
        let _lock = busy::open_to_read(&real.0.join("lock")).ok().map(|lock| real.take(lock)).transpose()?;
        Self::remove_abandoned();
        let copy = tempfile::Builder::new().prefix(PREFIX).tempdir().writing(&std::env::temp_dir())?;
        files::make_private(copy.path());
        let mut in_use = File::create(copy.path().join(IN_USE)).writing(copy.path())?;
        in_use.lock().and_then(|()| in_use.write_all(b"locked")).writing(copy.path())?;
        let databases = real.generations().into_iter().map(|generation| real.database(generation));
        let parts = databases.chain([real.journal(), real.seal(), real.backups()]);
        for file in parts.flat_map(|part| files::files_under(&part)) {
            let to = copy.path().join(file.strip_prefix(&real.0).unwrap_or(&file));
            let mut from = busy::open_to_read(&file).reading(&file)?;
            // Not `fs::copy`, which would copy the permissions too.
            to.parent().map_or(Ok(()), fs::create_dir_all).writing(&to)?;
            File::create(&to).and_then(|mut to| io::copy(&mut from, &mut to)).writing(&to)?;
        }
        let mut disk = Disk::open(copy.path(), depth)?;
        // Only the copy has been mended.
        disk.notices.clear();
        Ok((disk, Self { real, _in_use: in_use, _copy: copy }))
    }

    /// A program that was killed leaves its copy behind, with children's records in it.
    pub(crate) fn remove_abandoned() {
        let is_a_copy =
            |path: &Path| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(PREFIX));
        // While it is empty, its maker has yet to lock it.
        let is_free = |file: File| file.metadata().is_ok_and(|it| it.len() > 0) && file.try_lock().is_ok();
        for copy in files::entries(&std::env::temp_dir()) {
            let is_from_format_1 =
                LEFT_BY_FORMAT_1.iter().any(|prefix| files::name_of(&copy).starts_with(prefix));
            if is_from_format_1 || is_a_copy(&copy) && File::open(copy.join(IN_USE)).is_ok_and(is_free) {
                let _ = files::remove(&copy);
            }
        }
    }
}
