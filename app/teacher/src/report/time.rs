//! Time spent, with and without the scanner's waiting.

use super::chart::{Bar, Period, bars};
use super::prelude::*;

pub(super) fn of_days(progress: &Summary) -> Vec<(Date, Time)> {
    progress.days.iter().map(|(date, day)| (*date, day.time)).collect()
}

pub(super) fn section(part: Part, days: Vec<(Date, Time)>) -> Option<Section> {
    let blocks = [Block::Chart(chart(days)?), Block::Note(t!("report-time-note"))];
    Some(Section::new(part, t!("report-time-practising"), blocks))
}

/// A day may come more than once, as it does in a class.
fn chart(days: Vec<(Date, Time)>) -> Option<Chart> {
    let dates = || days.iter().map(|(date, _)| *date);
    let (first, last) = (dates().min()?, dates().max()?);
    let period = Period::for_span(first, last);
    let pooled = period.pool(days);
    let bar = |start: Date| {
        let time = pooled.get(&start).copied().unwrap_or_default();
        let parts = [time.own_seconds / 60.0, (time.seconds - time.own_seconds) / 60.0];
        Bar { label: period.label(start), parts }
    };
    let names = [t!("report-own-minutes"), t!("report-waiting-minutes")];
    let drawing = bars(period.starts(first, last).map(bar).collect(), names);

    let whole: Time = pooled.values().copied().sum();
    let [all, own] = [whole.seconds, whole.own_seconds].map(wording::duration);
    let [first, last] = [first, last].map(wording::date);
    let description = t!("report-time-chart", all = all, own = own, first = first, last = last);
    let others =
        columns!["report-part-attempts" => 1.0, "report-column-time" => 1.0, "report-column-own-time" => 1.0];
    let columns = chain([(period.heading(), 1.0)], others);
    let row = |(start, time): (&Date, &Time)| {
        let [all, own] = [time.seconds, time.own_seconds].map(wording::duration).map(Cell::Text);
        [wording::date(*start).into(), time.attempts.into(), all, own]
    };
    let table = Table::new(t!("report-time-practising"), columns, pooled.iter().map(row));
    Some(Chart { drawing, description, table })
}
