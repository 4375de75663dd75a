//! Who and what a report is about.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::progress::Filter;
use store::{Class, Student};

use super::wording;
use crate::class::{Who, register};

#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub filter: Filter,
    /// The name of the filter's list.
    pub list_name: Option<String>,
    pub among: Among,
    /// The name of that set of children, if it is not everyone.
    pub among_name: Option<String>,

    pub is_large_print: bool,
    pub zone: TimeZone,
    pub today: Date,
}

/// The children of a report on more than one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Among {
    Present(Who),
    Leavers,
}

impl Default for Among {
    fn default() -> Self {
        Self::Present(Who::Everyone)
    }
}

impl Among {
    pub(crate) fn all(class: &Class) -> Vec<Self> {
        let sets = Who::everyone_and_sets(class).into_iter().map(Self::Present);
        sets.chain(register::leavers(class).next().map(|_| Self::Leavers)).collect()
    }

    pub(crate) fn children<'a>(&'a self, class: &'a Class) -> Vec<&'a Student> {
        match self {
            Self::Present(who) => who.members(class).collect(),
            Self::Leavers => register::leavers(class).collect(),
        }
    }

    pub(crate) fn name(&self, class: &Class) -> String {
        match self {
            Self::Present(who) => who.name(class),
            Self::Leavers => t!("leavers"),
        }
    }
}

impl Scope {
    pub(crate) fn everything(today: Date, zone: TimeZone) -> Self {
        Self {
            filter: Filter::default(),
            list_name: None,
            among: Among::default(),
            among_name: None,
            is_large_print: false,
            zone,
            today,
        }
    }

    pub(crate) fn among(self, among: Among, class: &Class) -> Self {
        Self { among_name: (among != Among::default()).then(|| among.name(class)), among, ..self }
    }

    pub(super) fn in_words(&self) -> String {
        let to = wording::date(self.filter.to.unwrap_or(self.today));
        let dates = match self.filter.from {
            Some(from) => t!("report-between", from = wording::date(from), to = to),
            None => t!("report-all-dates", to = to),
        };
        let list = self.list_name.as_deref().map(|list| t!("report-of-list", list = list));
        let activity = self.filter.activity.as_deref().map(|name| t!(name));
        let only = self.filter.is_test.map(wording::only);
        Vec::from_iter([self.among_name.clone(), Some(dates), list, activity, only].into_iter().flatten())
            .join(" · ")
    }
}
