//! Which part of a child's work a report is about.

use jiff::civil::Date;

use crate::ListId;
use crate::task::ACTIVITY;

/// A list that the child has been set.
#[derive(Clone, Debug)]
pub struct Work {
    pub list: ListId,
    pub name: String,
    pub words: Vec<String>,
    pub due: Option<Date>,
}

/// The default lets everything through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// The first local day.
    pub from: Option<Date>,
    /// The last local day.
    pub to: Option<Date>,
    /// Only spelling is done from a list, so this leaves the other activities out.
    pub list: Option<ListId>,
    pub activity: Option<String>,
    /// Only tests, or only practice.
    pub is_test: Option<bool>,
}

impl Filter {
    pub fn admits_day(&self, day: Date) -> bool {
        self.from.is_none_or(|from| day >= from) && self.to.is_none_or(|to| day <= to)
    }

    pub(super) fn admits(&self, activity: &str, list: Option<&str>, is_test: bool, day: Date) -> bool {
        self.admits_day(day)
            && self.activity.as_ref().is_none_or(|wanted| wanted == activity)
            && self.list.as_ref().is_none_or(|wanted| list == Some(&wanted.0))
            && self.is_test.is_none_or(|wanted| wanted == is_test)
    }

    /// Whether a test of this list, set for this day, belongs in the report.
    pub fn admits_test(&self, list: &ListId, day: Date) -> bool {
        self.admits(ACTIVITY, Some(&list.0), true, day)
    }

    pub(super) fn admits_work(&self, work: &Work) -> bool {
        self.list.as_ref().is_none_or(|list| *list == work.list)
            && self.activity.as_deref().is_none_or(|activity| activity == ACTIVITY)
    }
}
