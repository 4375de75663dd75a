//! What can go wrong, in words for a teacher.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::disk::busy::is_busy;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Wordwren is already open and using {}. Close the other copy, then try again.", .0.display())]
    InUse(PathBuf),
    #[error("Wordwren may not write to {}. Allow writing there, or use another folder.", .0.display())]
    Unwritable(PathBuf),
    #[error("The disk that holds {} is full. Free some space on it.", .0.display())]
    DiskFull(PathBuf),
    #[error("Another program, such as a virus scanner or a backup tool, is holding {}. Nothing is damaged. Try again in a moment.", .0.display())]
    Busy(PathBuf),
    #[error("This computer's clock is set before 1970. Put the date right, then try again.")]
    ClockWrong,
    #[error("Some records are lost, so {} has been left as it is: it may hold them. Restore it, or save under a new name.", .0.display())]
    OlderBackupKept(PathBuf),
    #[error("{} comes from a newer Wordwren, and has been left untouched. Update Wordwren to use it.", .0.display())]
    NewerFormat(PathBuf),
    #[error("The database in {} is damaged. Check the data, or open Wordwren again, to mend it.", .0.display())]
    Damaged(PathBuf),
    #[error("{} is not a Wordwren backup. Choose a file that Wordwren saved.", .0.display())]
    NotABackup(PathBuf),
    #[error("The backup {} is damaged or cut short, so nothing was restored. Records that can still be read: {readable}.", file.display())]
    DamagedBackup { file: PathBuf, readable: u64 },
    #[error("{} holds a name or other record that is far longer than any that Wordwren writes, so nothing was taken from it.", .0.display())]
    TooLong(PathBuf),
    #[error("{} is not an ordinary file. Give a file name to save under.", .0.display())]
    NotAFile(PathBuf),
    #[error("{} is inside Wordwren's data folder. Choose a place outside it.", .0.display())]
    InDataFolder(PathBuf),
    #[error("That folder holds Wordwren's data folder, {}, which must not be shared. Choose another.", .0.display())]
    HoldsDataFolder(PathBuf),
    #[error("The name of {} has characters that Wordwren cannot keep. Rename it, or choose another.", .0.display())]
    NotText(PathBuf),
    #[error("The class folder {} cannot be reached. Work is saved on this computer, and will be shared when the folder is back.", .0.display())]
    FolderAway(PathBuf),
    #[error(
        "The class folder has been named for this whole computer, so only its administrator can change it."
    )]
    FolderNamed,
    #[error("This class is not shared, so it has no codes. Choose a class folder first.")]
    NotShared,
    #[error(transparent)]
    Sharing(#[from] sharing::Refusal),
    #[error(
        "Wordwren may not write in {}. If another login made that folder, delete it. Nothing is lost, since it is written again.", .0.display()
    )]
    SealedFolderShut(PathBuf),
    #[error(
        "That backup is of another class, and classes are never mixed. To move a child, export them from that class and restore the export."
    )]
    BackupOfAnotherClass,
    #[error(
        "That can be done only on a staff computer. This one has joined the class with the classroom code or a child's card."
    )]
    StaffOnly,
    #[error("That child is no longer in the class.")]
    NoSuchStudent,
    #[error("Wordwren is closing.")]
    Closed,
    #[error("Wordwren could not read {}: {source}.", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("Wordwren could not write to {}: {source}.", path.display())]
    Io { path: PathBuf, source: io::Error },
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Gives an I/O failure its path and its plain cause.
pub(crate) trait AtPath<T> {
    fn writing(self, path: &Path) -> Result<T>;
    fn reading(self, path: &Path) -> Result<T>;
}

impl<T> AtPath<T> for io::Result<T> {
    fn writing(self, path: &Path) -> Result<T> {
        self.map_err(|source| Error::from_writing(source, path))
    }

    fn reading(self, path: &Path) -> Result<T> {
        self.map_err(|source| match is_busy(&source) {
            true => Error::Busy(path.to_owned()),
            false => Error::Unreadable { path: path.to_owned(), source },
        })
    }
}

impl Error {
    pub(crate) fn from_writing(source: io::Error, path: &Path) -> Self {
        let path = path.to_owned();
        match source.kind() {
            _ if is_busy(&source) => Self::Busy(path),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::DiskFull(path)
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Unwritable(path),
            _ => Self::Io { path, source },
        }
    }
}
