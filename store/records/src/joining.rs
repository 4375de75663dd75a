//! When each child came to the school, their class and their group, and so which tests were never theirs.

use jiff::civil::Date;

use crate::{Change, Records, Student, Who, kinds, register};

/// `changes`, and today as the day on which each child whom they add, move or bring back came.
pub fn dated(records: &Records, mut changes: Vec<Change>, today: Date) -> Vec<Change> {
    let after = records.after(&changes);
    for child in register::present(&after) {
        let before = records.student(child.id).filter(|_| register::left_on(records, child.id).is_none());
        let joined =
            sets_of(&after, child).filter(|set| !before.is_some_and(|was| set.includes(records, was)));
        changes.extend(joined.map(|set| kinds::joined::at(child.id, &set).put(&today)));
    }
    changes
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
