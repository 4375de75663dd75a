//! Which part of the class folder each record goes in, and what other staff are told. See `docs/sharing.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use lessons::{ListId, MediaId};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::kinds::{self, Holder};
use crate::merging::{Key, Record, lists};
use crate::{Change, Records};

/// Records that the same people may read. Each stream is sealed with a key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stream {
    Staff,
    Class,
    /// A child's name, settings, work and play.
    Child(Uuid),
    /// What staff alone know of a child. It is apart from `Staff`, so that erasing the child drops its key too.
    Notes(Uuid),
}

impl Stream {
    /// `None` for what stays on a computer, or comes with the keys.
    pub fn of(key: &Key) -> Option<Self> {
        if !key.travels() || is_bound_to_a_class(key) {
            return None;
        }
        Some(match (key.owner(), key.rights().readers) {
            (Some(child), Holder::Staff) => Self::Notes(child),
            (Some(child), _) => Self::Child(child),
            (None, Holder::Staff) => Self::Staff,
            (None, _) => Self::Class,
        })
    }

    pub fn child(self) -> Option<Uuid> {
        match self {
            Self::Child(child) | Self::Notes(child) => Some(child),
            Self::Staff | Self::Class => None,
        }
    }
}

/// A class's id and its erasures, which must never cross to another class.
pub fn is_bound_to_a_class(key: &Key) -> bool {
    matches!(key, Key::Erased(_)) || key == kinds::class_id::at().key()
}

/// Where the lists, sounds and pictures go. They follow the work that is set, since one child's list may name them.
pub struct Routes {
    lists: BTreeMap<ListId, BTreeSet<Stream>>,
    pub media: BTreeSet<(Stream, MediaId)>,
}

impl Routes {
    pub fn new(records: &Records) -> Self {
        let mut routes = Self { lists: BTreeMap::new(), media: BTreeSet::new() };
        for work in kinds::assignment::KIND.all(records) {
            let Some(list) = work.value.work.list() else { continue };
            // Another version of a list is stored under the first one's id.
            for id in std::iter::successors(Some(list.clone()), lists::original_of) {
                routes.lists.entry(id).or_default().insert(work.owner.map_or(Stream::Class, Stream::Child));
            }
        }
        for list in records.lists() {
            for stream in routes.of_list(&list.id) {
                let media = list.words.iter().flat_map(|word| word.media());
                routes.media.extend(media.map(|id| (stream, id.clone())));
            }
        }
        routes.media.extend(kinds::recording::KIND.all(records).map(|it| (Stream::Class, it.value)));
        routes
    }

    /// Whether a record goes by these routes, and not by [`Stream::of`].
    pub fn cover(key: &Key) -> bool {
        matches!(key, Key::List { .. } | Key::Media(..))
    }

    pub fn of_list(&self, id: &ListId) -> Vec<Stream> {
        match self.lists.get(id) {
            None => vec![Stream::Staff],
            Some(streams) if streams.contains(&Stream::Class) => vec![Stream::Class],
            Some(streams) => streams.iter().copied().collect(),
        }
    }
}

/// Something done elsewhere, which stays on the teacher's first screen until it is dismissed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// It has no name, which must be gone from every file.
    Erased {
        child: Uuid,
        picture: String,
        group: String,
    },
    Merged {
        other: Uuid,
        kept: Uuid,
    },
    /// Work that a computer had no right to send. It waits in a `file` of the data folder for a teacher's word.
    Offer {
        file: PathBuf,
        from_card_of: Option<Uuid>,
        counts: Counts,
        /// The children of the class whose records it would change.
        about: BTreeSet<Uuid>,
    },
}

/// What an offer holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub children: usize,
    pub lists: usize,
    pub attempts: usize,
    pub settings: usize,
    pub others: usize,
}

impl Counts {
    /// A child who is new to the `class` counts once, whatever they come with.
    pub fn of(offered: &[Record], class: &Records) -> Self {
        let (mut counts, mut newcomers) = (Self::default(), BTreeSet::new());
        for record in offered {
            match (&record.key, record.key.owner().filter(|owner| class.student(*owner).is_none())) {
                (_, Some(newcomer)) => _ = newcomers.insert(newcomer),
                (Key::Attempt { .. }, _) => counts.attempts += 1,
                (Key::List { .. }, _) if !record.is_removal() => counts.lists += 1,
                (Key::Setting(..), _) => counts.settings += 1,
                (Key::Media(..), _) => {}
                _ => counts.others += 1,
            }
        }
        Self { children: newcomers.len(), ..counts }
    }
}

impl News {
    pub fn all(records: &Records) -> Vec<Self> {
        kinds::staff_news::KIND.all(records).map(|news| news.value).collect()
    }

    /// An offer's file.
    pub fn offered(&self) -> Option<&PathBuf> {
        if let Self::Offer { file, .. } = self { Some(file) } else { None }
    }

    pub fn saving(&self) -> Change {
        self.slot().put(self)
    }

    pub fn removal(&self) -> Change {
        self.slot().remove()
    }

    fn slot(&self) -> kinds::Slot<Self> {
        kinds::staff_news::at(&match self {
            Self::Erased { child, .. } => format!("erased {child}"),
            Self::Merged { other, .. } => format!("merged {other}"),
            Self::Offer { file, .. } => format!("offer {}", file.display()),
        })
    }
}

impl Records {
    /// Whether it has no child and no list.
    pub fn is_bare(&self) -> bool {
        self.students().is_empty() && self.lists().is_empty()
    }
    /// A computer is staff until it joins a class with another code.
    pub fn holder(&self) -> Holder {
        kinds::holder::at().get(self).unwrap_or(Holder::Staff)
    }
}
