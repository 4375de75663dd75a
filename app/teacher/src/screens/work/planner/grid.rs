//! The planner's table.

use records::plan::{self, Week};

use super::{Doing, Message, Planner};
use crate::prelude::*;
use crate::screens::work::routine::{self, mode_name};

/// A long term, with its holidays.
pub(super) const WEEKS_SHOWN: usize = 16;
const WORDS_IN_A_CELL: usize = 6;
const WEEKS_A_TURN: i64 = 12;
/// With more columns than this, the grid has only those with work in the weeks that it shows.
const MOST_COLUMNS: usize = 6;

impl Planner {
    pub(super) fn grid(&self, ui: &Ui<'_, Message>, undo: Node) -> Scene {
        let mut all = assignments::all(&ui.records);
        all.sort_by_key(|assignment| (assignment.work.is_test(), assignment.work.list().is_none()));
        let whose = self.columns(ui, &all);
        let line = |monday: Date| {
            let cell = |who: &Who| self.cell(ui, Week { who: who.clone(), monday }, &all);
            [week_label(ui, monday)].into_iter().chain(whose.iter().map(cell)).collect()
        };
        let across = whose.iter().map(|who| (who.name(&ui.records), 4.2 / whose.len() as f32));
        let columns = Vec::from_iter([(t!("plan-week-or-holiday"), 1.0)].into_iter().chain(across));
        let weeks = card([table(t!("planner"), &columns, self.mondays(ui.today()).map(line))]).pad(8.0);

        let plan = |who: Who| {
            let label = t!("plan-for", who = who.name(&ui.records));
            ui.button(icons::LuCalendarPlus, label, Message::Plan(who))
        };
        let turn = |icon, label: String, by: i64| {
            ui.button(icon, &label, Message::Turn(self.first_week + by)).key(label)
        };
        let body = match &self.doing {
            Doing::Moving(_) => {
                let cancel = ui.button(icons::LuX, t!("cancel"), Message::Cancel);
                column([
                    row([advice(t!("plan-move-where")).fill(), cancel]).rigid(),
                    scroll(weeks).key("weeks"),
                ])
            }
            _ => {
                let plans = row(Who::everyone_and_sets(&ui.records).into_iter().map(plan)).wrap().gap(10.0);
                let all = column([plans]).extend(self.imported_routine(ui)).push(weeks);
                column([scroll(all).key("weeks")])
            }
        };
        let turns = vec![
            turn(icons::LuChevronUp, t!("plan-earlier"), -WEEKS_A_TURN),
            turn(icons::LuChevronDown, t!("plan-later"), WEEKS_A_TURN),
        ];
        self.page(ui, undo, turns, body.gap(16.0))
    }

    /// Every group, and whatever else has work in these weeks.
    fn columns(&self, world: &World, all: &[Assignment]) -> Vec<Who> {
        let mondays = Vec::from_iter(self.mondays(world.today()));
        let is_shown = |it: &&Assignment| it.from.is_some_and(|from| mondays.contains(&dates::monday(from)));
        let mut whose = Vec::from_iter(all.iter().filter(is_shown).map(|it| it.who.clone()));
        whose.retain(|who| !matches!(who, Who::Student(_)) || Who::sets(&world.records).len() < MOST_COLUMNS);
        let groups = records::students::groups(&world.records);
        let fitting = groups.iter().filter(|_| groups.len() <= MOST_COLUMNS);
        whose.extend(fitting.map(|name| Who::Group((*name).to_owned())));
        whose.sort_by_cached_key(|who| {
            let name = lessons::name_order(&who.name(&world.records));
            (!matches!(who, Who::Everyone | Who::Class(_)), matches!(who, Who::Student(_)), name)
        });
        whose.dedup();
        let sets = whose.iter().filter(|who| !matches!(who, Who::Student(_))).count();
        whose.truncate(sets.max(MOST_COLUMNS));
        if whose.is_empty() { vec![Who::Everyone] } else { whose }
    }

