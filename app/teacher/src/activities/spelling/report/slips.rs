//! The possible access slips, which are kept apart from spelling errors.

use lessons::reading::Slip;
use lessons::task::{DELETE, DONE};

use crate::report::is_taken;
use crate::report::prelude::*;

pub(super) fn section((pupil, progress): &Child, tries: &[(Try, Reading)]) -> Option<Section> {
    let heading = t!("report-slips");
    let mut rows = Vec::new();
    for (tried, reading) in tries.iter().rev() {
        rows.extend(reading.slips.iter().map(|slip| slip_row(tried, reading, slip)));
    }
    if rows.is_empty() {
        let blocks = [Block::Text(t!("report-no-slips")), Block::Note(t!("report-slips-note"))];
        return (!tries.is_empty()).then(|| Section::new(Part::Slips, heading, blocks));
    }

    let score: Score = progress.tries.iter().map(Try::score).sum();
    let figure = |label, tally, tone| {
        let detail = t!("report-in-all-modes", score = wording::out_of(tally));
        Figure { label, value: wording::percent(tally), detail, tone }
    };
    let count = progress.slip_count();
    let overruled = t!("report-overruled-count", count = rows.len() - count);
    let figures = vec![
        Figure::new(heading.clone(), count, overruled, Tone::Sun),
        figure(t!("report-raw-score"), score.words, Tone::Sky),
        figure(t!("report-column-without-slips"), score.words_without_slips, Tone::Leaf),
    ];
    let columns = columns![
        "report-column-date" => 2.2, "report-column-word" => 2.2, "report-column-entered" => 2.8,
        "report-column-happened" => 5.0, "report-column-counted" => 2.6,
    ];
    let mut blocks = vec![Block::Figures(figures)];
    let advice = progress.advice().filter(|advice| !is_taken(advice, &pupil.settings));
    blocks.extend(advice.map(|advice| Block::Callout(Tone::Sun, wording::advice(&advice))));
    blocks.push(Block::Note(t!("report-slips-note")));
    blocks.push(Block::Table(Table::new(heading.clone(), columns, rows)));
    Some(Section::new(Part::Slips, heading, blocks))
}

fn slip_row(tried: &Try, reading: &Reading, slip: &Slip) -> Row {
    let [picked, wanted] = [&slip.picked, &slip.wanted].map(|key| match key.as_str() {
        DONE | "" => t!("done"),
        DELETE => t!("delete"),
        letter => letter.to_owned(),
    });
    let seconds = format!("{:.2}", slip.seconds);
    let happened =
        t!("report-slip", kind = slip.kind.name(), picked = picked, wanted = wanted, seconds = seconds);
    let counted = match slip.overruled {
        true => Cell::Badge(Tone::Berry, t!("report-spelling-error")),
        false => Cell::Badge(Tone::Sun, t!("report-possible-slip")),
    };
    let cells = [
        wording::date(tried.day).into(),
        Cell::Strong(reading.attempt.target.clone()),
        reading.as_picked().into(),
        happened.into(),
        counted,
    ];
    let subject = Subject::Slip { attempt: reading.attempt.id, pick: slip.pick, overruled: slip.overruled };
    Row::about(subject, cells)
}
