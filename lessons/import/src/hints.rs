//! What a teacher can say about a file, where it could be read in two ways.

use std::collections::HashMap;

use jiff::civil::Date;

/// What is known before a file is read. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// A label such as `windows-1250`.
    pub encoding: Option<String>,
    /// What stands between the columns of a text file.
    pub separator: Option<String>,
    /// For telling which roles and enrolments have ended.
    pub today: Option<Date>,
}

/// What a line of a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LineRole {
    /// A word or phrase, or a child.
    Entry,
    /// Several words, with spaces between.
    Words,
    /// A word, and then a note that is not wanted.
    FirstWord,
    /// The name of a list, or of a group.
    Heading,
    LeftOut,
}

/// A line as it stands to be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// As in a [`Remark`](super::Remark).
    pub sheet: String,
    pub line: usize,
    pub text: String,
    pub role: LineRole,
}

/// The teacher's word on lines, by sheet and number.
pub(crate) type Settled = HashMap<(String, usize), LineRole>;
