//! Who and what a report is about.

use itertools::Itertools;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::progress::Filter;
use records::{Records, Student, Who, register};
use ui::wording::Named;

use super::wording;

#[derive(Clone, Debug)]
pub struct Scope {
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
pub enum Among {
    Present(Who),
    Leavers,
}

impl Default for Among {
    fn default() -> Self {
        Self::Present(Who::Everyone)
    }
}

impl Among {
    pub fn all(records: &Records) -> Vec<Self> {
        let sets = Who::everyone_and_sets(records).into_iter().map(Self::Present);
        sets.chain(register::leavers(records).next().map(|_| Self::Leavers)).collect()
    }

    pub fn children<'a>(&'a self, records: &'a Records) -> Vec<&'a Student> {
        match self {
            Self::Present(who) => who.members(records).collect(),
            Self::Leavers => register::leavers(records).collect(),
        }
    }

    pub fn name(&self, records: &Records) -> String {
        match self {
            Self::Present(who) => who.name(records),
            Self::Leavers => t!("leavers"),
        }
    }
}

impl Scope {
    pub fn everything(today: Date, zone: TimeZone) -> Self {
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

    pub fn among(self, among: Among, records: &Records) -> Self {
        Self { among_name: (among != Among::default()).then(|| among.name(records)), among, ..self }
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
        [self.among_name.clone(), Some(dates), list, activity, only].into_iter().flatten().join(" · ")
    }
}
