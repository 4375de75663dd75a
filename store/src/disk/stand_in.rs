//! Reading a data folder that cannot be written to. sled writes even to open, so it is given a private copy.

use std::fs::{self, File};
use std::io;

use tempfile::TempDir;

use super::{Depth, Disk, Folder, busy, files};
use crate::error::{AtPath, Result};

pub(crate) struct StandIn {
    pub real: Folder,
    _copy: TempDir,
}

impl StandIn {
    /// Drop the disk first.
    pub(crate) fn open(real: Folder, depth: Depth) -> Result<(Disk, Self)> {
        let _lock = busy::open_to_read(&real.0.join("lock")).ok().map(|lock| real.take(lock)).transpose()?;
        let copy = tempfile::Builder::new().prefix("wordwren-").tempdir().writing(&std::env::temp_dir())?;
        files::make_private(copy.path());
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
        Ok((disk, Self { real, _copy: copy }))
    }
}
