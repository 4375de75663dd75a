//! Format 1: checksummed lines of JSON, as `docs/data.md` describes.

pub(crate) mod packed;
mod reader;
mod writer;

pub(crate) use reader::{Line, Reader, refuse_newer, salvage};
use serde::{Deserialize, Serialize};
pub(crate) use writer::Writer;

/// That of a file of records.
pub(crate) const VERSION: u32 = 1;
/// That of a data folder, which its seal states. Format 1 would share the records in it with nothing sealed.
pub(crate) const NEWEST_VERSION: u32 = 2;
pub(crate) const EXTENSION: &str = "wordwren";
/// It follows the other, on a file that is gzipped.
pub(crate) const PACKED: &str = "gz";

/// The first line of every file. Every later format must begin with a line that reads as this.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Header {
    #[serde(rename = "wordwren")]
    pub version: u32,
    /// How many times the journal has been written afresh. Zero in other files.
    #[serde(default)]
    pub generation: u64,
}

/// Closes a run of records: one commit in the journal, or the whole of any other file.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct End {
    #[serde(rename = "end")]
    pub records: u64,
    /// They came from the class folder, so need not be sent to it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub received: bool,
}
