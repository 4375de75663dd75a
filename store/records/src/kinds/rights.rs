//! Whom a record is for, and how far it may be taken.

use serde::{Deserialize, Serialize};

use crate::merging::{Key, Record};
use crate::{Change, StudentField};

/// What a child chooses, or Wordwren fits to them, as they play.
const OWN_SETTINGS: [&str; 3] = ["access.first-steps", "access.scan.interval", "display.look"];
/// The sections that say how a child plays, and not what they are taught.
const HOW_THEY_PLAY: [&str; 3] = ["access.", "display.", "speech."];
/// Beyond any clock. A stamp near the top of the range would be one that no teacher's change could outrank.
const LATEST_STAMP: u64 = 1 << 60;

/// From the most trusted to the least. Whatever one may do, so may those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Staff,
    /// A computer at which any child of the class signs in.
    Classroom,
    /// One child, as far as the record is their own or the whole class's.
    Child,
}

impl Holder {
    pub fn needed_to_set(setting: &str) -> Self {
        if OWN_SETTINGS.contains(&setting) {
            Self::Child
        } else if HOW_THEY_PLAY.iter().any(|section| setting.starts_with(section)) {
            Self::Classroom
        } else {
            Self::Staff
        }
    }

    /// Whether such a holder's computer saves a change at all.
    pub fn may_make(self, change: &Change) -> bool {
        match change {
            Change::Record(_) => true,
            Change::SetSetting { key, .. } => self <= Self::needed_to_set(key),
            Change::Put(key, _) => self <= key.rights().writers || key.is_kept_by_games(),
            _ => self == Self::Staff,
        }
    }

    /// Whether to believe a record from such a holder. The caller sees to it that the child whose it is is theirs.
    pub fn may_write(self, record: &Record) -> bool {
        let (key, writers) = (&record.key, record.key.rights().writers);
        let is_what_it_seems = || match key {
            Key::Document { owner: None, .. } => key.is_kept_by_games() && record.has_its_shape(),
            // Screens find a document by its key alone, so one with another child's key would stand in for theirs.
            Key::Document { kind, key, owner: Some(owner) } => {
                (key.contains(&owner.to_string()) || kind == super::quiz_score::KIND.name)
                    && record.has_its_shape()
            }
            Key::Setting(..) => record.has_its_shape(),
            _ => true,
        };
        key.travels()
            && record.is_within_limits()
            && (self == Self::Staff || self <= writers && record.stamp < LATEST_STAMP && is_what_it_seems())
    }
}

/// From the nearest to the furthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    ThisComputer,
    /// The class folder and backups.
    School,
    /// A child's export.
    NewSchool,
    /// A child's homework and its results.
    Home,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rights {
    /// The least trusted who need to read it, and to write it.
    pub readers: Holder,
    pub writers: Holder,
    pub reach: Reach,
}

impl Rights {
    pub(super) const THIS_COMPUTER: Self = Self::new(Holder::Child, Holder::Child, Reach::ThisComputer);

    pub(super) const fn new(readers: Holder, writers: Holder, reach: Reach) -> Self {
        Self { readers, writers, reach }
    }
}

impl Key {
    /// Whether games keep it for the whole class as they go. On a card's login it is that child's own copy.
    pub fn is_kept_by_games(&self) -> bool {
        self.owner().is_none() && self.rights().writers == Holder::Classroom
    }

    pub fn rights(&self) -> Rights {
        use Holder::{Child, Staff};
        match self {
            Self::Attempt { .. } => Rights::new(Child, Child, Reach::Home),
            Self::Setting(_, key) => Rights::new(Child, Holder::needed_to_set(key), Reach::Home),
            Self::Field(_, StudentField::RosterId) => Rights::new(Staff, Staff, Reach::NewSchool),
            Self::Field(..) | Self::List { .. } | Self::Media(..) => Rights::new(Child, Staff, Reach::Home),
            Self::Erased(_) => Rights::new(Child, Staff, Reach::School),
            Self::Machine(_) | Self::Writer(_) => Rights::THIS_COMPUTER,
            Self::Document { .. } => match super::declared(self) {
                Some(declared) => declared.rights,
                None => Rights::new(Staff, Staff, Reach::NewSchool),
            },
        }
    }
}
