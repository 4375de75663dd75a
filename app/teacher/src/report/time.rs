//! Time spent, with and without the scanner's waiting.

use jiff::civil::Date;
use lessons::progress::Summary;
use lessons::reading::Time;

use crate::report::chart::{Bar, Period, bars};
use crate::report::{Block, Cell, Chart, Part, Section, Table, wording};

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
        Bar {
            label: period.label(start),
            parts: [time.own_seconds / 60.0, (time.seconds - time.own_seconds) / 60.0],
        }
    };
    let drawing = bars(
        &Vec::from_iter(period.starts(first, last).map(bar)),
        [t!("report-own-minutes"), t!("report-waiting-minutes")],
    );

    let whole: Time = pooled.values().copied().sum();
    let (all, own) = (wording::duration(whole.seconds), wording::duration(whole.own_seconds));
    let description = t!(
        "report-time-chart",
        all = all,
        own = own,
        first = wording::date(first),
        last = wording::date(last)
    );
    let columns = [
        period.heading(),
        t!("report-part-attempts"),
        t!("report-column-time"),
        t!("report-column-own-time"),
    ];
    let row = |(start, time): (&Date, &Time)| {
        let [all, own] = [time.seconds, time.own_seconds].map(wording::duration).map(Cell::Text);
        [wording::date(*start).into(), time.attempts.into(), all, own]
    };
    let table =
        Table::new(t!("report-time-practising"), columns.map(|name| (name, 1.0)), pooled.iter().map(row));
    Some(Chart { drawing, description, table })
}
