//! A child's goals: in brief for their report, and in full for a review.

use lessons::progress::{Goal, Measure, Verdict};
use records::goals::Aim;

use super::prelude::*;

pub(crate) fn title(aim: &Aim) -> String {
    match aim.line.measure {
        _ if !aim.wording.is_empty() => aim.wording.clone(),
        Measure::Words => t!("report-unaided"),
        Measure::LetterSequences => t!("report-sequences"),
    }
}

/// Its dates, and its baseline and target if it has them.
pub(crate) fn span(aim: &Aim) -> String {
    let Goal { baseline, target, measure, .. } = aim.line;
    let (start, end) = (wording::date(aim.line.start), wording::date(aim.line.end));
    match aim.measured() {
        None => t!("from-until", from = start, until = end),
        Some(_) => {
            let measure = wording::stored_name(measure);
            t!("goal-span", measure = measure, baseline = baseline, start = start, target = target, end = end)
        }
    }
}

pub(crate) fn verdict(verdict: Verdict) -> (Tone, String) {
    match verdict {
        Verdict::TooEarly => (Tone::Sky, t!("report-goal-too-early")),
        Verdict::Behind => (Tone::Sun, t!("report-goal-behind")),
        Verdict::OnTrack => (Tone::Leaf, t!("report-goal-on-track")),
        Verdict::Met => (Tone::Leaf, t!("report-goal-met")),
    }
}

pub(super) fn in_brief((pupil, progress): &Child) -> Option<Section> {
    let row = |aim: &Aim| {
        let judged = aim.measured().map(|line| verdict(progress.verdict_on(line)).1);
        let note = aim.notes.last().map(|note| format!("{}: {}", wording::date(note.day), note.words));
        [Cell::Strong(title(aim)), span(aim).into(), chain(judged, note).join("\n").into()]
    };
    let columns = columns!["report-goal-line" => 4.0, "work-when" => 4.0, "goal-standing" => 4.0];
    Section::of_table(Part::Overview, Table::new(t!("goals"), columns, pupil.aims.iter().map(row)), None)
}

pub(super) fn review((pupil, progress): &Child, chapters: &[&Chapter]) -> Vec<Section> {
    let section = |aim: &Aim| {
        let notes =
            aim.notes.iter().map(|note| [wording::date(note.day).into(), Cell::Text(note.words.clone())]);
        let notes =
            Table::new(t!("goal-notes"), columns!["report-column-date" => 1.0, "goal-note" => 5.0], notes);
        let mut blocks = vec![Block::Text(span(aim))];
        blocks.extend(aim.measured().into_iter().flat_map(|line| evidence(line, progress, chapters)));
        blocks.push(notes.or_if_empty(Block::Note(t!("goal-no-notes"))));
        Section::new(Part::Overview, title(aim), blocks)
    };
    let ending = match pupil.aims[..] {
        [] => Section::of_text(Part::Overview, t!("goals"), t!("goals.none")),
        _ => Section::new(Part::Overview, t!("goal-agreed"), [Block::Lines(5)]),
    };
    pupil.aims.iter().map(section).chain([ending]).collect()
}

fn evidence(line: &Goal, progress: &Summary, chapters: &[&Chapter]) -> Vec<Block> {
    let (tone, words) = verdict(progress.verdict_on(line));
    let chart = chapters.iter().find_map(|chapter| (chapter.goal)(progress, line));
    [Block::Callout(tone, words)].into_iter().chain(chart.map(Block::Chart)).collect()
}
