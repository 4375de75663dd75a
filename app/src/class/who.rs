//! Whom work or a setting is for.

use serde::{Deserialize, Serialize};
use store::{Class, Student};
use uuid::Uuid;

use super::{groups, register, spoken_name};

/// From the widest to the narrowest, whose settings win.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Who {
    Everyone,
    /// Whoever is on this class's register on the day.
    Class(String),
    /// Whoever is in the group on the day.
    Group(String),
    Student(Uuid),
}

impl Who {
    /// Every class and then every group that has somebody in it.
    pub(crate) fn sets(class: &Class) -> Vec<Self> {
        let classes = register::classes(class).into_iter().map(|name| Self::Class(name.to_owned()));
        classes.chain(groups(class).into_iter().map(|name| Self::Group(name.to_owned()))).collect()
    }

    pub(crate) fn everyone_and_sets(class: &Class) -> Vec<Self> {
        [vec![Self::Everyone], Self::sets(class)].concat()
    }

    /// The group of this name, whatever its case, or else the class.
    pub(crate) fn set_named(class: &Class, name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        Self::sets(class).into_iter().rfind(|set| set.short_name(class).to_lowercase() == name)
    }

    pub(crate) fn includes(&self, class: &Class, student: &Student) -> bool {
        match self {
            Self::Everyone => true,
            Self::Class(name) => name == register::class_of(class, student.id),
            Self::Group(group) => *group == student.group,
            Self::Student(id) => *id == student.id,
        }
    }

    /// Leavers are left out.
    pub(crate) fn members<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Student> {
        register::present(class).filter(|student| self.includes(class, student))
    }

    pub(crate) fn name(&self, class: &Class) -> String {
        let (kind, name) = match self {
            Self::Class(name) => (t!("class"), name),
            Self::Group(name) => (t!("group"), name),
            _ => return self.short_name(class),
        };
        let says_its_kind = name.to_lowercase().contains(&kind.to_lowercase());
        if says_its_kind { name.clone() } else { format!("{kind} {name}") }
    }

    pub(crate) fn short_name(&self, class: &Class) -> String {
        match self {
            Self::Everyone => t!("everyone"),
            Self::Class(name) | Self::Group(name) => name.clone(),
            Self::Student(id) => class.student(*id).map(|it| spoken_name(class, it)).unwrap_or_default(),
        }
    }

    /// A set of the same kind.
    pub(crate) fn renamed(&self, name: String) -> Self {
        if matches!(self, Self::Class(_)) { Self::Class(name) } else { Self::Group(name) }
    }

    /// As it stands in a document's key.
    pub(super) fn key(&self) -> String {
        match self {
            Self::Everyone => "everyone".to_owned(),
            Self::Class(name) => format!("class {name}"),
            Self::Group(name) => format!("group {name}"),
            Self::Student(id) => format!("student {id}"),
        }
    }
}
