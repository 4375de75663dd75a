//! A file's weeks, groups and words, as a plan.

use std::collections::BTreeMap;

use import::{PlannedList, Reading};
use jiff::Timestamp;
use jiff::civil::Date;
use lessons::WordList;
use records::plan::{Week, holiday, is_holiday, saving_new};
use records::students::tidy_group;
use records::{Change, Records, Who, dates, lists};
use ui::Failure;
use ui::wording::Named;

use super::arrivals::{not_in_dictionary, unknown_in_words};
use super::plan_dates::mondays;

/// A week with no focus is named by this many of its words.
const NAMING_WORDS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Imported {
    pub changes: Vec<Change>,
    pub weeks: Vec<(Week, WordList)>,
    pub holidays: Vec<Date>,
    /// The Monday of its first week, even if that has no words.
    pub begins: Date,
    /// What the teacher should check.
    pub notes: Vec<String>,
}

/// A week that was planned already keeps its mode and its test day.
pub fn import(
    records: &Records,
    reading: &Reading,
    begins: Option<Date>,
    today: Date,
    now: Timestamp,
) -> Result<Imported, Failure> {
    let lists = &reading.weeks;
    if lists.iter().all(|list| list.words.is_empty()) {
        return Err(refusal!("plan-sheet-empty"));
    }
    let mut imported = Imported::default();
    let mondays = mondays(records, lists, begins, today, &mut imported.notes)?;
    imported.begins = mondays.iter().copied().min().unwrap_or(today);
    let (weeks, breaks): (Vec<_>, Vec<_>) =
        lists.iter().zip(mondays).partition(|(list, _)| !list.words.is_empty());
    let mut records = records.clone();
    for (list, monday) in breaks.iter().filter(|(_, monday)| weeks.iter().all(|(_, other)| other != monday)) {
        if !list.is_holiday {
            imported.notes.push(t!("plan-sheet-no-words", line = list.line, day = dates::write(*monday)));
        } else if !imported.holidays.contains(monday) {
            imported.holidays.push(*monday);
            imported.make(holiday(&records, *monday, true), &mut records);
        }
    }
    let mut new_groups = BTreeMap::new();
    let mut by_week: BTreeMap<(Date, Who), PlannedList> = BTreeMap::new();
    let groups =
        |list: &PlannedList| if list.groups.is_empty() { vec![String::new()] } else { list.groups.clone() };
    for (list, monday, group) in weeks
        .into_iter()
        .flat_map(|(list, monday)| groups(list).into_iter().map(move |it| (list, monday, it)))
    {
        let who = match Who::set_named(&records, &group) {
            Some(set) => set,
            None if ["", "all", "everyone", "whole class"].contains(&group.to_lowercase().as_str()) => {
                Who::Everyone
            }
            None => {
                let name = tidy_group(&records, &group)?;
                Who::Group(new_groups.entry(name.to_lowercase()).or_insert(name).clone())
            }
        };
        let words = &mut by_week.entry((monday, who)).or_insert_with(|| list.clone()).words;
        let new = Vec::from_iter(list.words.iter().filter(|word| !words.contains(word)).cloned());
        words.extend(new);
    }
    for ((monday, who), planned) in &by_week {
        let is_shared = by_week.iter().any(|((_, other), list)| {
            other != who && list.focus == planned.focus && list.words != planned.words
        });
        let name = match planned.focus.as_str() {
            "" => Vec::from_iter(planned.words.iter().take(NAMING_WORDS).map(|word| word.text.as_str()))
                .join(", "),
            focus if is_shared => format!("{focus} ({})", who.short_name(&records)),
            focus => focus.to_owned(),
        };
        let list = lists::place(&records, &name, &planned.words, false);
        let notes = [
            who.members(&records).next().is_none().then(|| t!("plan-sheet-nobody", who = who.name(&records))),
            is_holiday(&records, *monday).then(|| t!("plan-sheet-holiday", day = dates::write(*monday))),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten().filter(|note| !imported.notes.contains(note)));
        imported.notes.extend(notes);
        let week = Week { who: who.clone(), monday: *monday };
        let mut changes = saving_new(&records, std::slice::from_ref(&list));
        changes.extend(week.filling(&records, std::slice::from_ref(&list.id), &week.routine(&records), now));
        imported.make(changes, &mut records);
        imported.weeks.push((week, list));
    }
    imported.notes.extend(unknown_in_words(&not_in_dictionary(reading, lists::variety(&records)), reading));
    Ok(imported)
}

impl Imported {
    fn make(&mut self, changes: Vec<Change>, records: &mut Records) {
        changes.iter().for_each(|change| records.apply(change));
        self.changes.extend(changes);
    }
}
