//! The headline figures, and how they have moved.

use lessons::activities::spelling::Mode;
use lessons::progress::{Goal, Measure, Progress, Verdict};
use lessons::review::Standing;

use crate::report::chart::{Marker, Period, Series, Trend};
use crate::report::{Block, Cell, Chart, Figure, Part, Section, Table, wording};
use crate::scene::Tone;

pub(super) fn summary(progress: &Progress, most_concerns: usize) -> Section {
    let heading = t!("report-at-a-glance");
    if progress.attempts.is_empty() {
        let nothing = progress
            .last_practised
            .map_or(t!("report-no-attempts"), |day| t!("report-none-in-scope", date = wording::date(day)));
        return Section::new(Part::Overview, heading, [Block::Text(nothing)]);
    }
    let concerns = progress
        .concerns()
        .into_iter()
        .take(most_concerns)
        .map(|concern| Block::Callout(Tone::Sun, wording::concern(&concern)));
    let only_copied = !progress.tries.is_empty() && progress.unaided().words.of == 0;
    let blocks = [Block::Figures(figures(progress))].into_iter().chain(concerns);
    Section::new(
        Part::Overview,
        heading,
        blocks.chain(only_copied.then(|| Block::Text(t!("report-only-copied")))),
    )
}

fn figures(progress: &Progress) -> Vec<Figure> {
    let figure = |label, value, detail, tone| Figure { label, value, detail, tone };
    let (unaided, time) = (progress.unaided(), progress.time());
    let mut figures = Vec::new();
    if unaided.words.of > 0 {
        let mut detail = wording::out_of(unaided.words);
        if unaided.words_without_slips != unaided.words {
            detail = t!(
                "report-without-slips",
                raw = detail,
                percent = wording::percent(unaided.words_without_slips)
            );
        }
        figures.push(figure(t!("report-unaided"), wording::percent(unaided.words), detail, Tone::Leaf));
        let sequences = unaided.letter_sequences;
        figures.push(figure(
            t!("report-sequences"),
            wording::percent(sequences),
            wording::out_of(sequences),
            Tone::Sky,
        ));
    } else {
        for mode in [Mode::Copy, Mode::Scramble] {
            let words = progress.in_mode(mode).words;
            let label = t!("report-no-wrong-letter", mode = wording::mode(mode));
            figures.extend(
                (words.of > 0)
                    .then(|| figure(label, wording::percent(words), wording::out_of(words), Tone::Sky)),
            );
        }
    }
    if !progress.tries.is_empty() {
        let count = |standing| progress.words.iter().filter(|word| word.standing == standing).count();
        let others =
            t!("report-other-words", learning = count(Standing::Learning), new = count(Standing::New));
        figures.push(figure(
            t!("report-secure-words"),
            count(Standing::Secure).to_string(),
            others,
            Tone::Plum,
        ));
    }
    let mut detail = t!("report-on-days", days = progress.days.len());
    if time.own_seconds < time.seconds {
        detail = t!("report-own-time", days = detail, own = wording::duration(time.own_seconds));
    }
    figures.push(figure(t!("report-time-practising"), wording::duration(time.seconds), detail, Tone::Sun));
    figures
}

pub(super) fn accuracy(progress: &Progress) -> Option<Section> {
    let by_mode = Mode::ALL.into_iter().rev().filter_map(|mode| {
        let score = Some(progress.in_mode(mode)).filter(|score| score.words.of > 0)?;
        let sequences = if mode.checks_each_letter() { Default::default() } else { score.letter_sequences };
        let [words, without_slips, sequences] =
            [score.words, score.words_without_slips, sequences].map(wording::score);
        Some([Cell::Strong(mode_name(mode)), words.into(), without_slips.into(), sequences.into()])
    });
    let columns = [
        t!("report-column-mode"),
        t!("report-column-right"),
        t!("report-column-without-slips"),
        t!("report-sequences"),
    ];
    let table = Table::new(t!("report-by-mode"), columns.map(|name| (name, 1.0)), by_mode);
    let mut section = trend_section(progress, Measure::Words, usize::MAX)?;
    section.blocks.extend([Block::Table(table), Block::Note(t!("report-accuracy-note"))]);
    Some(section)
}

