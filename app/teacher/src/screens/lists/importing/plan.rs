//! The weeks that are about to be planned.

use records::plan::Week;

use super::intake::{Found, Outcome};
use super::{Cx, Importing, Message, Paged};
use crate::jobs::arrivals;
use crate::jobs::plan_sheet::Imported;
use crate::prelude::*;
use crate::screens::work::Planner;

const WEEKS_ON_A_PAGE: usize = 12;

fn moving(ui: &Ui<'_, Message>, first: Date) -> Node {
    let button = |icon, name, monday| ui.button(icon, t!(name), Message::Begin(monday)).key(name);
    let by = |weeks| dates::week(first, weeks).0;
    let earlier = button(icons::LuChevronUp, "plan-sheet-begin.earlier", by(-1));
    let later = button(icons::LuChevronDown, "plan-sheet-begin.later", by(1));
    row([button(icons::LuCalendar, "plan-sheet-begin", dates::week(ui.today(), 1).0), earlier, later]).wrap()
}

impl Importing {
    /// With a summary.
    pub(super) fn plan(&self, ui: &Ui<'_, Message>, imported: &Imported) -> (String, Vec<Node>) {
        let mut all = Vec::from_iter(imported.weeks.iter().map(|planned| (planned.0.monday, Some(planned))));
        all.extend(imported.holidays.iter().map(|monday| (*monday, None)));
        all.sort_by_key(|(monday, _)| *monday);
        let (shown, pager) = self.paged(ui, Paged::Results, &all, WEEKS_ON_A_PAGE);
        let what = |(week, list): &(Week, WordList)| {
            let words = Vec::from_iter(list.words.iter().map(|word| word.text.clone()));
            let words = arrivals::some_of(&words);
            let name = (!words.starts_with(&list.name)).then(|| caption(&list.name));
            let replaces = (!week.work(&ui.records).is_empty()).then(|| small(t!("plan-sheet-replaces")));
            column(name).push(text(words).text_size(17.0)).extend(replaces).gap(0.0).fill_width()
        };
        let line = |(monday, planned): &(Date, Option<&(Week, WordList)>)| {
            let who = planned.map(|(week, _)| small(week.who.name(&ui.records)));
            let when = column([caption(dates::write(*monday))]).extend(who).gap(0.0).fill_width();
            vec![when, planned.map_or_else(|| text(t!("plan-holiday")).muted(), what)]
        };
        let weeks = table(
            t!("planner"),
            &columns!["plan-week" => 1.0, "plan-sheet-words" => 2.4],
            shown.iter().map(line),
        );
        let count = BTreeSet::from_iter(imported.weeks.iter().map(|(week, _)| week.monday)).len();
        let notes = (!imported.notes.is_empty()).then(|| advice(imported.notes.join("\n"))).into_iter();
        let cards =
            [moving(ui, self.begins.unwrap_or(imported.begins)), card([weeks]).extend(pager).pad(8.0)];
        (t!("plan-sheet-found", count = count), notes.chain(cards).collect())
    }

    /// The planner makes the changes, so that it can undo them.
    pub(super) fn save_plan(&self, cx: &mut Cx<'_>) -> Result<(), Failure> {
        let Some(Outcome { found: Ok(Found::Plan(imported)), .. }) = self.current() else {
            return Err(refusal!("plan-sheet-empty"));
        };

        cx.nav().replace(Planner::importing(imported.clone()).boxed());
        Ok(())
    }
}
