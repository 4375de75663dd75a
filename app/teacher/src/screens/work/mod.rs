//! The work that has been set, and setting more.

mod form;
mod planner;
mod routine;

pub(crate) use form::SetWork;
pub(super) use planner::Planner;
use records::testing;

use crate::prelude::*;

/// A list takes with it the tests of it that are still to come in its days.
pub(super) fn removal(world: &World, key: &str) -> Vec<Change> {
    let all = assignments::all(&world.records);
    let Some(work) = all.iter().find(|assignment| assignment.stored_as == key) else { return Vec::new() };
    let to_come = all.iter().filter(|it| it.begins() > world.today());
    let tests = to_come.filter(|it| work.is_tested_by(it) && work.is_on(it.begins()));
    tests.chain([work]).flat_map(|it| testing::withdrawing(&world.records, it)).collect()
}

/// Today's, then what is to come, and then what is over, each with the nearest first.
pub(super) fn in_order(mut work: Vec<Assignment>, today: Date) -> Vec<Assignment> {
    let away = |it: &Assignment| match it.is_on(today) {
        true => (today - it.listed_under()).get_days(),
        false => (it.begins() - today).get_days().abs(),
    };
    work.sort_by_key(|it| (it.has_ended(today), !it.is_on(today), away(it)));
    work
}

/// A row has a button to remove it, where `remove` gives that a message.
pub(super) fn work_table<M: Debug>(
    ui: &Ui<'_, M>,
    shown: &[Assignment],
    remove: impl Fn(&Assignment) -> Option<M>,
) -> Node {
    let today = ui.today();
    let rows = shown.iter().map(|assignment| {
        let (what, who) = (assignment.work.name(&ui.records), assignment.who.name(&ui.records));
        let state = match assignment.from {
            _ if assignment.is_on(today) => badge(t!("work-now"), Tone::Leaf),
            Some(from) if from > today => badge(t!("work-later"), Tone::Sky),
            _ => badge(t!("work-ended"), Tone::Sunken),
        };
        let name = t!("remove-work", what = &what, who = &who);
        let button =
            |message| ui.icon_button(icons::LuTrash2, name, message).described(days_in_words(assignment));
        let remove =
            remove(assignment).filter(|_| !assignment.stored_as.is_empty()).map(button).unwrap_or_default();
        let mode = routine::mode_name(ui, assignment.mode.as_ref());
        let what = mode.map_or(what.clone(), |mode| format!("{what} ({mode})"));
        vec![text(what).bold(), text(who), text(days_in_words(assignment)), state, remove]
    });
    let columns = columns![
        "work-what" => 5.0, "work-who" => 3.0, "work-when" => 4.0, "work-state" => 2.0, "remove" => 1.6,
    ];
    table(t!("set-work"), &columns, rows)
}
