//! Time spent, with and without the scanner's waiting.

use jiff::civil::Date;
use lessons::progress::{ListProgress, Progress, Time};

use crate::report::chart::{Bar, Period, bars};
use crate::report::{Block, Cell, Chart, Part, Section, Table, wording};

pub(super) fn practice(progress: &Progress) -> Option<Section> {
    let chart = practice_chart(progress.days.iter().map(|(date, day)| (*date, day.time)).collect())?;
    Some(Section::new(
        Part::Time,
        t!("report-time-practising"),
        [Block::Chart(chart), Block::Note(t!("report-time-note"))],
    ))
}

/// A day may come more than once, as it does in a class.
pub(crate) fn practice_chart(days: Vec<(Date, Time)>) -> Option<Chart> {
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

pub(super) fn lists(progress: &Progress) -> Option<Section> {
    let columns = [
        (t!("report-column-list"), 4.0),
        (t!("report-column-sittings"), 1.6),
        (t!("report-column-unaided"), 3.2),
        (t!("report-column-time"), 2.4),
        (t!("report-column-time-each"), 2.0),
        (t!("report-column-own-time"), 2.0),
        (t!("report-column-last"), 2.6),
    ];
    let row = |list: &ListProgress| {
        [
            Cell::Strong(list.name.clone()),
            list.sittings.into(),
            wording::score(list.unaided.words).into(),
            wording::duration(list.time.seconds).into(),
            wording::seconds(list.time.each().seconds).into(),
            wording::seconds(list.time.each().own_seconds).into(),
            wording::date(list.last).into(),
        ]
    };
    let table = Table::new(t!("report-each-list"), columns, progress.lists.iter().map(row));
    (!table.rows.is_empty()).then(|| Section::new(Part::Time, t!("report-each-list"), [Block::Table(table)]))
}
