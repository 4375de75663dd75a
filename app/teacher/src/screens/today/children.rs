//! How far each child has got today.

use super::Message;
use crate::prelude::*;
use crate::report::{ChildToday, wording};
use crate::screens::reports;

const ON_A_PAGE: usize = 40;

pub(super) fn table_of(ui: &Ui<'_, Message>, children: &[ChildToday], page: usize) -> Node {
    let (shown, pager) = ui.paged(children, page, ON_A_PAGE, Message::Page);
    let columns = columns!["report-column-child" => 3.2, "group" => 1.8, "today.so-far" => 3.6, "test" => 3.4, "today.change" => 1.9];
    let played = children.iter().filter(|child| child.day.is_some()).count();
    let rows = shown.iter().filter_map(|child| child_row(ui, child));
    section(t!("today.played", count = played, of = children.len()), [table(t!("students"), &columns, rows)])
        .extend(pager)
}

fn child_row(ui: &Ui<'_, Message>, child: &ChildToday) -> Option<Vec<Node>> {
    let (student, name) = (ui.records.student(child.id)?, ui.name_of(child.id));

    let done = child.day.as_ref().map(|day| {
        let words = day.by_mode.values().copied().sum::<lessons::reading::Score>().words;
        text(t!("today.done", time = wording::duration(day.time.seconds), right = words.count, of = words.of))
    });
    let done = done.unwrap_or_else(|| text(t!("today.not-yet")).muted()).text_size(18.0);
    let mark = child.test.as_ref().map(|mark| {
        let words = if mark.is_reopened() { t!("mark-reopened") } else { mark.in_words() };
        let tone = match () {
            () if mark.is_open => Tone::Sun,
            () if mark.is_low() => Tone::Berry,
            () if mark.is_finished() => Tone::Leaf,
            () => Tone::Card,
        };
        let day = (mark.test.day != ui.today()).then(|| small(dates::briefly(mark.test.day)).rigid());
        row([badge(words, tone)]).extend(day).gap(8.0)
    });
    let toggle = child.test.as_ref().map(|mark| {
        let (icon, label) = reports::test_action(&mark.toggled());
        ui.button_about(icon, label, &name, Message::Stand(child.id, mark.toggled())).key(("test", child.id))
    });
    let label = format!("{}: {name}", t!("reports-one"));
    let report = ui.link(Some(emoji(&student.picture, 28.0)), &name, Message::Report(child.id)).named(label);
    let group = text(&student.group).text_size(18.0).min_width(0.0);
    Some(vec![report, group, done, mark.unwrap_or_default(), toggle.unwrap_or_default()])
}
