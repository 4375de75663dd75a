//! What reports have worked out, kept so that the next need not. Losing any of it costs only time.

use std::fs;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::disk::{Folder, files};

/// It holds only what this program file has made, since another build might count attempts differently.
#[derive(Debug)]
pub struct Cache {
    /// Only the store makes it. So once an erasure has removed it, a report still under way can keep nothing.
    folder: Option<PathBuf>,
}

impl Cache {
    /// Each `generation` of the journal starts afresh, since an older release may have erased a child and left the cache.
    pub(crate) fn open(data: &Folder, generation: u64) -> Self {
        let open = || {
            let program = std::env::current_exe().and_then(fs::metadata).ok()?;
            let built = program.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos();
            let all = data.cache().join("reports");
            let own = all.join(format!("{generation}-{:x}-{built:x}", program.len()));
            for old in files::entries(&all).iter().filter(|other| **other != own) {
                _ = files::remove(old);
            }
            fs::create_dir_all(&own).ok().map(|()| own)
        };
        Self { folder: open() }
    }

    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let bytes = fs::read(self.folder.as_ref()?.join(name)).ok()?;
        let (value, checksum) = bytes.split_last_chunk()?;
        (crc32fast::hash(value).to_le_bytes() == *checksum).then(|| postcard::from_bytes(value).ok())?
    }

    /// `name` is a file's. If the disk refuses, nothing is kept.
    pub fn keep(&self, name: &str, value: &impl Serialize) {
        let Some((folder, mut bytes)) = self.folder.as_ref().zip(postcard::to_allocvec(value).ok()) else {
            return;
        };
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        // A file that is cut short, or written by two at once, fails its checksum.
        if let Err(error) = fs::write(folder.join(name), bytes) {
            tracing::debug!("{name} was not cached: {error}");
        }
    }
}
