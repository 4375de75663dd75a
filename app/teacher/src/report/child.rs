//! The report on one child: the headline figures and the time spent, round what each activity has to say.

use lessons::progress::Summary;
use lessons::reading::Score;
use lessons::review::Standing;
use ui::scene::Tone;

use super::{
    Block, Chapter, Child, Figure, InFull, Part, Scope, Section, access, attention, goals, markbook, time,
    wording,
};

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
    let mut sections: Vec<Section> = own.into_iter().chain(chapters).flatten().collect();
    sections.sort_by_key(|section| section.part);
    sections
}

/// As much as fits one sheet of paper.
pub(super) fn page(child: &Child, chapters: &[&Chapter]) -> Vec<Section> {
    let chapters = chapters.iter().flat_map(|chapter| (chapter.page)(child)).flatten();
    [summary(child, CONCERNS_ON_A_PAGE)].into_iter().chain(chapters).collect()
}

fn summary(child @ (_, progress): &Child, most_concerns: usize) -> Section {
    let heading = t!("report-at-a-glance");
    if progress.attempts.is_empty() {
        let nothing = progress
            .last_practised
            .map_or(t!("report-no-attempts"), |day| t!("report-none-in-scope", date = wording::date(day)));
        return Section::new(Part::Overview, heading, [Block::Text(nothing)]);
    }
    let concerns = attention::in_words(child)
        .into_iter()
        .take(most_concerns)
        .map(|concern| Block::Callout(Tone::Sun, concern));
    let only_copied = !progress.tries.is_empty() && progress.unaided().words.of == 0;
    let blocks = [Block::Figures(figures(progress))].into_iter().chain(concerns);
    Section::new(
        Part::Overview,
        heading,
        blocks.chain(only_copied.then(|| Block::Text(t!("report-only-copied")))),
    )
}

fn figures(progress: &Summary) -> Vec<Figure> {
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
        for (task, days) in progress.by_task().into_iter().rev().take(MOST_TASK_FIGURES).rev() {
            let words = days.into_values().sum::<Score>().words;
            let label = t!("report-no-wrong-letter", mode = wording::task(task));
            figures.push(figure(label, wording::percent(words), wording::out_of(words), Tone::Sky));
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
