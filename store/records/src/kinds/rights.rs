//! Whom a record is for, and how far it may be taken.

use crate::StudentField;
use crate::merging::Key;

/// From the most trusted to the least. Whatever one may do, so may those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Staff,
    /// A computer at which any child of the class signs in.
    Classroom,
    /// One child, as far as the record is their own or the whole class's.
    Child,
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
    pub fn rights(&self) -> Rights {
        use Holder::{Child, Staff};
        match self {
            Self::Attempt { .. } | Self::Setting(..) => Rights::new(Child, Child, Reach::Home),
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
