//! The three sentences with which a child's report begins: their level, their progress and the next step.

use jiff::ToSpan;

use super::level;
use crate::activities::spelling::placing::place_in_words;
use crate::report::marks;
use crate::report::prelude::*;

const LATELY_WEEKS: i32 = 4;
const WORDS_NAMED: usize = 5;

pub(super) fn section(child @ (pupil, _): &Child) -> Section {
    let trail = pupil.trail();
    let (level, basis) = level::told(trail).unzip();
    let level = level.unwrap_or_else(|| match trail.place() {
        Some(unit) => t!("opening-level.unchecked", year = t!("path-year", year = unit.year())),
        None => t!("opening-level"),
    });
    let place = (trail.is_placed() || trail.placement_answers() > 0).then(|| place_in_words(trail));
    let sentences = [level, progress(child), next_step(child)].map(Block::Text);
    Section::new(Part::Overview, t!("opening"), chain(sentences, chain(place, basis).map(Block::Note)))
}

fn progress(child @ (pupil, progress): &Child) -> String {
    let (trail, since) = (pupil.trail(), progress.as_of.saturating_sub(LATELY_WEEKS.weeks()));
    let lately = trail.mastered().filter(|unit| trail.mastered_on(unit) > Some(since)).count();
    let secure = progress.words.iter().filter(|word| word.standing == Standing::Secure).count();
    let practised = progress.words.iter().filter(|word| !word.tries.is_empty()).count();
    match trail.mastered().count() {
        _ if progress.attempts.is_empty() => match marks::latest(child) {
            Some(mark) => t!("opening-progress.only-marks", mark = mark.in_words(), list = &mark.name),
            None => t!("opening-progress.none"),
        },
        0 => t!("opening-progress", secure = secure, practised = practised),
        units => t!("opening-progress.units", units = units, lately = lately, secure = secure),
    }
}

fn next_step(child @ (pupil, progress): &Child) -> String {
    let trail = pupil.trail();
    let hard = progress.hard_words().take(WORDS_NAMED).map(|word| &word.word).join(", ");
    if let Some((unit, _)) = trail.stuck().next() {
        t!("opening-next.stuck", unit = unit.name())
    } else if let Some(need) = pupil.needs.first() {
        t!("opening-next.need", unit = need.unit.name(), missed = wording::out_of(need.missed))
    } else if let Some(unit) = trail.place() {
        t!("opening-next.path", unit = unit.name())
    } else if !hard.is_empty() {
        t!("opening-next.words", words = hard)
    } else if let Some(mark) = marks::low(child) {
        t!("opening-next.test", list = &mark.name)
    } else {
        t!("opening-next")
    }
}
