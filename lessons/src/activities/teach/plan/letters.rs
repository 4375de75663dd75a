//! The first letters, which a beginner meets one at a time.

use super::Words;
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::path::{Example, Pattern};

const LETTERS_A_DAY: usize = 3;

/// All that the child has met by the end of today's lesson. `None` once they are past single letters.
pub(crate) fn letters_met(words: Words) -> Option<String> {
    let (Words { unit, lesson, trail }, days) = (words, words.trail.days_on(words.unit).len());
    let earlier = trail.course().through(unit).filter(|other| *other != unit);
    let earlier = earlier.flat_map(|other| &other.syllabus(lesson.variety).teaches);
    let own = unit.syllabus(lesson.variety).teaches.iter().take(LETTERS_A_DAY * (days + 1));
    unit.is_of_letters().then(|| earlier.chain(own).filter_map(Pattern::letters).collect())
}

/// `met` is from [`letters_met`].
pub(super) fn has_only(met: Option<&str>, example: &Example) -> bool {
    met.is_none_or(|met| example.entry.split.characters().iter().all(|letter| met.contains(*letter)))
}

/// Each of today's new letters is met, and at once found by its sound.
pub(super) fn meetings(Words { unit, lesson, trail }: Words) -> Vec<Step> {
    let key =
        if unit.is_of_letters() && !unit.is_mix() { unit.key_words(lesson.variety) } else { Vec::new() };
    let today = key.chunks(LETTERS_A_DAY).nth(trail.days_on(unit).len()).unwrap_or_default();
    let meet = |letter: &Example| {
        let meeting = Step::meeting(Topic::Letter, std::slice::from_ref(letter), Some(unit));
        meeting.into_iter().chain([Step::new(Ask::Find, letter, Some(unit))])
    };
    today.iter().flat_map(meet).collect()
}
