//! A spreadsheet of weeks, dates, groups and words, as a plan.

use std::collections::BTreeMap;

use import::{PlannedList, Remark, read_plan};
use jiff::Timestamp;
use jiff::civil::Date;
use records::dates::{self, Lean};
use records::plan::{Week, holiday, is_holiday, saving_new, school_weeks};
use records::students::tidy_group;
use records::{Change, Records, Who, lists};
use ui::Failure;
use ui::wording::Named;

#[derive(Clone, Debug, Default)]
pub struct Imported {
    pub changes: Vec<Change>,
    /// Each week's list, by name, and its words.
    pub weeks: Vec<(Week, String, Vec<String>)>,
    pub skipped: Vec<Remark>,
    /// What the teacher should check.
    pub notes: Vec<String>,
}

/// Weeks with no dates begin next Monday. A week that was planned already keeps its mode and its test day.
pub fn import(records: &Records, bytes: &[u8], today: Date, now: Timestamp) -> Result<Imported, Failure> {
    let sheet = read_plan(bytes)?;
    if sheet.lists.is_empty() {
        return Err(refusal!("plan-sheet-empty"));
    }
    let mut imported = Imported { skipped: sheet.skipped, ..Imported::default() };
    let is_dated = sheet.lists.iter().any(|list| !list.date.is_empty());
    let breaks = sheet.holidays.into_iter().filter(|holiday| !is_dated || !holiday.date.is_empty());
    let mut weeks = Vec::from_iter(sheet.lists.into_iter().chain(breaks));
    weeks.sort_by_key(|list| list.line);
    let mondays = mondays(records, &weeks, today, &mut imported.notes)?;
    let (weeks, breaks): (Vec<_>, Vec<_>) =
        weeks.into_iter().zip(mondays).partition(|(list, _)| !list.words.is_empty());
    let mut records = records.clone();
    for (_, monday) in breaks.iter().filter(|(_, monday)| weeks.iter().all(|(_, other)| other != monday)) {
        let changes = holiday(&records, *monday, true);
        changes.iter().for_each(|change| records.apply(change));
        imported.changes.extend(changes);
    }
    let mut new_groups = BTreeMap::new();
    let mut by_week: BTreeMap<(Date, Who), PlannedList> = BTreeMap::new();
    for (list, monday) in weeks {
        let who = match Who::set_named(&records, &list.group) {
            Some(set) => set,
            None if ["", "all", "everyone", "whole class"].contains(&list.group.to_lowercase().as_str()) => {
                Who::Everyone
            }
            None => {
                let name = tidy_group(&records, &list.group)?;
                Who::Group(new_groups.entry(name.to_lowercase()).or_insert(name).clone())
            }
        };
        let words = &mut by_week.entry((monday, who)).or_insert_with(|| list.clone()).words;
        let new = Vec::from_iter(list.words.into_iter().filter(|word| !words.contains(word)));
        words.extend(new);
    }
    for ((monday, who), planned) in by_week {
        let week = match planned.week.as_str() {
            "" => t!("plan-week-of", day = dates::write(monday)),
            name => match name.parse::<f64>() {
                Ok(number @ 0.0..1000.0) => t!("plan-week-number", number = number.to_string()),
                _ => name.to_owned(),
            },
        };
        let name = if who == Who::Everyone { week } else { format!("{}, {week}", who.short_name(&records)) };
        let list = lists::place(&records, &name, &planned.words, false);
        let notes = [
            who.members(&records).next().is_none().then(|| t!("plan-sheet-nobody", who = who.name(&records))),
            is_holiday(&records, monday).then(|| t!("plan-sheet-holiday", day = dates::write(monday))),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten().filter(|note| !imported.notes.contains(note)));
        imported.notes.extend(notes);
        let week = Week { who, monday };
        let mut changes = saving_new(&records, std::slice::from_ref(&list));
        changes.extend(week.filling(&records, std::slice::from_ref(&list.id), &week.routine(&records), now));
        changes.iter().for_each(|change| records.apply(change));
        imported.changes.extend(changes);
        imported.weeks.push((week, list.name, list.words.into_iter().map(|word| word.text).collect()));
    }
    Ok(imported)
}

fn mondays(
    records: &Records,
    lists: &[PlannedList],
    today: Date,
    notes: &mut Vec<String>,
) -> Result<Vec<Date>, Failure> {
    if lists.iter().any(|list| !list.date.is_empty()) {
        return Ok(days(lists, today)?.into_iter().map(dates::monday).collect());
    }
    let mut weeks: Vec<&str> = Vec::new();
    for list in lists {
        weeks.extend(Some(list.week.as_str()).filter(|week| !weeks.contains(week)));
    }
    let first = dates::week(today, 1).0;
    notes.push(t!("plan-sheet-undated", day = dates::in_full(first)));
    let place = |list: &PlannedList| weeks.iter().position(|week| *week == list.week).unwrap_or(0);
    Ok(lists.iter().map(|list| school_weeks(records, first).nth(place(list)).unwrap_or(first)).collect())
}

/// A column puts day and month in one order. Where both orders fit, weeks begin on one day of the week.
fn days(lists: &[PlannedList], today: Date) -> Result<Vec<Date>, Failure> {
    let in_order = |order: usize| -> Option<Vec<Date>> {
        lists.iter().map(|list| dates::readings(&list.date, today, Lean::Ahead)[order]).collect()
    };
    let is_weekly = |days: &Vec<Date>| days.iter().all(|day| day.weekday() == days[0].weekday());
    match (in_order(0), in_order(1)) {
        (Some(one), Some(other)) if is_weekly(&one) != is_weekly(&other) => {
            Ok(if is_weekly(&one) { one } else { other })
        }
        (Some(days), None) | (None, Some(days)) => Ok(days),
        _ => {
            let read =
                |date| dates::read(date, today, Lean::Ahead)?.ok_or_else(|| refusal!("plan-sheet-no-date"));
            let on_line =
                |line: usize, cause| Failure::Refused(format!("{}: {cause}", t!("lists-line", line = line)));
            lists.iter().map(|list| read(&list.date).map_err(|cause| on_line(list.line, cause))).collect()
        }
    }
}
