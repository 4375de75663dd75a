//! Underneath, all that is remembered is one map from a [`Key`] to its newest [`Record`].
//!
//! Each record is a checksummed line, and the same lines fill the database, the journal, backups and the class folder.
//! A [`Draft`] turns changes into them, and [`view`] turns them back into `Records`. `docs/data.md` gives the format.

mod draft;
pub mod file;
mod in_memory;
mod key;
pub mod line;
pub mod links;
pub mod lists;
pub mod media;
mod record;
pub mod returning;
mod view;

pub use self::draft::{Draft, Held};
pub use self::in_memory::InMemory;
pub use self::key::Key;
pub use self::record::Record;
pub use self::view::view;
