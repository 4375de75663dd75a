//! The possible access slips, which are kept apart from spelling errors.

use lessons::progress::{Summary, Try};
use lessons::reading::{Reading, Score, Slip};
use ui::scene::Tone;

use crate::report::{Block, Cell, Figure, Part, Row, Section, Subject, Table, wording};

pub(super) fn section(progress: &Summary, tries: &[(Try, Reading)]) -> Option<Section> {
    let heading = t!("report-slips");
    let rows: Vec<Row> = tries
        .iter()
        .rev()
        .flat_map(|(tried, reading)| reading.slips.iter().map(move |slip| slip_row(tried, reading, slip)))
        .collect();
    if rows.is_empty() {
        let blocks = [Block::Text(t!("report-no-slips")), Block::Note(t!("report-slips-note"))];
        return (!tries.is_empty()).then(|| Section::new(Part::Slips, heading, blocks));
    }

    let score: Score = progress.tries.iter().map(Try::score).sum();
    let figure = |label, tally, tone| {
        let detail = t!("report-in-all-modes", score = wording::out_of(tally));
        Figure { label, value: wording::percent(tally), detail, tone }
    };
    let (count, overruled) = (progress.slip_count(), rows.len() - progress.slip_count());
    let figures = vec![
        Figure {
            label: heading.clone(),
            value: count.to_string(),
            detail: t!("report-overruled-count", count = overruled),
            tone: Tone::Sun,
        },
        figure(t!("report-raw-score"), score.words, Tone::Sky),
        figure(t!("report-column-without-slips"), score.words_without_slips, Tone::Leaf),
    ];
    let columns = columns![
        "report-column-date" => 2.2, "report-column-word" => 2.2, "report-column-entered" => 2.8,
        "report-column-happened" => 5.0, "report-column-counted" => 2.6,
    ];
    let mut blocks = vec![Block::Figures(figures)];
    blocks.extend(progress.advice().map(|advice| Block::Callout(Tone::Sun, wording::advice(&advice))));
    blocks.extend([
        Block::Note(t!("report-slips-note")),
        Block::Table(Table::new(heading.clone(), columns, rows)),
    ]);
    Some(Section::new(Part::Slips, heading, blocks))
}

fn slip_row(tried: &Try, reading: &Reading, slip: &Slip) -> Row {
    let happened = t!(
        "report-slip",
        kind = slip.kind.name(),
        picked = slip.picked.as_str(),
        wanted = slip.wanted.as_str(),
        seconds = format!("{:.2}", slip.seconds),
    );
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
    Row::about(
        Subject::Slip { attempt: reading.attempt.id, pick: slip.pick, overruled: slip.overruled },
        cells,
    )
}
