//! The report on one child: the headline figures and the time spent, round what each activity has to say.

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
    let chapters = chapters.iter().flat_map(|chapter| (chapter.page)(child)).flatten();
    [summary(child, CONCERNS_ON_A_PAGE)].into_iter().chain(chapters).collect()
}

fn summary(child @ (_, progress): &Child, most_concerns: usize) -> Section {
    let heading = t!("report-at-a-glance");
    if progress.attempts.is_empty() {
        let none_since = |day| t!("report-none-in-scope", date = wording::date(day));
        let nothing = progress.last_practised.map_or(t!("report-no-attempts"), none_since);
        return Section::of_text(Part::Overview, heading, nothing);
    }
    let mut blocks = vec![Block::Figures(figures(progress))];
    for concern in attention::in_words(child).into_iter().take(most_concerns) {
        blocks.push(Block::Callout(Tone::Sun, concern));
    }
    if !progress.tries.is_empty() && progress.unaided().words.of == 0 {
        blocks.push(Block::Text(t!("report-only-copied")));
    }
    let at_home = progress.attempts.iter().filter(|attempt| attempt.at_home).count();
    blocks.extend(
        (at_home > 0)
            .then(|| Block::Note(t!("report-at-home", count = at_home, of = progress.attempts.len()))),
    );
    Section::new(Part::Overview, heading, blocks)
}

fn figures(progress: &Summary) -> Vec<Figure> {
    let (unaided, time) = (progress.unaided(), progress.time());
    let mut figures = Vec::new();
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
