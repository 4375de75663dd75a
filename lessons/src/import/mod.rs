//! Word lists and rosters, read from the files that schools use.

mod delimited;
mod error;
mod text;

pub use delimited::{Row, guard_cell, read_rows};
pub use error::ImportError;
pub use text::{Decoded, decode};

/// The largest file that is read, packed or unpacked.
pub const MOST_BYTES: usize = 20 * 1024 * 1024;

/// Far more than any real file, and few enough to hold in memory.
const MOST_CELLS: usize = 1_000_000;
