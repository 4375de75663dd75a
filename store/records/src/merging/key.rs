//! What a record is about. A key looks like a path, but never names a file.

use std::fmt;

use lessons::{ListId, MediaId};
use uuid::Uuid;

use crate::StudentField;
use crate::kinds::Reach;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Attempt {
        student: Uuid,
        id: Uuid,
    },
    Document {
        kind: String,
        key: String,
        owner: Option<Uuid>,
    },
    Erased(Uuid),
    Field(Uuid, StudentField),
    List {
        id: ListId,
        version: Uuid,
    },
    Machine(String),
    Media(MediaId, u32),
    Setting(Uuid, String),
    /// A name under which this computer wrote to a class folder that was not sealed.
    Writer(Uuid),
}

impl Key {
    /// The prefixes of everything in a `Records`. Erasures come first, and students before their settings.
    pub const CLASS_PREFIXES: [&str; 6] =
        ["erased/", "student/", "setting/", "list/", "document/", "machine/"];
    pub const LISTS: &str = "list/";
    pub const WRITERS: &str = "writer/";

    pub fn attempts_of(student: Uuid) -> String {
        format!("attempt/{student}/")
    }

    pub(crate) fn owners_of(kind: &str, key: &str) -> String {
        format!("document/{}/{}/", escape(kind), escape(key))
    }

    pub fn versions_of(list: &ListId) -> String {
        format!("list/{}/", escape(&list.0))
    }

    pub fn pieces_of(media: &MediaId) -> String {
        format!("media/{}/", escape(&media.0))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let id = |text: &str| Uuid::try_parse(text).ok();
        Some(match text.split('/').collect::<Vec<_>>()[..] {
            ["attempt", student, attempt] => Self::Attempt { student: id(student)?, id: id(attempt)? },
            ["document", kind, key, owner] => {
                let owner = if owner == "class" { None } else { Some(id(owner)?) };
                Self::Document { kind: unescape(kind), key: unescape(key), owner }
            }
            ["erased", student] => Self::Erased(id(student)?),
            ["list", list, version] => Self::List { id: ListId(unescape(list)), version: id(version)? },
            ["machine", key] => Self::Machine(unescape(key)),
            ["media", media, piece] => Self::Media(MediaId(unescape(media)), piece.parse().ok()?),
            ["setting", student, key] => Self::Setting(id(student)?, unescape(key)),
            ["student", student, name] => {
                let field = StudentField::ALL.into_iter().find(|field| field.stored_name() == name)?;
                Self::Field(id(student)?, field)
            }
            ["writer", writer] => Self::Writer(id(writer)?),
            _ => return None,
        })
    }

    /// The student with whom this record is erased and exported.
    pub fn owner(&self) -> Option<Uuid> {
        match self {
            Self::Attempt { student, .. } | Self::Field(student, _) | Self::Setting(student, _) => {
                Some(*student)
            }
            Self::Document { owner, .. } => *owner,
            Self::Erased(_) | Self::List { .. } | Self::Machine(_) | Self::Media(..) | Self::Writer(_) => {
                None
            }
        }
    }

    /// Whether it may go to, or come from, another computer.
    pub fn travels(&self) -> bool {
        self.rights().reach > Reach::ThisComputer
    }

    /// Whether it falls under one of [`Self::CLASS_PREFIXES`].
    pub fn is_in_class(&self) -> bool {
        !matches!(self, Self::Attempt { .. } | Self::Media(..) | Self::Writer(_))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Attempt { student, id } => write!(f, "{}{id}", Self::attempts_of(*student)),
            Self::Document { kind, key, owner: Some(owner) } => {
                write!(f, "{}{owner}", Self::owners_of(kind, key))
            }
            Self::Document { kind, key, owner: None } => write!(f, "{}class", Self::owners_of(kind, key)),
            Self::Erased(student) => write!(f, "erased/{student}"),
            Self::Field(student, field) => write!(f, "student/{student}/{}", field.stored_name()),
            Self::List { id, version } => write!(f, "{}{version}", Self::versions_of(id)),
            Self::Machine(key) => write!(f, "machine/{}", escape(key)),
            Self::Media(id, piece) => write!(f, "{}{piece:06}", Self::pieces_of(id)),
            Self::Setting(student, key) => write!(f, "setting/{student}/{}", escape(key)),
            Self::Writer(writer) => write!(f, "writer/{writer}"),
        }
    }
}

fn escape(part: &str) -> String {
    part.replace('%', "%25").replace('/', "%2F")
}

fn unescape(part: &str) -> String {
    part.replace("%2F", "/").replace("%25", "%")
}
