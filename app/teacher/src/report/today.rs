//! What a teacher needs to know now, and what each child has done today.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::path::Unit;
use lessons::progress::Day;
use store::Store;
use uuid::Uuid;

use super::attention::Alert;
use super::marks::TestMark;
use super::{Brief, Error, Scope, read};
use crate::activities::spelling::small_groups;

#[derive(Clone, Debug)]
pub(crate) struct Outlook {
    pub children: Vec<ChildToday>,
    /// Each unit that children's errors show that they need, the surest first.
    pub groups: Vec<(&'static Unit, Vec<Uuid>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct ChildToday {
    pub id: Uuid,
    pub day: Option<Day>,
    /// The test that is waiting for them, or else their latest of the last week.
    pub test: Option<TestMark>,
    pub alerts: Vec<Alert>,
}

pub(crate) fn read_today(store: &mut Store, today: Date, zone: TimeZone) -> Result<Outlook, Error> {
    let scope = Scope::everything(today, zone);
    let each = read(store, None, &scope)?.each(&scope, |child @ (pupil, progress), _| {
        let brief = Brief::of(child);
        let recent = brief.marks.last().filter(|mark| (today - mark.test.day).get_days() < 7);
        let test = brief.marks.iter().find(|mark| mark.is_open).or(recent).cloned();
        let day = progress.days.get(&today).cloned();
        Ok((ChildToday { id: pupil.id, day, test, alerts: brief.alerts.clone() }, brief))
    })?;
    let (children, briefs): (Vec<_>, Vec<_>) = each.into_iter().unzip();
    Ok(Outlook { children, groups: small_groups(&briefs) })
}
