//! Keeps the records on disk: in sled and a journal, in backups, and in a class folder that computers share.
//!
//! ```
//! use records::{Change, Student};
//! use wordwren_store::Store;
//!
//! # let folder = tempfile::tempdir()?;
//! let (mut store, notices) = Store::open(folder.path())?;
//! assert!(notices.is_empty());
//! store.commit(&[Change::AddStudent(Student::new("Otter", "🦦"))])?;
//! assert_eq!(store.records().students()[0].name, "Otter");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backup;
mod cache;
mod class_folder;
mod deadline;
mod disk;
mod doubles;
mod error;
mod format;
pub mod memory;
mod merge;
mod store;
mod stored_attempts;
#[cfg(test)]
mod tests;

pub use backup::{IfDamaged, Incoming, Restored};
pub use cache::Cache;
pub use class_folder::{ClassFolder, Codes, Finding, Visit};
pub use deadline::Deadline;
pub use disk::replace::{replace_file, replace_file_with};
pub use error::Error;
pub use sharing::{Bearer, FOLDER_NAME as CLASS_FOLDER_NAME, Refusal};
pub use store::Store;
pub use stored_attempts::{ChildsAttempts, StoredAttempts};

/// A folder in the data folder for whatever can be made again. Erasing a student empties it.
pub const CACHE_FOLDER: &str = "cache";

/// Where pages wait for the browser to print them. Opening the store empties it.
pub fn printing_folder(data_folder: &std::path::Path) -> std::path::PathBuf {
    data_folder.join(CACHE_FOLDER).join("printing")
}
