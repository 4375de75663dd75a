//! How far the exchange has got. Losing this costs only one reading of the whole folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use crate::Store;
use crate::disk::files::UNFINISHED;
use crate::error::Result;
use crate::format::EXTENSION;

const NOTE: &str = "class-folder";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub folder: PathBuf,
    /// The journal of this generation has been sent as far as `sent_bytes`.
    pub generation: u64,
    pub sent_bytes: u64,
    /// The files that have been merged whole, as they then looked.
    pub read: Listing,
    /// The files that still hold an erased student.
    #[serde(default)]
    pub holding_erased: BTreeSet<String>,
}

impl Progress {
    pub(super) fn load(store: &mut Store) -> Result<Option<Self>> {
        store.mending(|store| store.disk.database()?.note(NOTE))
    }

    pub(super) fn save(&self, store: &mut Store) -> Result<()> {
        store.mending(|store| store.disk.database()?.put_note(NOTE, self))
    }
}

pub(super) type Listing = BTreeMap<String, Look>;

/// Enough to tell that a file has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Look {
    pub bytes: u64,
    modified_nanoseconds: u64,
}

impl From<Metadata> for Look {
    fn from(found: Metadata) -> Self {
        let modified = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self { bytes: found.len(), modified_nanoseconds: modified.unwrap_or_default().as_nanos() as u64 }
    }
}

/// Wordwren's files in the folder, finished or not.
pub(super) fn list(folder: &Path) -> io::Result<Listing> {
    let endings = [format!(".{EXTENSION}"), format!(".{EXTENSION}.{UNFINISHED}")];
    let mut listing = Listing::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if let (Ok(name), Ok(found)) = (entry.file_name().into_string(), fs::metadata(entry.path()))
            && found.is_file()
            && !name.starts_with('.')
            && endings.iter().any(|ending| name.ends_with(ending))
        {
            listing.insert(name, found.into());
        }
    }
    Ok(listing)
}
