//! The choice of a mode for work, and of a day for its test.

use jiff::civil::Weekday;
use records::plan::{Routine, Week};
use ui::settings::Kind;

use crate::prelude::*;

#[derive(Clone, Debug)]
pub(crate) enum RoutineEdit {
    Mode(Option<&'static str>),
    TestDay(Option<Weekday>),
}

pub(super) fn edited(routine: Routine, edit: RoutineEdit) -> Routine {
    match edit {
        RoutineEdit::Mode(mode) => Routine { mode: mode.map(str::to_owned), ..routine },
        RoutineEdit::TestDay(test_day) => Routine { test_day, ..routine },
    }
}

/// Gives a week that is planned already its edited routine.
pub(super) fn changing(week: &Week, edit: RoutineEdit, world: &World) -> Vec<Change> {
    let records = &world.records;
    week.filling(records, &week.lists(records), &edited(week.routine(records), edit), world.timestamp())
}

pub(super) fn controls<M: Debug>(ui: &Ui<'_, M>, routine: &Routine, send: fn(RoutineEdit) -> M) -> [Node; 2] {
    let mut modes = vec![(t!("work-mode.usual"), None)];
    if let Some(setting) = ui.features.list_mode()
        && let Kind::Choice(choices) = setting.kind
    {
        modes.extend(choices.iter().map(|choice| (setting.wording(choice), Some(*choice))));
    }
    let modes = modes
        .into_iter()
        .map(|(label, mode)| (label, routine.mode.as_deref() == mode, send(RoutineEdit::Mode(mode))));
    let days = [None].into_iter().chain(Weekday::Monday.cycle_forward().take(5).map(Some)).map(|day| {
        let label = day.map_or_else(|| t!("test-day.none"), dates::weekday_name);
        (label, routine.test_day == day, send(RoutineEdit::TestDay(day)))
    });
    [
        labelled(t!("test-day"), |name| ui.choices(name, days)),
        labelled(t!("work-mode"), |name| ui.choices(name, modes)),
    ]
}

pub(super) fn mode_name(world: &World, mode: Option<&String>) -> Option<String> {
    Some(world.features.list_mode()?.wording(mode?))
}
