//! Format 1: checksummed lines of JSON, as `docs/data.md` describes.

pub(crate) mod packed;
mod reader;
mod writer;

pub(crate) use reader::{Line, Reader, refuse_newer, salvage};
pub(crate) use records::merging::file::{End, Header, NEWEST_VERSION, VERSION};
pub(crate) use writer::Writer;

pub(crate) const EXTENSION: &str = "wordwren";
/// It follows the other, on a file that is gzipped.
pub(crate) const PACKED: &str = "gz";
