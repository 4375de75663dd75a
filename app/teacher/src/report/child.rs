//! The report on one child: the headline figures and the time spent, round what each activity has to say.

use lessons::path::Stage;
use lessons::task::Proof;

use super::prelude::*;
use super::{access, attention, goals, markbook, time};

const CONCERNS_ON_A_PAGE: usize = 4;
const MOST_TASK_FIGURES: usize = 2;

/// Everything there is to say.
pub(super) fn whole(
    child @ (pupil, progress): &Child,
    in_full: &InFull,
    scope: &Scope,
    chapters: &[&Chapter],
) -> Vec<Section> {
    let mut summary = summary(child, usize::MAX);
    summary.blocks.extend(access::first_steps(pupil));
    let own = [
        opening(child, chapters),
        Some(summary),
        goals::in_brief(child),
        markbook::of_child(child),
        access::section(pupil, scope),
        time::section(Part::Time, time::of_days(progress)),
    ];
    let chapters = chapters.iter().flat_map(|chapter| (chapter.child)(child, in_full));
    chain(own, chapters).flatten().sorted_by_key(|section| section.part).collect()
}

/// As much as fits one sheet of paper.
pub(super) fn page(child: &Child, chapters: &[&Chapter]) -> Vec<Section> {
    let rest = chapters.iter().flat_map(|chapter| (chapter.page)(child)).flatten();
    opening(child, chapters).into_iter().chain([summary(child, CONCERNS_ON_A_PAGE)]).chain(rest).collect()
}

pub(super) fn opening(child: &Child, chapters: &[&Chapter]) -> Option<Section> {
    chapters.iter().find_map(|chapter| (chapter.opening)(child))
}

pub(super) fn summary(child @ (_, progress): &Child, most_concerns: usize) -> Section {
    let heading = t!("report-at-a-glance");
    if progress.attempts.is_empty() {
        let none_since = |day| t!("report-none-in-scope", date = wording::date(day));
        let nothing = progress.last_practised.map_or(t!("report-no-attempts"), none_since);
        return Section::of_text(Part::Overview, heading, nothing);
    }
    let mut blocks = vec![Block::Figures(figures(child))];
    for alert in attention::of(child).into_iter().take(most_concerns) {
        blocks.push(Block::Callout(attention::tone(alert.urgency), alert.words));
    }
    if !progress.tries.is_empty() && progress.unaided().words.of == 0 {
        blocks.push(Block::Text(t!("report-only-copied")));
    }
    blocks.extend(how_it_was_got(progress).map(Block::Note));
    Section::new(Part::Overview, heading, blocks)
}

/// What a reader would otherwise take for granted.
fn how_it_was_got(progress: &Summary) -> Option<String> {
    let is_seen_first = |tried: &&Try| tried.task().proves == Proof::Recall && tried.score().words.of > 0;
    let counts = [
        (
            "report-seen-first",
            progress.tries.iter().filter(is_seen_first).count(),
            progress.unaided().words.of,
        ),
        ("report-at-home", progress.attempts.iter().filter(|it| it.at_home).count(), progress.attempts.len()),
        (
            "report-with-adult",
            progress.tries.iter().filter(|it| it.is_with_adult()).count(),
            progress.tries.len(),
        ),
    ];
    let mut said = counts
        .into_iter()
        .filter(|(_, count, _)| *count > 0)
        .map(|(id, count, of)| t!(id, count = count, of = of));
    Some(said.join(" ")).filter(|words| !words.is_empty())
}

fn figures((pupil, progress): &Child) -> Vec<Figure> {
    let (unaided, time) = (progress.unaided(), progress.time());
    let mut figures = Vec::new();
    // On the path the words get harder as the child learns, so it is this that rises, and not their accuracy.
    let trail = pupil.trail();
    if trail.stars().next().is_some() {
        let detail = t!("report-units-unproven", count = trail.at_stage(Stage::Unproven).count());
        figures.push(Figure::new(t!("report-units-mastered"), trail.mastered().count(), detail, Tone::Leaf));
    }
    if unaided.words.of > 0 {
        let mut words = Figure::percent(t!("report-unaided"), unaided.words, Tone::Leaf);
        if unaided.words_without_slips != unaided.words {
            let percent = wording::percent(unaided.words_without_slips);
            words.detail = t!("report-without-slips", raw = words.detail, percent = percent);
        }
        figures.push(words);
        figures.push(Figure::percent(t!("report-sequences"), unaided.letter_sequences, Tone::Sky));
    } else {
        for (task, days) in progress.by_task().into_iter().rev().take(MOST_TASK_FIGURES).rev() {
            let words = days.into_values().sum::<Score>().words;
            let label = t!("report-no-wrong-letter", mode = wording::task(task));
            figures.push(Figure::percent(label, words, Tone::Sky));
        }
    }
    if !progress.tries.is_empty() {
        let count = |standing| progress.words.iter().filter(|word| word.standing == standing).count();
        let others =
            t!("report-other-words", learning = count(Standing::Learning), new = count(Standing::New));
        figures.push(Figure::new(t!("report-secure-words"), count(Standing::Secure), others, Tone::Plum));
    }
    let mut detail = t!("report-on-days", days = progress.days.len());
    if time.own_seconds < time.seconds {
        detail = t!("report-own-time", days = detail, own = wording::duration(time.own_seconds));
    }
    let spent = wording::duration(time.seconds);
    figures.push(Figure::new(t!("report-time-practising"), spent, detail, Tone::Sun));
    figures
}
