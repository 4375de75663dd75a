//! Whom work or a setting is for.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::students::groups;
use crate::{Records, Student, register};

/// From the widest to the narrowest, whose settings win.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Everyone,
    /// Whoever is on this class's register on the day.
    Class(String),
    /// Whoever is in the group on the day.
    Group(String),
    Student(Uuid),
}

impl Who {
    /// Every class and then every group that has somebody in it.
    pub fn sets(records: &Records) -> Vec<Self> {
        let classes = register::classes(records).into_iter().map(|name| Self::Class(name.to_owned()));
        classes.chain(groups(records).into_iter().map(|name| Self::Group(name.to_owned()))).collect()
    }

    pub fn everyone_and_sets(records: &Records) -> Vec<Self> {
        [vec![Self::Everyone], Self::sets(records)].concat()
    }

    /// The group of this name, whatever its case, or else the class.
    pub fn set_named(records: &Records, name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let has_name = |set: &Self| set.set_name().is_some_and(|it| it.to_lowercase() == name);
        Self::sets(records).into_iter().rfind(has_name)
    }

    pub fn includes(&self, records: &Records, student: &Student) -> bool {
        match self {
            Self::Everyone => true,
            Self::Class(name) => name == register::class_of(records, student.id),
            Self::Group(group) => *group == student.group,
            Self::Student(id) => *id == student.id,
        }
    }

    /// Leavers are left out.
    pub fn members<'a>(&'a self, records: &'a Records) -> impl Iterator<Item = &'a Student> {
        register::present(records).filter(|student| self.includes(records, student))
    }

    pub fn set_name(&self) -> Option<&str> {
        match self {
            Self::Class(name) | Self::Group(name) => Some(name),
            Self::Everyone | Self::Student(_) => None,
        }
    }

    pub fn student(&self) -> Option<Uuid> {
        if let Self::Student(id) = self { Some(*id) } else { None }
    }

    /// A set of the same kind.
    pub fn renamed(&self, name: String) -> Self {
        if matches!(self, Self::Class(_)) { Self::Class(name) } else { Self::Group(name) }
    }

    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Everyone => "everyone",
            Self::Class(_) => "class",
            Self::Group(_) => "group",
            Self::Student(_) => "student",
        }
    }

    /// As it stands in a document's key.
    pub fn key(&self) -> String {
        let kind = self.kind();
        match self {
            Self::Everyone => kind.to_owned(),
            Self::Class(name) | Self::Group(name) => format!("{kind} {name}"),
            Self::Student(id) => format!("{kind} {id}"),
        }
    }
}
