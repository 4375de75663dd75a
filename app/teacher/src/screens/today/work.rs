//! The work and the tests that are due.

use records::{plan, testing};

use super::Message;
use super::advice::first_few;
use crate::prelude::*;

pub(super) fn due(ui: &Ui<'_, Message>) -> Vec<Node> {
    let (today, mut all) = (ui.today(), assignments::all(&ui.records));
    all.sort_by_key(|it| (it.who.clone(), it.work.is_test()));
    let has_children = |it: &Assignment| it.who.members(&ui.records).next().is_some();
    let current = Vec::from_iter(all.iter().filter(|it| it.is_on(today) && has_children(it)));
    let is_told = |it: &Assignment| {
        it.work.is_test() && current.iter().any(|work| !work.work.is_test() && work.is_tested_by(it))
    };
    let line = |it: &&Assignment| {
        let (who, what) = (it.who.name(&ui.records), it.work.name(&ui.records));
        let tests = all.iter().filter(|test| it.is_tested_by(test) && !test.has_ended(today));
        let day = tests.map(Assignment::begins).min();
        let state = day.map(|day| match day == today {
            true => badge(t!("test-today"), Tone::Sun),
            false => badge(t!("plan-test-on", day = day.strftime("%a %-d %b").to_string()), Tone::Card),
        });
        let start = (it.work.list().is_some() && day != Some(today)).then(|| {
            let button =
                ui.button(icons::LuClipboardCheck, t!("test-now"), Message::TestToday(it.stored_as.clone()));
            button.named(t!("test-now.of", who = &who, what = &what))
        });
        let list = it.work.list().and_then(|id| lists::get(&ui.records, id, lists::variety(&ui.records)));
        let counted =
            list.map_or(what.clone(), |it| t!("list-counted", list = &what, count = it.words.len()));
        let words = column([caption(counted), small(who)]).gap(0.0).fill_width();
        row([words]).extend(state).extend(start)
    };
    let lines = current.iter().filter(|it| !is_told(it)).map(line);
    let holiday = plan::is_holiday(&ui.records, today).then(|| small(t!("today.holiday")));
    let next = all.iter().map(Assignment::begins).filter(|day| *day > today && current.is_empty()).min();
    let next = next.map(|day| small(t!("today-due.next", day = dates::in_full(day))));
    holiday.into_iter().chain(lines).chain(left_out(ui, &current)).chain(next).collect()
}

/// A child who is in no group would otherwise miss the plan unnoticed.
fn left_out(ui: &Ui<'_, Message>, current: &[&Assignment]) -> Option<Node> {
    if current.is_empty() {
        return None;
    }
    let has_none = |child: &&Student| !current.iter().any(|work| work.who.includes(&ui.records, child));
    let names = Vec::from_iter(register::present(&ui.records).filter(has_none).map(|it| ui.name_of(it.id)));
    (!names.is_empty()).then(|| small(t!("today-due.left-out", names = first_few(&names))))
}

/// A test that was planned for later in the week is brought forward.
pub(super) fn testing_today(world: &World, key: &str) -> Vec<Change> {
    let (all, today) = (assignments::all(&world.records), world.today());
    let Some(work) = all.iter().find(|it| it.stored_as == key) else { return Vec::new() };
    let Some(list) = work.work.list() else { return Vec::new() };
    let is_planned = |test: &&Assignment| {
        work.is_tested_by(test) && (today..=dates::week(today, 0).1).contains(&test.begins())
    };
    let test = Assignment::test(work.who.clone(), list.clone(), today, world.timestamp());
    let withdrawn = all.iter().filter(is_planned).flat_map(|it| testing::withdrawing(&world.records, it));
    withdrawn.chain([test.saving()]).collect()
}
