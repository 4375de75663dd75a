//! What Wordwren remembers: students, lists, attempts, and documents of any kind.
//!
//! A worker thread owns the [`Store`] and commits each [`Change`]. The window keeps a [`Class`], applies the
//! same change to it at once, and so never waits for the disk.
//!
//! ```
//! use wordwren_store::{Change, Store, Student};
//!
//! # let folder = tempfile::tempdir()?;
//! let (mut store, notices) = Store::open(folder.path())?;
//! assert!(notices.is_empty());
//! let mut class = store.class();
//!
//! let otter = Student::new("Otter", "🦦");
//! let changes = [Change::AddStudent(otter.clone()), Change::put("goal", "otter", Some(otter.id), &12)];
//! changes.iter().for_each(|change| class.apply(change));
//! store.commit(&changes)?;
//!
//! assert_eq!(class.get::<u32>("goal", "otter"), Some(12));
//! assert_eq!(class, store.class());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Underneath, everything is one map from a key to its newest record. Each record is a checksummed line, and
//! the same lines fill sled, the journal, backups and the class folder. `docs/data.md` gives the format.

mod backup;
mod cache;
mod change;
mod class;
mod class_folder;
mod deadline;
mod disk;
mod doubles;
mod draft;
mod error;
mod format;
mod histories;
mod lists;
mod loss;
mod media;
mod merge;
mod notice;
mod store;
#[cfg(test)]
mod tests;
mod view;

pub use backup::{Extract, IfDamaged, Restored};
pub use cache::Cache;
pub use change::{Change, StudentField};
pub use class::{Class, Document, Student};
pub use class_folder::{ClassFolder, Exchanged};
pub use deadline::Deadline;
pub use disk::replace::{replace_file, replace_file_with};
pub use error::Error;
pub use histories::{Histories, History};
pub use media::media_id;
pub use notice::Notice;
pub use store::Store;

/// A folder in the data folder for whatever can be made again. Erasing a student empties it.
pub const CACHE_FOLDER: &str = "cache";
