//! Which work has been set, for whom, and for which days.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use lessons::ListId;
use serde::{Deserialize, Serialize};
use store::{Change, Class, Student};

use super::{Who, dates, homework, lists};

pub(super) const KIND: &str = "assignment";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Work {
    List(ListId),
    Activity(String),
    /// Its day is the assignment's first and last. `testing` says how long it stays open.
    Test(ListId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Assignment {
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
    pub(crate) fn list(&self) -> Option<&ListId> {
        match self {
            Self::List(id) | Self::Test(id) => Some(id),
            Self::Activity(_) => None,
        }
    }

    pub(crate) fn is_test(&self) -> bool {
        matches!(self, Self::Test(_))
    }

    pub(crate) fn name(&self, class: &Class) -> String {
        match self {
            Self::List(id) => lists::name(class, id).unwrap_or_default(),
            Self::Test(id) => t!("test-of", list = lists::name(class, id).unwrap_or_default()),
            Self::Activity(name) => crate::strings::find(name, None).unwrap_or_else(|| name.clone()),
        }
    }
}

impl Assignment {
    pub(crate) fn new(who: Who, work: Work, made: Timestamp) -> Self {
        Self { who, work, made, after: None, from: None, until: None, mode: None, stored_as: String::new() }
    }

    /// It counts as newer than all the work that there is, whatever the clock says.
    pub(crate) fn newest_in(self, class: &Class) -> Self {
        let latest = class.all::<Self>(KIND).map(|(_, it)| it.order()).max().filter(|it| *it > self.made);
        Self { after: latest.and_then(|it| it.checked_add(SignedDuration::from_millis(1)).ok()), ..self }
    }

    fn order(&self) -> Timestamp {
        self.after.unwrap_or(self.made)
    }

    /// The day by which it is listed: the later of when it begins and when it was set.
    pub(crate) fn listed_under(&self) -> Date {
        self.begins().max(day_of(self.order()))
    }

    pub(crate) fn test(who: Who, list: ListId, day: Date, made: Timestamp) -> Self {
        Self { from: Some(day), until: Some(day), ..Self::new(who, Work::Test(list), made) }
    }

    /// Setting the same work for the same children from the same day replaces the earlier assignment.
    pub(crate) fn saving(&self) -> Change {
        let what = match &self.work {
            Work::List(id) => format!("list {}", id.0),
            Work::Test(id) => format!("test {}", id.0),
            Work::Activity(name) => format!("activity {name}"),
        };
        let when = self.from.map(|from| format!(" from {from}")).unwrap_or_default();
        let owner = if let Who::Student(id) = self.who { Some(id) } else { None };
        Change::put(KIND, format!("{what} for {}{when}", self.who.key()), owner, self)
    }

    pub(crate) fn removal(&self) -> Change {
        Change::remove(KIND, &self.stored_as)
    }

    /// Whether `test` is a test of the same list, for the same children.
    pub(crate) fn is_tested_by(&self, test: &Self) -> bool {
        test.work.is_test() && (&test.who, test.work.list()) == (&self.who, self.work.list())
    }

    pub(crate) fn is_on(&self, day: Date) -> bool {
        self.from.is_none_or(|from| from <= day) && !self.has_ended(day)
    }

    pub(crate) fn has_ended(&self, day: Date) -> bool {
        self.until.is_some_and(|until| until < day)
    }

    pub(crate) fn days_in_words(&self) -> String {
        match (self.from.map(dates::write), self.until.map(dates::write)) {
            (Some(from), Some(until)) if from == until => from,
            (Some(from), Some(until)) => t!("from-until", from = from, until = until),
            (Some(from), None) => t!("from-day", from = from),
            (None, Some(until)) => t!("until-day", until = until),
            (None, None) => t!("until-removed"),
        }
    }

    /// Its first day, or the day on which it was set.
    pub(crate) fn begins(&self) -> Date {
        self.from.unwrap_or_else(|| day_of(self.made))
    }
}

fn day_of(moment: Timestamp) -> Date {
    jiff::tz::TimeZone::UTC.to_datetime(moment).date()
}

/// Newest first. Those whose list has been deleted are left out.
pub(crate) fn all(class: &Class) -> Vec<Assignment> {
    let stored = class.all(KIND).map(|(document, it)| Assignment { stored_as: document.key.clone(), ..it });
    let exists = |it: &Assignment| it.work.list().is_none_or(|id| lists::name(class, id).is_some());
    let mut all = Vec::from_iter(stored.chain(homework::work(class)).filter(exists));
    all.sort_by_key(|assignment| std::cmp::Reverse(assignment.order()));
    all
}

/// All that a student has had, has and will have, with the most lately begun first.
pub(crate) fn of(class: &Class, student: &Student) -> Vec<Assignment> {
    let mut own = all(class);
    own.retain(|assignment| assignment.who.includes(class, student));
    own.sort_by_key(|assignment| std::cmp::Reverse(assignment.listed_under()));
    own
}

/// What a student has to practise on `day`, with the most lately begun first.
pub(crate) fn current(class: &Class, student: &Student, day: Date) -> Vec<Assignment> {
    let mut current: Vec<Assignment> = Vec::new();
    for assignment in of(class, student).into_iter().filter(|it| it.is_on(day) && !it.work.is_test()) {
        if current.iter().all(|other| other.work != assignment.work) {
            current.push(assignment);
        }
    }
    current
}

pub(crate) fn lists_for(class: &Class, student: &Student, day: Date) -> Vec<ListId> {
    current(class, student, day).iter().filter_map(|assignment| assignment.work.list()).cloned().collect()
}
