//! Who and what a report is about.

use std::sync::OnceLock;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::path::{Steer, Trail};
use lessons::progress::{Filter, History, Work};
use lessons::task::Detail;
use lessons::{Attempt, ListId, Variety};
use store::{Class, Store, Student};
use uuid::Uuid;

use super::marks::{self, TestMark};
use super::wording;
use crate::class::goals::{self, Aim};
use crate::class::testing::{self, Test};
use crate::class::{Who, access_log, assignments, lists, notes, path, register, settings_of, spoken_name};
use crate::settings::Settings;

const DAYS_OVERDUE_SHOWN: i32 = 14;

#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub filter: Filter,
    /// The name of the filter's list.
    pub list_name: Option<String>,
    pub among: Among,
    /// The name of that set of children, if it is not everyone.
    pub among_name: Option<String>,
    pub only: Only,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Only {
    #[default]
    #[value(skip)]
    Both,
    Tests,
    Practice,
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

impl Only {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Both => t!("reports-only.both"),
            Self::Tests => t!("reports-only.tests"),
            Self::Practice => t!("reports-only.practice"),
        }
    }

    pub(super) fn admits(self, spelling: Option<&Detail>) -> bool {
        self == Self::Both || spelling.is_some_and(|detail| detail.test) == (self == Self::Tests)
    }
}

impl Scope {
    pub(crate) fn everything(today: Date, zone: TimeZone) -> Self {
        let (filter, list_name, among, among_name, only, is_large_print) = Default::default();
        Self { filter, list_name, among, among_name, only, is_large_print, zone, today }
    }

    pub(crate) fn among(self, among: Among, class: &Class) -> Self {
        Self { among_name: (among != Among::default()).then(|| among.name(class)), among, ..self }
    }

    fn admits(&self, test: &Test) -> bool {
        let Filter { from, to, list, activity } = &self.filter;
        (from.unwrap_or(Date::MIN)..=to.unwrap_or(Date::MAX)).contains(&test.day)
            && list.as_ref().is_none_or(|list| *list == test.list)
            && activity.as_deref().is_none_or(|activity| activity == lessons::task::ACTIVITY)
            && self.only != Only::Practice
    }

    pub(super) fn in_words(&self) -> String {
        let to = wording::date(self.filter.to.unwrap_or(self.today));
        let dates = match self.filter.from {
            Some(from) => t!("report-between", from = wording::date(from), to = to),
            None => t!("report-all-dates", to = to),
        };
        let list = self.list_name.as_deref().map(|list| t!("report-of-list", list = list));
        let activity = self.filter.activity.as_deref().map(|name| t!(name));
        let only = (self.only != Only::Both).then(|| self.only.name());
        Vec::from_iter([self.among_name.clone(), Some(dates), list, activity, only].into_iter().flatten())
            .join(" · ")
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pupil {
    pub id: Uuid,
    pub(super) name: String,
    /// The name in a form that tells namesakes apart.
    pub label: String,
    pub settings: Settings,
    pub variety: Variety,
    pub(super) class: String,
    pub(super) group: String,
    pub(super) aims: Vec<Aim>,
    /// The tests that they have been set, as yet with no answers.
    pub(super) tests: Vec<TestMark>,
    pub(super) history: History,
    pub(super) access_changes: Vec<access_log::Entry>,
    lists: Vec<ListId>,
    steer: Option<Steer>,
    zone: TimeZone,
    trail: OnceLock<Trail>,
}

impl Pupil {
    fn new(class: &Class, student: &Student, attempts: Vec<Attempt>, scope: &Scope) -> Self {
        let (today, zone, aims) = (scope.today, &scope.zone, goals::of(class, student.id));
        let set = |(test, is_open): (Test, bool)| {
            let list = lists::get(class, &test.list, lists::variety(class))?;
            Some(marks::unanswered(test, list.name, list.words.len(), is_open))
        };
        let tests = testing::of(class, student, today).into_iter().filter(|(test, _)| scope.admits(test));
        let (id, name, label) = (student.id, student.name.clone(), spoken_name(class, student));
        let work = work(class, student, today);
        let history = History {
            attempts,
            work,
            goal: goals::charted(&aims, today),
            overruled: notes::overruled(class, id),
        };
        let (settings, variety, steer) =
            (settings_of(class, student), lists::variety(class), path::steer(class, id));
        let lists = assignments::lists_for(class, student, today);
        Self {
            id,
            name,
            lists,
            label,
            settings,
            variety,
            history,
            class: register::class_of(class, id).to_owned(),
            group: student.group.clone(),
            aims,
            tests: tests.filter_map(set).collect(),
            access_changes: access_log::of(class, id),
            steer,
            zone: zone.clone(),
            trail: OnceLock::new(),
        }
    }

    /// Whether they have this list today.
    pub(crate) fn has_been_set(&self, list: &ListId) -> bool {
        self.lists.contains(list)
    }

    /// Their way along the path, from all of their attempts.
    pub(crate) fn trail(&self) -> &Trail {
        self.trail
            .get_or_init(|| Trail::new(&self.history.attempts, self.steer.as_ref(), &self.zone, self.variety))
    }
}

/// One student's records, or with `None` those of the scope's children.
pub(crate) fn read(store: &mut Store, only: Option<Uuid>, scope: &Scope) -> Result<Vec<Pupil>, store::Error> {
    let class = store.class();
    let students =
        only.map_or_else(|| scope.among.children(&class), |only| Vec::from_iter(class.student(only)));
    students
        .into_iter()
        .map(|student| Ok(Pupil::new(&class, student, store.attempts(student.id)?, scope)))
        .collect()
}

/// The lists that a student has now, and those that fell due lately.
fn work(class: &Class, student: &Student, today: Date) -> Vec<Work> {
    let mut work: Vec<Work> = Vec::new();
    for assignment in
        assignments::all(class).into_iter().filter(|assignment| assignment.who.includes(class, student))
    {
        let is_lately_due =
            assignment.until.is_some_and(|due| (1..=DAYS_OVERDUE_SHOWN).contains(&(today - due).get_days()));
        if let assignments::Work::List(id) = &assignment.work
            && (assignment.is_on(today) || is_lately_due)
            && work.iter().all(|known| known.list != *id)
            && let Some(list) = lists::get(class, id, lists::variety(class))
        {
            let words = list.words.into_iter().map(|word| word.text).collect();
            work.push(Work { list: list.id, name: list.name, words, due: assignment.until });
        }
    }
    work
}

/// A list that is gone can still be reported on, by the name that its attempts give it.
pub(crate) fn deleted_list(pupils: &[Pupil], name: &str) -> Option<(ListId, String)> {
    let mut details = pupils.iter().flat_map(|pupil| &pupil.history.attempts).filter_map(Detail::of);
    let detail = details.rfind(|detail| detail.list_name.to_lowercase() == name.trim().to_lowercase())?;
    Some((detail.list?, detail.list_name))
}
