//! The Monday of each week of a plan.

use std::collections::BTreeMap;

use import::PlannedList;
use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use records::Records;
use records::dates::{self, Lean};
use records::plan::school_weeks;
use ui::Failure;

/// A week with no date follows the one before it. With no dates at all, the first begins next Monday. A Monday on which
/// the teacher says that it `begins` takes the place of all its dates.
pub(super) fn mondays(
    records: &Records,
    lists: &[PlannedList],
    begins: Option<Date>,
    today: Date,
    notes: &mut Vec<String>,
) -> Result<Vec<Date>, Failure> {
    let dated = Vec::from_iter(lists.iter().filter(|list| begins.is_none() && !list.date.is_empty()));
    // A weekend begins the school week that follows it.
    let days = days(&dated, today)?.into_iter().map(|day| dates::monday(day.saturating_add(2.days())));
    let mut by_week = BTreeMap::from_iter(dated.iter().map(|list| list.week).zip(days));
    let first = by_week.first_key_value().map(|(week, monday)| monday.saturating_sub((*week as i64).weeks()));
    let mut next = begins.or(first).unwrap_or(dates::week(today, 1).0);
    let place = |list: &PlannedList| {
        let is_new = !by_week.contains_key(&list.week);
        let free = school_weeks(records, next).next().filter(|_| !list.is_holiday).unwrap_or(next);
        let monday = *by_week.entry(list.week).or_insert(free);
        if is_new && begins.is_none() && notes.is_empty() && !list.words.is_empty() {
            let day = dates::in_full(monday);
            notes.push(match first {
                None => t!("plan-sheet-undated", day = day),
                Some(_) => t!("plan-sheet-no-date", line = list.line, day = day),
            });
        }
        next = monday.saturating_add(1.week());
        monday
    };
    let mondays = Vec::from_iter(lists.iter().map(place));
    notes.extend(mondays.iter().all(|monday| *monday < dates::monday(today)).then(|| t!("plan-sheet-past")));
    Ok(mondays)
}

/// A file puts day and month in one order. Where both orders fit, its weeks begin on one day of the week.
fn days(lists: &[&PlannedList], today: Date) -> Result<Vec<Date>, Failure> {
    let regularity = |days: &[Date]| {
        let is_weekly = days.iter().all(|day| day.weekday() == days[0].weekday());
        (is_weekly, is_weekly && days[0].weekday() == Weekday::Monday)
    };
    match [0, 1].map(|order| in_a_school_year(lists, order, today)) {
        [Some(one), Some(other)] if one == other || regularity(&one) > regularity(&other) => Ok(one),
        [Some(one), Some(other)] if regularity(&one) < regularity(&other) => Ok(other),
        [Some(days), None] | [None, Some(days)] => Ok(days),
        _ => {
            let on_line =
                |line: usize, cause| Failure::Refused(format!("{}: {cause}", t!("lists-line", line = line)));
            let read = |list: &&PlannedList| {
                dates::read(&list.date, today, Lean::Ahead).map_err(|cause| on_line(list.line, cause))
            };
            lists.iter().map(read).filter_map(Result::transpose).collect()
        }
    }
}

/// Days with no year all fall within a year of the first. That is the year that is going on or coming soon.
fn in_a_school_year(lists: &[&PlannedList], order: usize, today: Date) -> Option<Vec<Date>> {
    let read = |list: &PlannedList, near: Date| dates::readings(&list.date, near, Lean::Ahead)[order];
    let from = |years: i64| {
        let first = read(lists.first()?, today.saturating_add(years.years()))?;
        // Seen from a month on, the nearest days run from a month before the first until eleven months after it.
        lists.iter().map(|list| read(list, first.saturating_add(1.month()))).collect::<Option<Vec<_>>>()
    };
    let distance = |days: &Vec<Date>| {
        let ahead = (days[days.len() / 2] - today).get_days();
        (ahead - 60).abs() - if days[0].weekday() == Weekday::Monday { 90 } else { 0 }
    };
    (-1..=1).filter_map(from).min_by_key(distance)
}
