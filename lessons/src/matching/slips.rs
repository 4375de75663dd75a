//! Tells a misspelling of a word from a different word.

use super::rivals::{is_other_countrys_spelling, is_real, is_rival};
use super::sound::by_ear;
use super::{Mark, numbers, similarity, sounds_alike};

/// None where the two are not even close.
pub(super) fn mark_word(typed: &str, answer: &str, follows_a_name: bool) -> Option<Mark> {
    if typed == answer {
        return Some(Mark::Exact);
    }
    match [typed, answer].map(numbers::read) {
        [Some(typed), Some(answer)] if typed.value == answer.value => return Some(Mark::Exact),
        [Some(_), Some(_)] => return (follows_a_name || is_slip(typed, answer)).then_some(Mark::Nearly),
        [None, Some(number)] if !number.spelt_out => {
            let best = numbers::names(number.value).filter_map(|name| mark_word(typed, name, false)).max();
            return best.or(is_slip(typed, answer).then_some(Mark::Nearly));
        }
        _ => {}
    }
    // Weak spellers often leave off an ending as well.
    let stems = ["s", "ed"].into_iter().filter_map(|ending| answer.strip_suffix(ending));
    let mut stems = stems.filter(|stem| stem.len() > 3);
    if !is_slip(typed, answer) && !stems.any(|stem| is_slip(typed, stem)) {
        return None;
    }
    Some(if is_figures(typed) || has_digits(answer) {
        Mark::Nearly
    } else if is_other_countrys_spelling(typed, answer) {
        Mark::Exact
    } else if is_rival(typed, answer) {
        Mark::Nearly
    } else {
        Mark::Forgiven
    })
}

/// Marks words that were run together or split apart. No word may vanish in the joining.
pub(super) fn mark_run(typed: &[String], answer: &[String]) -> Option<Mark> {
    let (typed_run, answer_run) = (typed.concat(), answer.concat());
    if numbers::read_words(typed).is_some_and(|value| Some(value) == numbers::read_words(answer)) {
        return Some(Mark::Exact);
    }
    let words = || typed.iter().chain(answer);
    if typed_run == answer_run {
        let joins_digits = |words: &[String]| words.iter().filter(|word| has_digits(word)).count() > 1;
        return (!joins_digits(typed) && !joins_digits(answer)).then_some(Mark::Exact);
    }
    let slips = strsim::osa_distance(&typed_run, &answer_run);
    let shortest = words().map(|word| word.chars().count()).min()?;
    let is_sound = slips <= 2
        && 2 * slips < shortest
        && !words().any(|word| is_figures(word))
        && !typed.iter().all(|word| is_real(word));
    is_sound.then_some(Mark::Forgiven)
}

/// Whether an extra or missing letter has pushed the rest into the wrong words, as it does in a template.
pub(super) fn is_spill(typed: &[String], answer: &[String]) -> bool {
    typed.len() == answer.len()
        && typed.iter().zip(answer).filter(|(typed, answer)| typed != answer).count() > 1
        && !answer.iter().skip(1).any(|word| is_figures(word))
        && strsim::osa_distance(&typed.concat(), &answer.concat()) == 1
}

/// The less alike two words sound, the more alike they must look.
fn is_slip(typed: &str, answer: &str) -> bool {
    let length = answer.chars().count();
    let sound_slips = strsim::osa_distance(&by_ear(typed), &by_ear(answer));
    let likeness_needed = if sound_slips == 0 || sounds_alike(typed, answer) {
        0.4
    } else if sound_slips == 1 && length >= 5 && typed.chars().next() == answer.chars().next() {
        0.6
    } else {
        0.75
    };
    similarity(typed, answer) >= likeness_needed || (length > 1 && strsim::osa_distance(typed, answer) == 1)
}

pub(super) fn has_digits(word: &str) -> bool {
    word.contains(char::is_numeric)
}

fn is_figures(word: &str) -> bool {
    has_digits(word) || numbers::read(word).is_some_and(|number| !number.spelt_out)
}
