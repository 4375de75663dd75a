//! The sealed folder, on a disk.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use sharing::sealing::MOST_BYTES;
use sharing::{Folder, Kind, Look, Name};
use uuid::Uuid;

use crate::Error;
use crate::disk::replace::Replacement;
use crate::disk::{busy, files};
use crate::error::{AtPath, Result};

/// After this long, a file that cannot be used is not just still arriving.
const ARRIVES_WITHIN: Duration = Duration::from_secs(24 * 60 * 60);

fn look_of(found: Metadata) -> Look {
    let modified = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Look { bytes: found.len(), modified: modified.unwrap_or_default().as_nanos() as u64 }
}

pub(super) struct Listing {
    folder: PathBuf,
    /// A file is looked at only when it is wanted, since each look may be a trip to a server.
    found: BTreeMap<Name, DirEntry>,
    written: BTreeMap<Name, Look>,
}

impl Listing {
    /// A folder that is not there has no files.
    pub(super) fn of(folder: &Path) -> io::Result<Self> {
        let mut found = BTreeMap::new();
        for entry in folder.is_dir().then(|| fs::read_dir(folder)).transpose()?.into_iter().flatten() {
            let entry = entry?;
            let name = entry.file_name().to_str().and_then(Name::parse);
            if let Some(name) = name.filter(|_| entry.file_type().is_ok_and(|it| it.is_file())) {
                found.insert(name, entry);
            }
        }
        Ok(Self { folder: folder.to_owned(), found, written: BTreeMap::new() })
    }

    fn path(&self, name: &Name) -> PathBuf {
        self.folder.join(name.to_string())
    }
}

impl Folder<Error> for Listing {
    fn names(&self) -> Vec<Name> {
        let new = self.written.keys().filter(|name| !self.found.contains_key(name));
        self.found.keys().chain(new).copied().collect()
    }

    fn has(&self, name: &Name) -> bool {
        self.found.contains_key(name) || self.written.contains_key(name)
    }

    fn look(&self, name: &Name) -> Option<Look> {
        self.written.get(name).copied().or_else(|| self.found.get(name)?.metadata().ok().map(look_of))
    }

    fn is_old(&self, name: &Name) -> bool {
        let age = || self.found.get(name)?.metadata().ok()?.modified().ok()?.elapsed().ok();
        age().is_some_and(|age| age > ARRIVES_WITHIN)
    }

    fn read(&self, name: &Name) -> Result<Vec<u8>> {
        let read = || {
            self.look(name).filter(|look| look.bytes < MOST_BYTES)?;
            let (file, mut bytes) = (busy::open_to_read(&self.path(name)).ok()?, Vec::new());
            file.take(MOST_BYTES).read_to_end(&mut bytes).ok().map(|_| bytes)
        };
        Ok(read().unwrap_or_default())
    }

    fn write(&mut self, name: Name, bytes: &[u8]) -> Result<Look> {
        let path = self.path(&name);
        write_in(&self.folder, &path, bytes)?;
        let look = look_of(fs::metadata(&path).reading(&path)?);
        self.written.insert(name, look);
        Ok(look)
    }

    fn remove(&mut self, name: &Name) {
        if fs::remove_file(self.path(name)).is_ok() {
            self.found.remove(name);
            self.written.remove(name);
        }
    }
}

/// By way of a name in `folder` that nobody could foresee, and so put a link under.
pub(super) fn write_in(folder: &Path, path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = folder.join(Name::fresh(Kind::Unfinished, Uuid::nil()).to_string());
    let new = Replacement::by_way_of(&unfinished, path).writing(folder)?;
    files::open_as_its_folder_is(&unfinished);
    files::remove(path)?;
    new.publish_with(bytes).writing(folder)
}
