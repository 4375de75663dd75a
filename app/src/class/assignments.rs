//! Which work has been set, for whom, and for which days.

use jiff::Timestamp;
use jiff::civil::Date;
use lessons::ListId;
use serde::{Deserialize, Serialize};
use store::{Change, Class, Student};
use uuid::Uuid;

const KIND: &str = "assignment";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Who {
    Student(Uuid),
    /// Whoever is in the group on the day.
    Group(String),
    Everyone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Work {
    List(ListId),
    Activity(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Assignment {
    pub who: Who,
    pub work: Work,
    pub made: Timestamp,
    /// The first and last days, where it has them.
    #[serde(default)]
    pub from: Option<Date>,
    #[serde(default)]
    pub until: Option<Date>,
}

impl Who {
    pub(crate) fn includes(&self, student: &Student) -> bool {
        match self {
            Self::Student(id) => *id == student.id,
            Self::Group(group) => *group == student.group,
            Self::Everyone => true,
        }
    }
}

impl Assignment {
    pub(crate) fn new(who: Who, work: Work, made: Timestamp) -> Self {
        Self { who, work, made, from: None, until: None }
    }

    /// Setting the same work for the same children again replaces the earlier assignment.
    pub(crate) fn key(&self) -> String {
        let who = match &self.who {
            Who::Student(id) => format!("student {id}"),
            Who::Group(group) => format!("group {group}"),
            Who::Everyone => "everyone".to_owned(),
        };
        match &self.work {
            Work::List(id) => format!("list {} for {who}", id.0),
            Work::Activity(name) => format!("activity {name} for {who}"),
        }
    }

    pub(crate) fn saving(&self) -> Change {
        let owner = if let Who::Student(id) = self.who { Some(id) } else { None };
        Change::put(KIND, self.key(), owner, self)
    }

    pub(crate) fn is_on(&self, day: Date) -> bool {
        self.from.is_none_or(|from| from <= day) && self.until.is_none_or(|until| day <= until)
    }
}

pub(crate) fn removal(key: &str) -> Change {
    Change::remove(KIND, key)
}

/// Newest first. Those whose list has been deleted are left out.
pub(crate) fn all(class: &Class) -> Vec<Assignment> {
    let exists = |assignment: &Assignment| match &assignment.work {
        Work::List(id) => super::lists::name(class, id).is_some(),
        Work::Activity(_) => true,
    };
    let mut all: Vec<Assignment> = class.all(KIND).map(|(_, assignment)| assignment).filter(exists).collect();
    all.sort_by_key(|assignment| std::cmp::Reverse(assignment.made));
    all
}

/// What a student has on `day`, with the most lately begun first.
pub(crate) fn work_for(class: &Class, student: &Student, day: Date) -> Vec<Work> {
    let mut current = all(class);
    current.retain(|assignment| assignment.who.includes(student) && assignment.is_on(day));
    let made_on = |assignment: &Assignment| jiff::tz::TimeZone::UTC.to_datetime(assignment.made).date();
    current.sort_by_key(|assignment| {
        std::cmp::Reverse(assignment.from.unwrap_or(Date::MIN).max(made_on(assignment)))
    });
    let mut work = Vec::new();
    for assignment in current {
        if !work.contains(&assignment.work) {
            work.push(assignment.work);
        }
    }
    work
}

pub(crate) fn lists_for(class: &Class, student: &Student, day: Date) -> Vec<ListId> {
    let list = |work| if let Work::List(id) = work { Some(id) } else { None };
    work_for(class, student, day).into_iter().filter_map(list).collect()
}
