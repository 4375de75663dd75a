//! The files of the sealed folder. Each is written once, and its name says nothing about any child.

use std::fmt;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// The folder as it was a moment ago, with what has been done to it through this.
pub trait Folder<E> {
    fn names(&self) -> Vec<Name>;

    fn has(&self, name: &Name) -> bool;

    fn look(&self, name: &Name) -> Option<Look>;

    /// Whether it is known to have been there too long to be still arriving. Only staff ask.
    fn is_old(&self, _name: &Name) -> bool {
        false
    }

    /// Empty if it cannot be read, or is too long to be one of Wordwren's. An error is the whole folder's.
    fn read(&self, name: &Name) -> Result<Vec<u8>, E>;

    fn write(&mut self, name: Name, bytes: &[u8]) -> Result<Look, E>;

    /// One that will not go is tried again next time, and is sealed meanwhile.
    fn remove(&mut self, name: &Name);

    fn of_kind(&self, kind: Kind) -> Vec<Name> {
        self.names().into_iter().filter(|name| name.kind == kind).collect()
    }

    fn opened_by(&self, kind: Kind, opener: Uuid) -> Vec<Name> {
        self.of_kind(kind).into_iter().filter(|name| name.opener == opener).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// The keys that a code gives.
    Door,
    /// Records of one stream.
    Work,
    /// Records that their sender could not put in a stream, for staff.
    Parcel,
    Unfinished,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Door, Self::Work, Self::Parcel, Self::Unfinished];

    fn extension(self) -> &'static str {
        match self {
            Self::Door => "door",
            Self::Work => "work",
            Self::Parcel => "parcel",
            Self::Unfinished => "part",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Name {
    pub kind: Kind,
    /// The id of the pass or the lock that opens it.
    pub opener: Uuid,
    pub tag: Uuid,
}

impl Name {
    pub fn fresh(kind: Kind, opener: Uuid) -> Self {
        Self { kind, opener, tag: Uuid::new_v4() }
    }

    /// `None` for anything else, such as the copies that people and sync services make.
    pub fn parse(text: &str) -> Option<Self> {
        let (opener, (tag, extension)) =
            text.split_once('-').and_then(|(a, b)| Some((a, b.split_once('.')?)))?;
        let kind = Kind::ALL.into_iter().find(|kind| kind.extension() == extension)?;
        Some(Self { kind, opener: opener.parse().ok()?, tag: tag.parse().ok()? })
            .filter(|it| it.to_string() == text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}.{}", self.opener.simple(), self.tag.simple(), self.kind.extension())
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.to_string()
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or(text)
    }
}

/// Enough to tell that a file has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub bytes: u64,
    pub modified: u64,
}
