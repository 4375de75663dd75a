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

use super::wording;
use crate::class::{access_log, assignments, lists, notes, path, spoken_name};
use crate::settings::Settings;

const DAYS_OVERDUE_SHOWN: i32 = 14;

#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub filter: Filter,
    /// The name of the filter's list.
    pub list_name: Option<String>,
    pub zone: TimeZone,
    pub today: Date,
}

impl Scope {
    pub(crate) fn everything(today: Date, zone: TimeZone) -> Self {
        Self { filter: Filter::default(), list_name: None, zone, today }
    }

    pub(super) fn in_words(&self) -> String {
        let to = wording::date(self.filter.to.unwrap_or(self.today));
        let dates = match self.filter.from {
            Some(from) => t!("report-between", from = wording::date(from), to = to),
            None => t!("report-all-dates", to = to),
        };
        let list = self.list_name.as_deref().map(|list| t!("report-of-list", list = list));
        let activity = self.filter.activity.as_deref().map(|name| t!(name));
        [dates].into_iter().chain(list).chain(activity).collect::<Vec<_>>().join(" · ")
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
    pub(super) history: History,
    pub(super) access_changes: Vec<access_log::Entry>,
    lists: Vec<ListId>,
    steer: Option<Steer>,
    zone: TimeZone,
    trail: OnceLock<Trail>,
}

impl Pupil {
    fn new(
        class: &Class,
        student: &Student,
        attempts: Vec<Attempt>,
        (today, zone): (Date, &TimeZone),
    ) -> Self {
        let (id, name, label) = (student.id, student.name.clone(), spoken_name(class, student));
        let work = work(class, student, today);
        let history =
            History { attempts, work, goal: notes::goal(class, id), overruled: notes::overruled(class, id) };
        let (settings, variety, steer) =
            (Settings::of(student), lists::variety(class), path::steer(class, id));
        let lists = assignments::lists_for(class, student, today);
        Self {
            id,
            name,
            lists,
            label,
            settings,
            variety,
            history,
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

/// One student's records, or with `None` those of the whole class.
pub(crate) fn read(
    store: &mut Store,
    only: Option<Uuid>,
    today: Date,
    zone: &TimeZone,
) -> Result<Vec<Pupil>, store::Error> {
    let class = store.class();
    let students = class.students().iter().filter(|student| only.is_none_or(|only| only == student.id));
    students
        .map(|student| Ok(Pupil::new(&class, student, store.attempts(student.id)?, (today, zone))))
        .collect()
}

/// The lists that a student has now, and those that fell due lately.
fn work(class: &Class, student: &Student, today: Date) -> Vec<Work> {
    let mut work: Vec<Work> = Vec::new();
    for assignment in
        assignments::all(class).into_iter().filter(|assignment| assignment.who.includes(student))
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
