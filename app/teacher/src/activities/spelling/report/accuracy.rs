//! How a child's spelling has moved, task by task.

use lessons::Setup;
use lessons::progress::{Goal, Measure, SettingsChange, Verdict};
use lessons::task::{Check, Proof, Shows, Task};

use crate::report::chart::{Marker, Period, Series, Trend};
use crate::report::goals;
use crate::report::prelude::*;

const MOST_MARKS: usize = 6;

pub(super) fn accuracy(progress: &Summary) -> Option<Section> {
    let by_task = progress.by_task().into_iter().rev().map(|(task, days)| {
        let score: Score = days.into_values().sum();
        let sequences = if gives_partial_credit(task) { score.letter_sequences } else { Default::default() };
        let [words, without_slips, sequences] =
            [score.words, score.words_without_slips, sequences].map(wording::score);
        [Cell::Strong(task_name(task)), words.into(), without_slips.into(), sequences.into()]
    });
    let columns = columns![
        "report-column-mode" => 1.0, "report-column-right" => 1.0, "report-column-without-slips" => 1.0,
        "report-sequences" => 1.0,
    ];
    let table = Table::new(t!("report-by-mode"), columns, by_task);
    let Some(mut section) = trend_section(progress, Measure::Words, usize::MAX) else {
        return Section::of_table(Part::Overview, table, None);
    };
    section.blocks.extend([Block::Table(table), Block::Note(t!("report-accuracy-note"))]);
    Some(section)
}

pub(super) fn accuracy_in_brief(progress: &Summary) -> Option<Section> {
    let measure = progress.goal.map_or(Measure::Words, |goal| goal.measure);
    trend_section(progress, measure, 2).or_else(|| trend_section(progress, Measure::Words, 2))
}

pub(super) fn letter_sequences(progress: &Summary) -> Option<Section> {
    let mut section = trend_section(progress, Measure::LetterSequences, 0)?;
    section.blocks.push(Block::Note(t!("report-sequences-note")));
    Some(section)
}

/// The chart, its goal in words, and what the latest `changes_told` of its numbered marks were.
fn trend_section(progress: &Summary, measure: Measure, changes_told: usize) -> Option<Section> {
    let goal = progress.goal.filter(|goal| goal.measure == measure);
    let chart = trend(progress, measure, goal)?;
    let (heading, mut blocks) = (chart.table.name.clone(), vec![Block::Chart(chart)]);
    blocks.extend(goal.zip(progress.goal_verdict()).map(|(goal, verdict)| goal_in_words(goal, verdict)));
    let changes = marked_changes(progress);
    let told = changes.iter().enumerate().skip(changes.len().saturating_sub(changes_told));
    for (index, change) in told {
        let date = wording::date(change.day);
        let settings = wording::settings(&change.access, &change.setup);
        let words = t!("report-settings-changed", number = index + 1, date = date, settings = settings);
        blocks.push(Block::Note(words));
    }
    Some(Section::new(Part::Overview, heading, blocks))
}

pub(super) fn trend(progress: &Summary, measure: Measure, goal: Option<&Goal>) -> Option<Chart> {
    let period = Period::for_span(*progress.days.first_key_value()?.0, *progress.days.last_key_value()?.0);
    let shown = progress.by_task().into_iter().rev().filter(|(task, _)| !task.is_choice());
    let measured = shown.filter(|(task, _)| measure == Measure::Words || gives_partial_credit(*task));
    let series = measured.map(|(task, days)| {
        let (tone, marker) = look(task);
        let points = period.pool(days.into_iter().map(|(date, score)| (date, score.by(measure))));
        Series { name: task_name(task), tone, marker, faint: !task.is_from_memory(), points }
    });
    let name = match measure {
        Measure::Words => t!("report-accuracy"),
        Measure::LetterSequences => t!("report-sequences-over-time"),
    };
    let marks = marked_changes(progress).iter().map(|change| change.day).collect();
    Trend { name, period, series: series.collect(), goal, marks }.chart()
}

/// A line's colour and marker. Tasks that ask the same of a child share a marker, and a taught one has another colour.
fn look(task: Task) -> (Tone, Marker) {
    let (classic, taught, marker) = match task.proves {
        Proof::Practice if task.shows == Shows::Jumble => (Tone::Sun, Tone::Sunken, Marker::Diamond),
        Proof::Practice => (Tone::Card, Tone::Sunken, Marker::Triangle),
        Proof::Recall => (Tone::Plum, Tone::Berry, Marker::Square),
        Proof::Knowledge => (Tone::Primary, Tone::Sky, Marker::Circle),
    };
    (if task.is_classic() { classic } else { taught }, marker)
}

/// A self-adjusting scan interval changes a little on most days. If there are many changes, one that only moves the
/// interval by less than a quarter is not marked.
fn marked_changes(progress: &Summary) -> Vec<SettingsChange> {
    let mut changes = progress.settings_changes.clone();
    if changes.len() > MOST_MARKS {
        changes.dedup_by(|next, marked| {
            let interval = marked.setup.interval;
            next.access == marked.access
                && Setup { interval, ..next.setup.clone() } == marked.setup
                && (next.setup.interval - interval).abs() < interval / 4.0
        });
    }
    changes
}

/// Where wrong letters are refused, every finished word has all its letter sequences.
fn gives_partial_credit(task: Task) -> bool {
    task.check == Check::WhenDone
}

fn task_name(task: Task) -> String {
    let name = wording::task(task);
    if task.is_from_memory() { name } else { t!("report-practice-mode", mode = name) }
}

fn goal_in_words(goal: &Goal, verdict: Verdict) -> Block {
    let (tone, verdict) = goals::verdict(verdict);
    let Goal { baseline, target, .. } = *goal;
    let (start, end) = (wording::date(goal.start), wording::date(goal.end));
    let words =
        t!("report-goal", baseline = baseline, start = start, target = target, end = end, verdict = verdict);
    Block::Callout(tone, words)
}