    fn cell(&self, ui: &Ui<'_, Message>, week: Week, all: &[Assignment]) -> Node {
        let work = Vec::from_iter(all.iter().filter(|assignment| week.holds(assignment)));
        if work.is_empty() && plan::is_holiday(&ui.records, week.monday) {
            return text(t!("plan-holiday")).text_size(18.0).muted();
        }
        let (tests, lists): (Vec<&Assignment>, Vec<&Assignment>) =
            work.iter().partition(|it| it.work.is_test());
        let names = Vec::from_iter(lists.iter().map(|it| it.work.name(&ui.records))).join(" + ");
        let mode = lists.iter().find_map(|it| mode_name(ui, it.mode.as_ref()));
        let tests =
            tests.iter().map(|test| t!("plan-test-on", day = test.begins().strftime("%a").to_string()));
        let mut marks = Vec::from_iter(mode.map(|mode| (mode, Tone::Card)));
        marks.extend(tests.map(|test| (test, Tone::Sun)));
        let is_theirs = |who: &Who| {
            let is_wider = *who < week.who
                && week.who.members(&ui.records).all(|child| who.includes(&ui.records, child));
            *who == week.who || (is_wider && !matches!(who, Who::Group(_) | Who::Student(_)))
        };
        let sunday = dates::week(week.monday, 0).1;
        let practice = |it: &&Assignment| it.work.list().is_some() && !it.work.is_test();
        let going_on = all.iter().filter(practice).find(|it| it.is_on(sunday) && is_theirs(&it.who));
        let words = match going_on {
            _ if !names.is_empty() => names,
            Some(earlier) if earlier.who == week.who => {
                t!("plan-goes-on", list = earlier.work.name(&ui.records))
            }
            Some(wider) => t!("plan-as-for", who = wider.who.name(&ui.records)),
            None => t!("plan-nothing"),
        };
        let label = if lists.is_empty() { text(&words).muted() } else { text(&words).bold() };
        let face = row([label.text_size(18.0).grow().min_width(0.0)])
            .extend(marks.iter().map(|(words, tone)| badge(words, *tone)));
        let tone = match &self.doing {
            Doing::Moving(moved) if *moved == week => Tone::Sun,
            _ => Tone::Card,
        };
        let name = t!("plan-cell", who = week.who.name(&ui.records), day = dates::briefly(week.monday));
        let about =
            Vec::from_iter([words].into_iter().chain(marks.into_iter().map(|(words, _)| words))).join(", ");
        let focus = lists
            .iter()
            .find_map(|it| it.work.list())
            .map(|list| small(self.focuses.of(list, &ui.records).in_words(WORDS_IN_A_CELL)));
        let face = column([face.wrap().gap(6.0)])
            .extend(focus)
            .gap(0.0)
            .justify_centre()
            .pad_xy(12.0, 4.0)
            .fill_width()
            .key(&week);
        ui.target(name, Message::Pick(week), face).described(about).tone(tone)
    }

    /// A spreadsheet names no test day or mode, so they are asked for once it is in.
    fn imported_routine(&self, ui: &Ui<'_, Message>) -> Option<Node> {
        let routine = self.imported_weeks.first()?.routine(&ui.records);
        Some(section(t!("plan-sheet-routine"), routine::controls(ui, &routine, Message::ImportedRoutine)))
    }
}

fn week_label(ui: &Ui<'_, Message>, monday: Date) -> Node {
    let day = dates::briefly(monday);
    let holiday =
        super::holiday_toggle(ui, monday, plan::is_holiday(&ui.records, monday), Message::Holiday(monday));
    let under = match monday == dates::monday(ui.today()) {
        true => Some(t!("this-week")),
        false => (monday.year() != ui.today().year()).then(|| monday.year().to_string()),
    };
    let words = column([caption(day)]).extend(under.map(small)).gap(0.0);
    row([holiday, words.min_width(0.0)]).gap(10.0)
}
