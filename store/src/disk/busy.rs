//! Files that another program is holding, as a virus scanner or a backup tool does. Busy is not damaged.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::Error;
use crate::error::Result;

const PATIENCE: Duration = Duration::from_secs(if cfg!(test) { 2 } else { 10 });
const PAUSE: Duration = Duration::from_millis(50);
/// A sharing violation, a lock violation, and a file that is mapped into memory.
const WINDOWS_CODES: [i32; 3] = [32, 33, 1224];

/// Only Windows lets one program keep another out of a file, so elsewhere the tests list them here.
#[cfg(test)]
pub(crate) static HELD: std::sync::Mutex<Vec<std::path::PathBuf>> = std::sync::Mutex::new(Vec::new());

pub(crate) fn is_busy(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::ResourceBusy | ErrorKind::WouldBlock)
        || (cfg!(windows) && error.raw_os_error().is_some_and(|code| WINDOWS_CODES.contains(&code)))
}

/// Does `work` again for as long as it meets a busy file, within reason.
pub(crate) fn patiently<T>(mut work: impl FnMut() -> Result<T>) -> Result<T> {
    let began = Instant::now();
    loop {
        match work() {
            Err(Error::Busy(_)) if began.elapsed() < PATIENCE => std::thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
}

/// For a caller to whom a file that cannot be read is a damaged one: `None`, unless it is only busy.
pub(crate) fn unless_busy<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error @ Error::Busy(_)) => Err(error),
        outcome => Ok(outcome.ok()),
    }
}

pub(crate) fn open(options: &OpenOptions, path: &Path) -> io::Result<File> {
    #[cfg(test)]
    if HELD.lock().is_ok_and(|held| held.iter().any(|held| held == path)) {
        return Err(ErrorKind::ResourceBusy.into());
    }
    options.open(path)
}

pub(crate) fn open_to_read(path: &Path) -> io::Result<File> {
    open(File::options().read(true), path)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let began = Instant::now();
    loop {
        match fs::rename(from, to) {
            // Windows denies access to a name that anybody has open, or to a folder with an open file in it.
            Err(error)
                if is_busy(&error) || (cfg!(windows) && error.kind() == ErrorKind::PermissionDenied) =>
            {
                if began.elapsed() > PATIENCE {
                    return Err(error);
                }
                std::thread::sleep(PAUSE);
            }
            outcome => return outcome,
        }
    }
}
