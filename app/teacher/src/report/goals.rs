//! A child's goals: in brief for their report, and in full for a review.

use lessons::progress::{Figures, Goal, Judgement, Measure, Verdict};
use records::goals::Aim;

use super::prelude::*;

pub(crate) fn title(aim: &Aim) -> String {
    if aim.wording.is_empty() { measure_name(aim.line.measure) } else { aim.wording.clone() }
}

pub(crate) fn measure_name(measure: Measure) -> String {
    match measure {
        Measure::Words => t!("report-unaided"),
        Measure::LetterSequences => t!("report-sequences"),
        Measure::UnitsMastered => t!("report-units-mastered"),
        Measure::SecureWords => t!("report-secure-words"),
    }
}

/// Its dates, and its baseline and target if it has them.
pub(crate) fn span(aim: &Aim) -> String {
    let Goal { baseline, target, measure, .. } = aim.line;
    let (start, end) = (wording::date(aim.line.start), wording::date(aim.line.end));
    match aim.measured() {
        None => t!("from-until", from = start, until = end),
        Some(_) => {
            let [baseline, target] = [baseline, target].map(|level| amount(measure, level.into()));
            let measure = measure_name(measure);
            t!("goal-span", measure = measure, baseline = baseline, start = start, target = target, end = end)
        }
    }
}

fn amount(measure: Measure, level: f64) -> String {
    format!("{}{}", level.round(), if measure.is_a_count() { "" } else { "%" })
}

pub(crate) fn judge((pupil, progress): &Child, line: &Goal) -> Judgement {
    let as_of = progress.as_of;
    match line.measure {
        Measure::UnitsMastered => {
            let trail = pupil.trail();
            let by_then = trail.mastered().filter(|unit| trail.mastered_on(unit) <= Some(as_of));
            line.judge_count(by_then.count(), as_of)
        }
        Measure::SecureWords => line.judge_count(progress.secure_words, as_of),
        _ => line.judge_share(progress.days.iter().map(|(date, day)| (*date, day.unaided())), as_of),
    }
}

/// The verdict, and what it rests on.
pub(crate) fn verdict(child @ (_, progress): &Child, line: &Goal) -> (Tone, String) {
    let (judgement, is_over) = (judge(child, line), progress.as_of >= line.end);
    let (tone, words) = match judgement.verdict {
        Verdict::TooEarly => (Tone::Sky, t!("report-goal-too-early")),
        Verdict::Behind if is_over => (Tone::Sun, t!("report-goal-not-met")),
        Verdict::Behind => (Tone::Sun, t!("report-goal-behind")),
        Verdict::OnTrack if is_over => (Tone::Leaf, t!("report-goal-nearly")),
        Verdict::OnTrack => (Tone::Leaf, t!("report-goal-on-track")),
        Verdict::Met => (Tone::Leaf, t!("report-goal-met")),
    };
    (tone, format!("{words} {}", figures(line, &judgement)))
}

pub(super) fn figures(line: &Goal, judgement: &Judgement) -> String {
    let Some(Figures { from, to, reached, expected, score }) = judgement.figures else {
        return t!("report-goal-figures.none");
    };
    let [reached, expected] = [reached, expected].map(|level| amount(line.measure, level));
    let [from, to] = [from, to].map(wording::date);
    if line.measure.is_a_count() {
        return t!("report-goal-figures.count", reached = reached, to = to, expected = expected);
    }
    let figures = t!(
        "report-goal-figures",
        reached = reached,
        words = score.words.of,
        from = from,
        to = to,
        expected = expected
    );
    let has_slips = line.measure == Measure::Words && score.words_without_slips != score.words;
    let slips = has_slips
        .then(|| t!("report-goal-figures.slips", percent = wording::percent(score.words_without_slips)));
    chain([figures], slips).join(" ")
}

pub(super) fn in_brief(child @ (pupil, _): &Child) -> Option<Section> {
    let row = |aim: &Aim| {
        let judged = aim.measured().map(|line| verdict(child, line).1);
        let note = aim.notes.last().map(|note| format!("{}: {}", wording::date(note.day), note.words));
        [Cell::Strong(title(aim)), span(aim).into(), chain(judged, note).join("\n").into()]
    };
    let columns = columns!["report-goal-line" => 4.0, "work-when" => 4.0, "goal-standing" => 4.0];
    Section::of_table(Part::Overview, Table::new(t!("goals"), columns, pupil.aims.iter().map(row)), None)
}

pub(super) fn review(child @ (pupil, _): &Child, chapters: &[&Chapter]) -> Vec<Section> {
    let section = |aim: &Aim| {
        let notes =
            aim.notes.iter().map(|note| [wording::date(note.day).into(), Cell::Text(note.words.clone())]);
        let notes =
            Table::new(t!("goal-notes"), columns!["report-column-date" => 1.0, "goal-note" => 5.0], notes);
        let mut blocks = vec![Block::Text(span(aim))];
        blocks.extend(aim.measured().into_iter().flat_map(|line| evidence(line, child, chapters)));
        blocks.push(notes.or_if_empty(Block::Note(t!("goal-no-notes"))));
        Section::new(Part::Overview, title(aim), blocks)
    };
    let ending = match pupil.aims[..] {
        [] => Section::of_text(Part::Overview, t!("goals"), t!("goals.none")),
        _ => Section::new(Part::Overview, t!("goal-agreed"), [Block::Lines(5)]),
    };
    super::child::opening(child, chapters)
        .into_iter()
        .chain([super::child::summary(child, usize::MAX)])
        .chain(super::markbook::of_child(child))
        .chain(pupil.aims.iter().map(section))
        .chain([ending])
        .collect()
}

fn evidence(line: &Goal, child @ (_, progress): &Child, chapters: &[&Chapter]) -> Vec<Block> {
    let (tone, words) = verdict(child, line);
    let chart = chapters
        .iter()
        .filter(|_| !line.measure.is_a_count())
        .find_map(|chapter| (chapter.goal)(progress, line));
    [Block::Callout(tone, words)].into_iter().chain(chart.map(Block::Chart)).collect()
}
