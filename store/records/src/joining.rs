//! When each child came to the school, their class and their group, and so which tests were never theirs.

use jiff::civil::Date;

use crate::testing::{self, Test};
use crate::{Change, Records, Student, Who, kinds, register};

/// `changes`, and what follows for each child whom they add, move or bring back: today is the day on which they came,
/// and the tests that they already had stay theirs.
pub fn dated(records: &Records, mut changes: Vec<Change>, today: Date) -> Vec<Change> {
    let after = records.after(&changes);
    let dates = Vec::from_iter(register::present(&after).flat_map(|child| {
        let before = records.student(child.id).filter(|_| register::left_on(records, child.id).is_none());
        let is_new = move |set: &Who| !before.is_some_and(|was| set.includes(records, was));
        sets_of(&after, child).filter(is_new).map(|set| kinds::joined::at(child.id, &set).put(&today))
    }));
    let after = after.after(&dates);
    for was in records.students() {
        let Some(child) = after.student(was.id) else { continue };
        let is_back = register::left_on(records, was.id) != register::left_on(&after, was.id);
        if is_back || sets_of(records, was).ne(sets_of(&after, child)) {
            changes.extend(keeping_tests(testing::of(records, was, today), &after, child, today));
        }
    }
    [changes, dates].concat()
}

/// Today's test is left behind, since the child has their new group's instead.
fn keeping_tests(had: Vec<(Test, bool)>, after: &Records, child: &Student, today: Date) -> Vec<Change> {
    let has = testing::of(after, child, today);
    let is_lost = |test: &Test| test.day < today && !has.iter().any(|(kept, _)| kept.is(test));
    let lost = had.into_iter().map(|(test, _)| test).filter(is_lost);
    lost.map(|test| Test { waits_from: Some(test.day), ..test }.saving(child.id)).collect()
}

/// Everyone, and their class and group if they have them.
pub(crate) fn sets_of(records: &Records, child: &Student) -> impl Iterator<Item = Who> + use<> {
    let class = Who::Class(register::class_of(records, child.id).to_owned());
    [Who::Everyone, class, Who::Group(child.group.clone())]
        .into_iter()
        .filter(|set| set.set_name() != Some(""))
}

/// `None` if they have always been in it. A day after `today` is from a wrong clock, and must not hold tests back.
pub(crate) fn came_on(records: &Records, child: &Student, set: &Who, today: Date) -> Option<Date> {
    kinds::joined::at(child.id, set).get(records).filter(|day| *day <= today)
}
