//! How a child's spelling has moved, task by task.

use lessons::Setup;
use lessons::progress::{Goal, Measure, SettingsChange};
use lessons::task::{Check, Proof, Shows, Task};

use crate::report::chart::{Marker, Period, Series, Trend};
use crate::report::goals;
use crate::report::prelude::*;

const MOST_MARKS: usize = 6;
const FEWEST_WORDS_IN_A_POINT: usize = 10;

pub(super) fn accuracy(child @ (_, progress): &Child) -> Option<Section> {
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
    let Some(mut section) = trend_section(child, Measure::Words, usize::MAX) else {
        return Section::of_table(Part::Overview, table, None);
    };
    section.blocks.extend([Block::Table(table), Block::Note(t!("report-accuracy-note"))]);
    Some(section)
}

pub(super) fn accuracy_in_brief(child @ (pupil, _): &Child) -> Option<Section> {
    let measure = pupil.goal.as_ref().map_or(Measure::Words, |goal| goal.measure);
    trend_section(child, measure, 2).or_else(|| trend_section(child, Measure::Words, 2))
}

pub(super) fn letter_sequences(child: &Child) -> Option<Section> {
    let mut section = trend_section(child, Measure::LetterSequences, 0)?;
    section.blocks.push(Block::Note(t!("report-sequences-note")));
    Some(section)
}

/// The chart, its goal in words, and what the latest `changes_told` of its numbered marks were.
fn trend_section(
    child @ (pupil, progress): &Child,
    measure: Measure,
    changes_told: usize,
) -> Option<Section> {
    let goal = pupil.goal.as_ref().filter(|goal| goal.measure == measure);
    let chart = trend(progress, measure, goal)?;
    let (heading, mut blocks) = (chart.table.name.clone(), vec![Block::Chart(chart)]);
    blocks.extend(goal.map(|goal| goal_in_words(child, goal)));
    blocks.extend(pupil.trail().stars().next().map(|_| Block::Note(t!("report-harder-words"))));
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
        let points = in_points(period.pool(days));
        Series { name: task_name(task), tone, marker, faint: !task.is_from_memory(), points }
    });
    let name = match measure {
        Measure::LetterSequences => t!("report-sequences-over-time"),
        _ => t!("report-accuracy"),
    };
    let marks = marked_changes(progress).iter().map(|change| change.day).collect();
    Trend { name, measure, period, series: series.collect(), goal, marks }.chart()
}

/// One word would be drawn as 0% or 100%, so a period with few joins the next, and the last joins the one before.
fn in_points(periods: BTreeMap<Date, Score>) -> BTreeMap<Date, Score> {
    let (mut points, mut waiting) = (BTreeMap::new(), Score::default());
    for (date, score) in periods {
        waiting += score;
        if waiting.words.of >= FEWEST_WORDS_IN_A_POINT {
            points.insert(date, std::mem::take(&mut waiting));
        }
    }
    points.values_mut().next_back().into_iter().for_each(|last| *last += waiting);
    points
}

/// A line's colour and marker. Tasks that ask the same of a child share a marker, and a taught one has another colour.
fn look(task: Task) -> (Tone, Marker) {
    let (classic, taught, marker) = match task.proves {
        Proof::Practice if task.shows == Shows::Jumble => (Tone::Sun, Tone::Sunken, Marker::Diamond),
        Proof::Practice => (Tone::Card, Tone::Sunken, Marker::Triangle),
        Proof::Recall if task == Task::SENTENCE => (Tone::Sun, Tone::Sun, Marker::Square),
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

fn goal_in_words(child: &Child, goal: &Goal) -> Block {
    let (tone, verdict) = goals::verdict(child, goal);
    let Goal { baseline, target, .. } = *goal;
    let (start, end) = (wording::date(goal.start), wording::date(goal.end));
    let words =
        t!("report-goal", baseline = baseline, start = start, target = target, end = end, verdict = verdict);
    Block::Callout(tone, words)
}
