//! The one way to replace a file: it appears whole and durable, or the old one stays.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::busy;
use super::files::{UNFINISHED, make_private, sync_parent};

/// Dropping it leaves the old file, and nothing else.
pub(crate) struct Replacement {
    pub path: PathBuf,
    pub file: BufWriter<File>,
    pub unfinished: TempPath,
}

impl Replacement {
    pub(crate) fn begin(path: &Path) -> io::Result<Self> {
        Self::by_way_of(&path.with_added_extension(UNFINISHED), path)
    }

    pub(crate) fn by_way_of(unfinished: &Path, path: &Path) -> io::Result<Self> {
        let file = BufWriter::with_capacity(1 << 16, File::create(unfinished)?);
        Ok(Self { path: path.to_owned(), file, unfinished: TempPath::try_from_path(unfinished)? })
    }

    /// Makes what has been written durable under the temporary name.
    pub(crate) fn sync(&mut self) -> io::Result<()> {
        self.file.flush().and_then(|()| self.file.get_ref().sync_all())
    }

    pub(crate) fn publish(mut self) -> io::Result<()> {
        self.sync()?;
        drop(self.file);
        busy::rename(&self.unfinished, &self.path)?;
        sync_parent(&self.path);
        Ok(())
    }

    pub(crate) fn publish_with(mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes).and_then(|()| self.publish())
    }
}

/// Writes a file that a person has named. A new one is for their login alone. A link, a pipe or a device is written through, not replaced.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_file_with(path, |file| file.write_all(bytes))
}

/// As [`replace_file`], for contents that are written as they are made. If that fails, the old file stays.
pub fn replace_file_with<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> Result<(), E>,
) -> Result<(), E> {
    let existing = path.symlink_metadata().ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        let mut file = BufWriter::new(File::create(path)?);
        write(&mut file)?;
        return Ok(file.flush()?);
    }
    // A name that none of their own files has.
    let path = std::path::absolute(path)?;
    let mut new = Replacement::by_way_of(
        &path.with_file_name(format!(".{}.{UNFINISHED}", uuid::Uuid::new_v4())),
        &path,
    )?;
    make_private(&new.unfinished);
    existing.map_or(Ok(()), |old| new.file.get_ref().set_permissions(old.permissions()))?;
    write(&mut new.file)?;
    Ok(new.publish()?)
}
