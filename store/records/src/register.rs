//! Which class each child is in, who has left, and what follows when a class or a group is renamed.

use std::collections::BTreeSet;

use jiff::civil::Date;
use uuid::Uuid;

use crate::assignments::{self, Assignment};
use crate::{Change, Records, Student, StudentField, Who, dates, joining, kinds, layers};

/// Empty if they are in none.
pub fn class_of(records: &Records, student: Uuid) -> &str {
    let stored = records.value_at(kinds::register_class::at(student).key());
    stored.and_then(|name| name.as_str()).unwrap_or_default()
}

pub fn classes(records: &Records) -> Vec<&str> {
    set_names(present(records).map(|student| class_of(records, student.id)))
}

/// Each name once, in order, and without the empty one.
pub(crate) fn set_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names = Vec::from_iter(BTreeSet::from_iter(names.filter(|name| !name.is_empty())));
    names.sort_by_cached_key(|name| lessons::name_order(name));
    names
}

/// Puts a child in a class or a group. One with no name is none.
pub fn joining(student: Uuid, set: &Who) -> Option<Change> {
    match set {
        Who::Class(name) => {
            Some(kinds::register_class::at(student).set(Some(name).filter(|it| !it.is_empty())))
        }
        Who::Group(name) => {
            Some(Change::SetStudent { student, field: StudentField::Group, value: name.clone() })
        }
        Who::Everyone | Who::Student(_) => None,
    }
}

/// Everybody but the leavers.
pub fn present(records: &Records) -> impl Iterator<Item = &Student> {
    records.students().iter().filter(|student| left_on(records, student.id).is_none())
}

pub fn leavers(records: &Records) -> impl Iterator<Item = &Student> {
    records.students().iter().filter(|student| left_on(records, student.id).is_some())
}

pub fn left_on(records: &Records, student: Uuid) -> Option<Date> {
    kinds::leaver::at(student).get(records)
}

/// With no day, they are back.
pub fn leaving(student: Uuid, day: Option<Date>) -> Change {
    kinds::leaver::at(student).set(day.as_ref())
}

/// Gives each set its new name, all at once, with its children, work and settings. A name that stays in use merges
/// the two. Then the newcomers keep their settings as their own, and bring work only for weeks that have none. No
/// child gains a test whose day has gone.
pub fn renaming(records: &Records, pairs: &[(Who, Who)], today: Date) -> Vec<Change> {
    let renamed = |who: &Who| pairs.iter().find(|(old, new)| old == who && old != new).map(|(_, new)| new);
    let is_a_merge = |into: &Who| renamed(into).is_none() && into.members(records).next().is_some();
    let (mut removals, mut additions, all) = (Vec::new(), Vec::new(), assignments::all(records));
    for (assignment, who) in all.iter().filter_map(|it| Some((it, renamed(&it.who)?))) {
        let week = assignment.from.map(dates::monday);
        let is_taken = all.iter().any(|it| it.who == *who && it.from.map(dates::monday) == week);
        let is_past_test = assignment.work.is_test() && assignment.has_ended(today);
        let is_dropped = is_a_merge(who) && (is_taken || is_past_test);
        removals.push(assignment.removal());
        additions
            .extend((!is_dropped).then(|| Assignment { who: who.clone(), ..assignment.clone() }.saving()));
    }
    for shared in layers::all_shared(records) {
        let Some(who) = renamed(&shared.who) else { continue };
        let lacking = shared.who.members(records).filter(|child| !child.settings.contains_key(&shared.key));
        let heirs = if is_a_merge(who) {
            lacking.map(|child| Who::Student(child.id)).collect()
        } else {
            vec![who.clone()]
        };
        removals.push(layers::sharing(&shared.who, &shared.key, None));
        additions
            .extend(heirs.iter().map(|heir| layers::sharing(heir, &shared.key, Some(shared.value.clone()))));
    }
    for (old, new) in pairs {
        let moves = Vec::from_iter(old.members(records).filter_map(|student| joining(student.id, new)));
        additions.extend(if is_a_merge(new) { joining::dated(records, moves, today) } else { moves });
    }
    [removals, additions].concat()
}

/// The same name a year on, where it holds a year's number: 3B becomes 4B.
pub fn a_year_on(name: &str) -> String {
    let next = || {
        let (before, rest) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
        let (year, after) =
            rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
        Some(format!("{before}{}{after}", year.parse::<u8>().ok().filter(|year| *year < 14)? + 1))
    };
    next().unwrap_or_else(|| name.to_owned())
}
