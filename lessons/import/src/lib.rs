//! Word lists, rosters, plans and question packs, read from the bytes of the files that schools use.
//!
//! Reading gives a result and its [`Remark`]s: whatever is left out, or had to be guessed, is named with its
//! line and the reason. Only a file that cannot be read at all, or is over a limit, is an [`ImportError`].

mod columns;
mod delimited;
mod email;
mod error;
mod evidence;
mod export;
mod formats;
mod hints;
mod lists;
mod pack;
mod plan;
mod remark;
mod roster;
mod shape;
#[cfg(test)]
mod tests;
mod text;

pub use columns::{Column, Layout};
pub use delimited::guard_cell;
use delimited::{Row, read_rows};
pub use error::ImportError;
pub use export::{ExportError, export_list};
pub use hints::{Hints, Line, LineRole};
pub use lists::{Imported, ImportedList, ListSource, table::Role};
pub use pack::{PackError, SkippedRow, add_to_pack, export_pack};
pub use plan::{PlanSheet, PlannedList, read_plan};
pub use remark::{Reason, Remark};
pub use roster::{Field, Pupil, Roster, RosterSource, recognise};
pub use text::{Decoded, decode};

/// The largest file that is read, packed or unpacked.
pub const MOST_BYTES: usize = 20 * 1024 * 1024;

/// Far more than any real file, and few enough to hold in memory.
const MOST_CELLS: usize = 1_000_000;

/// Ten years of weekly lists. More than this means that a column of words was taken for their names.
const MOST_LISTS: usize = 500;
