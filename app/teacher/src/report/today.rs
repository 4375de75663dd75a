//! What a teacher needs to know now, and what each child has done today.

use std::cmp::Reverse;

use itertools::{Itertools, chain};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::ListId;
use lessons::progress::Day;
use store::Store;
use uuid::Uuid;

use super::attention::Alert;
use super::marks::{self, TestMark};
use super::{Brief, Error, Scope, read};
use crate::activities::spelling::{numbered, small_groups};

#[derive(Clone, Debug)]
pub(crate) struct Outlook {
    pub children: Vec<ChildToday>,
    /// The largest first.
    pub groups: Vec<SmallGroup>,
}

/// Children who need the same unit, or did badly in a test of the same list.
#[derive(Clone, Debug)]
pub(crate) struct SmallGroup {
    pub list: ListId,
    pub name: String,
    pub children: Vec<Uuid>,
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
        Ok((ChildToday { id: pupil.id, day, test, alerts: brief.alerts.clone() }, brief, marks::low(child)))
    })?;
    let (children, briefs, low_marks): (Vec<_>, Vec<_>, Vec<_>) = each.into_iter().multiunzip();
    Ok(Outlook { children, groups: groups(&briefs, &low_marks) })
}

fn groups(children: &[Brief], low_marks: &[Option<TestMark>]) -> Vec<SmallGroup> {
    let by_unit = small_groups(children).into_iter().map(|(unit, children)| SmallGroup {
        list: unit.list_id(),
        name: numbered(unit),
        children,
    });
    let low = children
        .iter()
        .zip(low_marks)
        .filter_map(|(child, mark)| Some((child.pupil.id, mark.as_ref()?)))
        .collect_vec();
    let by_test = low.iter().unique_by(|(_, mark)| &mark.test.list).map(|(_, mark)| {
        let alike = low.iter().filter(|(_, other)| other.test.list == mark.test.list);
        SmallGroup {
            list: mark.test.list.clone(),
            name: mark.name.clone(),
            children: alike.map(|(child, _)| *child).collect(),
        }
    });
    let all = chain(by_unit, by_test).unique_by(|group| group.children.clone());
    all.sorted_by_key(|group| Reverse(group.children.len())).collect()
}
