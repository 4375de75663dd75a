//! Which work has been set, for whom, and for which days.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use lessons::ListId;
use serde::{Deserialize, Serialize};

use crate::{Change, Records, Student, Who, homework, kinds, lists};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    List(ListId),
    Activity(String),
    /// Its day is the assignment's first and last. `testing` says how long it stays open.
    Test(ListId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub who: Who,
    pub work: Work,
    pub made: Timestamp,
    /// Just after the latest work that there was then, if by the clock that was later still.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<Timestamp>,
    /// The first and last days, where it has them.
    #[serde(default)]
    pub from: Option<Date>,
    #[serde(default)]
    pub until: Option<Date>,
    /// How the list is to be worked, where that is not each child's usual way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// The key that it was read from.
    #[serde(skip)]
    pub stored_as: String,
}

impl Work {
    pub fn list(&self) -> Option<&ListId> {
        match self {
            Self::List(id) | Self::Test(id) => Some(id),
            Self::Activity(_) => None,
        }
    }

    pub fn is_test(&self) -> bool {
        matches!(self, Self::Test(_))
    }
}

impl Assignment {
    pub fn new(who: Who, work: Work, made: Timestamp) -> Self {
        Self { who, work, made, after: None, from: None, until: None, mode: None, stored_as: String::new() }
    }

    /// It counts as newer than all the work that there is, whatever the clock says.
    pub fn newest_in(self, records: &Records) -> Self {
        let all = kinds::assignment::KIND.all(records);
        let latest = all.map(|it| it.value.order()).max().filter(|it| *it > self.made);
        Self { after: latest.and_then(|it| it.checked_add(SignedDuration::from_millis(1)).ok()), ..self }
    }

    fn order(&self) -> Timestamp {
        self.after.unwrap_or(self.made)
    }

    /// The day by which it is listed: the later of when it begins and when it was set.
    pub fn listed_under(&self) -> Date {
        self.begins().max(day_of(self.order()))
    }

    pub fn test(who: Who, list: ListId, day: Date, made: Timestamp) -> Self {
        Self { from: Some(day), until: Some(day), ..Self::new(who, Work::Test(list), made) }
    }

    /// Setting the same work for the same children from the same day replaces the earlier assignment.
    pub fn saving(&self) -> Change {
        let what = match &self.work {
            Work::List(id) => format!("list {}", id.0),
            Work::Test(id) => format!("test {}", id.0),
            Work::Activity(name) => format!("activity {name}"),
        };
        let when = self.from.map(|from| format!(" from {from}")).unwrap_or_default();
        kinds::assignment::at(&format!("{what} for {}{when}", self.who.key()), &self.who).put(self)
    }

    pub fn removal(&self) -> Change {
        kinds::assignment::at(&self.stored_as, &self.who).remove()
    }

    /// Whether `test` is a test of the same list, for the same children.
    pub fn is_tested_by(&self, test: &Self) -> bool {
        test.work.is_test() && (&test.who, test.work.list()) == (&self.who, self.work.list())
    }

    pub fn is_on(&self, day: Date) -> bool {
        self.from.is_none_or(|from| from <= day) && !self.has_ended(day)
    }

    pub fn has_ended(&self, day: Date) -> bool {
        self.until.is_some_and(|until| until < day)
    }

    /// Its first day, or the day on which it was set.
    pub fn begins(&self) -> Date {
        self.from.unwrap_or_else(|| day_of(self.made))
    }
}

fn day_of(moment: Timestamp) -> Date {
    jiff::tz::TimeZone::UTC.to_datetime(moment).date()
}

/// Newest first. Those whose list has been deleted are left out.
pub fn all(records: &Records) -> Vec<Assignment> {
    let stored = kinds::assignment::KIND.all(records);
    let stored = stored.map(|it| Assignment { stored_as: it.key.to_owned(), ..it.value });
    let exists = |it: &Assignment| it.work.list().is_none_or(|id| lists::name(records, id).is_some());
    let all = stored.chain(homework::work(records)).filter(exists);
    all.sorted_by_key(|assignment| Reverse(assignment.order())).collect()
}

/// All that a student has had, has and will have, with the most lately begun first.
pub fn of(records: &Records, student: &Student) -> Vec<Assignment> {
    let own = all(records).into_iter().filter(|assignment| assignment.who.includes(records, student));
    own.sorted_by_key(|assignment| Reverse(assignment.listed_under())).collect()
}

/// What a student has to practise on `day`, with the most lately begun first.
pub fn current(records: &Records, student: &Student, day: Date) -> Vec<Assignment> {
    let has_left = crate::register::left_on(records, student.id).is_some_and(|left| left <= day);
    let current =
        of(records, student).into_iter().filter(|it| it.is_on(day) && !it.work.is_test() && !has_left);
    current.unique_by(|assignment| assignment.work.clone()).collect()
}

pub fn lists_for(records: &Records, student: &Student, day: Date) -> Vec<ListId> {
    current(records, student, day).iter().filter_map(|assignment| assignment.work.list()).cloned().collect()
}
