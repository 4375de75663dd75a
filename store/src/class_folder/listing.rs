//! The files of the sealed folder. Each is written once, and its name says nothing about any child.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, DirEntry, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::sealing::MOST_BYTES;
use crate::disk::replace::Replacement;
use crate::disk::{busy, files};
use crate::error::{AtPath, Result};

/// After this long, a file that cannot be used is not just still arriving.
const ARRIVES_WITHIN: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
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
            Self::Unfinished => files::UNFINISHED,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Name {
    pub kind: Kind,
    /// The id of the pass or the lock that opens it.
    pub opener: Uuid,
    pub tag: Uuid,
}

impl Name {
    pub(super) fn fresh(kind: Kind, opener: Uuid) -> Self {
        Self { kind, opener, tag: Uuid::new_v4() }
    }

    /// `None` for anything else, such as the copies that people and sync services make.
    pub(super) fn parse(text: &str) -> Option<Self> {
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
pub(super) struct Look {
    pub bytes: u64,
    modified: u64,
}

impl From<Metadata> for Look {
    fn from(found: Metadata) -> Self {
        let modified = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self { bytes: found.len(), modified: modified.unwrap_or_default().as_nanos() as u64 }
    }
}

/// The folder as it was a moment ago, with what has been done to it through this.
pub(super) struct Listing {
    folder: PathBuf,
    /// A file is looked at only when it is wanted, since each look may be a trip to a server.
    found: BTreeMap<Name, DirEntry>,
    written: BTreeMap<Name, Look>,
}

impl Listing {
    /// A folder that is not there has no files.
    pub(super) fn of(folder: &Path) -> io::Result<Self> {
        let mut found = BTreeMap::new();
        for entry in folder.is_dir().then(|| fs::read_dir(folder)).transpose()?.into_iter().flatten() {
            let entry = entry?;
            let name = entry.file_name().to_str().and_then(Name::parse);
            if let Some(name) = name.filter(|_| entry.file_type().is_ok_and(|it| it.is_file())) {
                found.insert(name, entry);
            }
        }
        Ok(Self { folder: folder.to_owned(), found, written: BTreeMap::new() })
    }

    pub(super) fn names(&self) -> impl Iterator<Item = Name> {
        let new = self.written.keys().filter(|name| !self.found.contains_key(name));
        self.found.keys().chain(new).copied()
    }

    pub(super) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = Name> {
        self.names().filter(move |name| name.kind == kind)
    }

    pub(super) fn opened_by(&self, kind: Kind, opener: Uuid) -> Vec<Name> {
        self.of_kind(kind).filter(|name| name.opener == opener).collect()
    }

    pub(super) fn has(&self, name: &Name) -> bool {
        self.found.contains_key(name) || self.written.contains_key(name)
    }

    pub(super) fn look(&self, name: &Name) -> Option<Look> {
        self.written.get(name).copied().or_else(|| Some(self.found.get(name)?.metadata().ok()?.into()))
    }

    pub(super) fn is_old(&self, name: &Name) -> bool {
        let age = || self.found.get(name)?.metadata().ok()?.modified().ok()?.elapsed().ok();
        age().is_some_and(|age| age > ARRIVES_WITHIN)
    }

    /// Empty if it cannot be read, or is too long to be one of Wordwren's.
    pub(super) fn read(&self, name: &Name) -> Vec<u8> {
        let read = || {
            self.look(name).filter(|look| look.bytes < MOST_BYTES)?;
            let (file, mut bytes) = (busy::open_to_read(&self.path(name)).ok()?, Vec::new());
            file.take(MOST_BYTES).read_to_end(&mut bytes).ok().map(|_| bytes)
        };
        read().unwrap_or_default()
    }

    pub(super) fn write(&mut self, name: Name, bytes: &[u8]) -> Result<Look> {
        let path = self.path(&name);
        write_in(&self.folder, &path, bytes)?;
        let look = fs::metadata(&path).reading(&path)?.into();
        self.written.insert(name, look);
        Ok(look)
    }

    /// One that will not go is tried again next time, and is sealed meanwhile.
    pub(super) fn remove(&mut self, name: &Name) {
        if fs::remove_file(self.path(name)).is_ok() {
            self.found.remove(name);
            self.written.remove(name);
        }
    }

    fn path(&self, name: &Name) -> PathBuf {
        self.folder.join(name.to_string())
    }
}

/// By way of a name in `folder` that nobody could foresee, and so put a link under.
pub(super) fn write_in(folder: &Path, path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = folder.join(Name::fresh(Kind::Unfinished, Uuid::nil()).to_string());
    let new = Replacement::by_way_of(&unfinished, path).writing(folder)?;
    files::open_as_its_folder_is(&unfinished);
    files::remove(path)?;
    new.publish_with(bytes).writing(folder)
}