pub(super) fn accuracy_in_brief(progress: &Progress) -> Option<Section> {
    let measure = progress.goal.map_or(Measure::Words, |goal| goal.measure);
    trend_section(progress, measure, 2).or_else(|| trend_section(progress, Measure::Words, 2))
}

pub(super) fn letter_sequences(progress: &Progress) -> Option<Section> {
    let mut section = trend_section(progress, Measure::LetterSequences, 0)?;
    section.blocks.push(Block::Note(t!("report-sequences-note")));
    Some(section)
}

/// The chart, its goal in words, and what the latest `changes_told` of its numbered marks were.
fn trend_section(progress: &Progress, measure: Measure, changes_told: usize) -> Option<Section> {
    let goal = progress.goal.filter(|goal| goal.measure == measure);
    let chart = trend(progress, measure, goal)?;
    let (heading, mut blocks) = (chart.table.name.clone(), vec![Block::Chart(chart)]);
    blocks.extend(goal.zip(progress.goal_verdict()).map(|(goal, verdict)| goal_in_words(goal, verdict)));
    let changes = progress.settings_changes();
    let told = changes.iter().enumerate().skip(changes.len().saturating_sub(changes_told));
    blocks.extend(told.map(|(index, change)| {
        let settings = wording::settings(change.access, change.setup);
        Block::Note(t!(
            "report-settings-changed",
            number = index + 1,
            date = wording::date(change.day),
            settings = settings
        ))
    }));
    Some(Section::new(Part::Overview, heading, blocks))
}

fn trend(progress: &Progress, measure: Measure, goal: Option<&Goal>) -> Option<Chart> {
    let period = Period::for_span(*progress.days.first_key_value()?.0, *progress.days.last_key_value()?.0);
    let looks = [
        (Mode::Dictation, Tone::Primary, Marker::Circle),
        (Mode::Cover, Tone::Plum, Marker::Square),
        (Mode::Scramble, Tone::Sun, Marker::Diamond),
        (Mode::Copy, Tone::Card, Marker::Triangle),
    ];
    // Where wrong letters are refused, every finished word has all its letter sequences.
    let shown =
        looks.into_iter().filter(|(mode, ..)| measure == Measure::Words || !mode.checks_each_letter());
    let series = shown.map(|(mode, tone, marker)| {
        let days =
            progress.days.iter().filter_map(|(date, day)| Some((*date, day.by_mode.get(&mode)?.by(measure))));
        Series {
            name: mode_name(mode),
            tone,
            marker,
            faint: mode.checks_each_letter(),
            points: period.pool(days),
        }
    });
    let name = match measure {
        Measure::Words => t!("report-accuracy"),
        Measure::LetterSequences => t!("report-sequences-over-time"),
    };
    let marks = progress.settings_changes().iter().map(|change| change.day).collect();
    Trend { name, period, series: series.collect(), goal, marks }.chart()
}

fn mode_name(mode: Mode) -> String {
    if mode.checks_each_letter() {
        t!("report-practice-mode", mode = wording::mode(mode))
    } else {
        wording::mode(mode)
    }
}

fn goal_in_words(goal: &Goal, verdict: Verdict) -> Block {
    let (tone, verdict) = match verdict {
        Verdict::TooEarly => (Tone::Sky, t!("report-goal-too-early")),
        Verdict::Behind => (Tone::Sun, t!("report-goal-behind")),
        Verdict::OnTrack => (Tone::Leaf, t!("report-goal-on-track")),
        Verdict::Met => (Tone::Leaf, t!("report-goal-met")),
    };
    let (baseline, target) = (usize::from(goal.baseline), usize::from(goal.target));
    let (start, end) = (wording::date(goal.start), wording::date(goal.end));
    Block::Callout(
        tone,
        t!("report-goal", baseline = baseline, start = start, target = target, end = end, verdict = verdict),
    )
}
