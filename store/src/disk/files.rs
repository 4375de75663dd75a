//! The data folder: where each file lives, who may read it, and who has it open.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::busy;
use crate::Error;
use crate::error::{AtPath, Result};
use crate::format::{EXTENSION, PACKED};

/// The extension of a file that is still being written.
pub(crate) const UNFINISHED: &str = "part";
const DATABASE_PREFIX: &str = "sled-";
/// Long enough for a copy that is closing, or a short command, to let go.
const LOCK_PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug)]
pub(crate) struct Folder(pub PathBuf);

impl Folder {
    pub(crate) fn journal(&self) -> PathBuf {
        self.0.join("journal").with_extension(EXTENSION)
    }

    pub(crate) fn seal(&self) -> PathBuf {
        self.0.join("seal")
    }

    pub(crate) fn database(&self, generation: u64) -> PathBuf {
        self.0.join(format!("{DATABASE_PREFIX}{generation}"))
    }

    /// A copy of sled's main file, taken before sled could discard what follows any damage in it.
    pub(crate) fn unopened_database(&self) -> PathBuf {
        self.0.join("sled-unopened")
    }

    /// What a damaged database still gave, before it was closed.
    pub(crate) fn rescued(&self) -> PathBuf {
        self.0.join("sled-rescued")
    }

    pub(crate) fn backups(&self) -> PathBuf {
        self.0.join("backups")
    }

    /// Oldest first.
    pub(crate) fn backup_files(&self) -> Vec<PathBuf> {
        entries(&self.backups()).into_iter().filter(|path| stem_of(path).is_some()).collect()
    }

    pub(crate) fn cache(&self) -> PathBuf {
        self.0.join(crate::CACHE_FOLDER)
    }

    pub(crate) fn set_aside(&self) -> PathBuf {
        self.0.join("set-aside")
    }

    /// Parcels that the staff of a class have yet to take in.
    pub(crate) fn outbox(&self, class: uuid::Uuid) -> PathBuf {
        self.0.join("outbox").join(class.to_string())
    }

    /// Work from other computers that waits for a teacher's word.
    pub(crate) fn offers(&self) -> PathBuf {
        self.0.join("offers")
    }

    /// The generation of each database present.
    pub(crate) fn generations(&self) -> Vec<u64> {
        let generation = |path: &PathBuf| name_of(path).strip_prefix(DATABASE_PREFIX)?.parse().ok();
        entries(&self.0).iter().filter_map(generation).collect()
    }

    /// Whether records have ever been kept here.
    pub(crate) fn is_used(&self) -> bool {
        [self.seal(), self.journal(), self.backups()].iter().any(|path| path.exists())
            || !self.generations().is_empty()
    }

    /// Creates the folder if need be, makes it private, and keeps other copies of the app out of it.
    pub(crate) fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.0).writing(&self.0)?;
        let lock = File::create(self.0.join("lock")).writing(&self.0)?;
        make_private(&self.0);
        self.take(lock)
    }

    pub(super) fn take(&self, lock: File) -> Result<File> {
        let began = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::Error(error)) => return Err(error).writing(&self.0),
                Err(_) if began.elapsed() > LOCK_PATIENCE => return Err(Error::InUse(self.0.clone())),
                Err(_) => std::thread::sleep(Duration::from_millis(10)),
            }
        }
    }

    /// A fresh place among the set-aside files for a damaged one.
    pub(crate) fn place_aside(&self, damaged: &Path) -> Result<PathBuf> {
        let folder = self.set_aside();
        fs::create_dir_all(&folder).writing(&folder)?;
        let now = Timestamp::now().strftime("%Y-%m-%d-%H%M%S%.3f");
        Ok(folder.join(format!("{now}-{}", name_of(damaged))))
    }

    /// Moves a damaged file or folder out of the way, if it is there at all.
    pub(crate) fn move_aside(&self, damaged: &Path) -> Result<Option<PathBuf>> {
        if !damaged.exists() {
            return Ok(None);
        }
        let place = self.place_aside(damaged)?;
        busy::rename(damaged, &place).writing(&place)?;
        Ok(Some(place))
    }

    /// Removes earlier databases, and whatever an interrupted run left half made.
    pub(crate) fn tidy(&self, generation: u64) -> Result<()> {
        let others = self.generations().into_iter().filter(|other| *other != generation);
        let unfinished = [self.backups(), self.set_aside()].into_iter().flat_map(|folder| entries(&folder));
        (others.map(|other| self.database(other)))
            .chain(unfinished.filter(|path| {
                has_extension(path, UNFINISHED) && stem_of(&path.with_extension("")).is_some()
            }))
            .chain([
                self.unopened_database(),
                self.rescued(),
                self.rescued().with_added_extension(UNFINISHED),
                self.journal().with_added_extension(UNFINISHED),
            ])
            .try_for_each(|path| match remove(&path) {
                // It can go next time.
                Err(Error::Busy(_)) => Ok(()),
                outcome => outcome,
            })
    }
}

/// What a folder holds, in order of name; nothing if it cannot be read.
pub(crate) fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|e| e.path()).collect();
    paths.sort();
    paths
}

/// A file itself, or every file at any depth in a folder.
pub(crate) fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_dir() => entries(path).iter().flat_map(|entry| files_under(entry)).collect(),
        Ok(_) => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

pub(crate) fn name_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// The name of a file of records, packed or not, without its ending.
pub(crate) fn stem_of(path: &Path) -> Option<&str> {
    let name = name_of(path);
    name.strip_suffix(&format!(".{PACKED}")).unwrap_or(name).strip_suffix(&format!(".{EXTENSION}"))
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

/// Removes a file or folder, if it is there.
pub(crate) fn remove(path: &Path) -> Result<()> {
    let removal = fs::symlink_metadata(path)
        .and_then(|found| if found.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) });
    match removal {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other.writing(path),
    }
}

/// Makes a new name durable. Windows and some network drives cannot, and order their renames themselves.
pub(crate) fn sync_parent(path: &Path) {
    if let Some(Err(error)) = path.parent().map(|parent| File::open(parent)?.sync_all()) {
        tracing::debug!("could not sync the folder of {}: {error}", path.display());
    }
}

/// Lets in the logins that its folder lets in, whatever this one's umask. Windows does so by itself. Only the owner
/// writes to a file.
pub(crate) fn open_as_its_folder_is(path: &Path) {
    #[cfg(unix)]
    if let Some(Ok(folder)) = path.parent().map(fs::metadata) {
        use std::os::unix::fs::PermissionsExt;
        let mode = folder.permissions().mode() & if path.is_dir() { 0o3777 } else { 0o644 };
        // A network drive may have no modes.
        let _ = fs::set_permissions(path, fs::Permissions::from_mode(mode | 0o600));
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// On Windows a user's own folders are private already.
pub(crate) fn make_private(path: &Path) {
    #[cfg(unix)]
    let outcome: io::Result<()> = fs::metadata(path).and_then(|found| {
        use std::os::unix::fs::PermissionsExt;
        fs::set_permissions(path, fs::Permissions::from_mode(found.permissions().mode() & 0o700))
    });
    #[cfg(not(unix))]
    let outcome: io::Result<()> = Ok(());
    if let Err(error) = outcome {
        tracing::warn!("could not make {} private: {error}", path.display());
    }
}
