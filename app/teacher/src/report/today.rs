//! What each child has done today.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::progress::Day;
use store::Store;
use uuid::Uuid;

use super::marks::{self, TestMark};
use super::{Error, Scope, read};

/// Long enough to hold the beginning of any test that is still going on.
const DAYS_LOOKED_BACK: i32 = 28;

#[derive(Clone, Debug)]
pub(crate) struct ChildToday {
    pub id: Uuid,
    pub day: Option<Day>,
    /// The test that is waiting for them, or else their latest of the last week.
    pub test: Option<TestMark>,
}

pub(crate) fn read_today(store: &mut Store, today: Date, zone: TimeZone) -> Result<Vec<ChildToday>, Error> {
    let mut scope = Scope::everything(today, zone);
    scope.filter.from = Some(today.saturating_sub(DAYS_LOOKED_BACK.days()));
    read(store, None, &scope)?.each(&scope, |(pupil, progress), _| {
        let marks = marks::of(pupil, progress);
        let recent = marks.last().filter(|mark| (today - mark.test.day).get_days() < 7);
        let test = marks.iter().find(|mark| mark.is_open).or(recent).cloned();
        Ok(ChildToday { id: pupil.id, day: progress.days.get(&today).cloned(), test })
    })
}
