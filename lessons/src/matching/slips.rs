//! Tells a misspelling of a word from a different word.

use super::sound::by_ear;
use super::{Mark, numbers, similarity, sounds_alike};
use crate::Variety;
use crate::dictionary::{self, Entry, Kind, Tier};

/// None where the two are not even close.
pub(super) fn mark_word(typed: &str, answer: &str, follows_a_name: bool) -> Option<Mark> {
    if typed == answer {
        return Some(Mark::Exact);
    }
    match [typed, answer].map(|word| numbers::read(word, follows_a_name)) {
        [Some(typed), Some(answer)] if typed.value == answer.value => return Some(Mark::Exact),
        [Some(_), Some(_)] => return (follows_a_name || is_slip(typed, answer)).then_some(Mark::Nearly),
        _ => {}
    }
    // Weak spellers often leave off an ending as well.
    let mut stems = ["s", "ed"]
        .into_iter()
        .filter_map(|ending| answer.strip_suffix(ending))
        .filter(|stem| stem.len() > 3);
    if !is_slip(typed, answer) && !stems.any(|stem| is_slip(typed, stem)) {
        return None;
    }
    Some(if is_figures(typed, follows_a_name) || is_figures(answer, follows_a_name) {
        Mark::Nearly
    } else if is_other_countrys_spelling(typed, answer) {
        Mark::Exact
    } else if is_real(typed) || is_rare_rival(typed, answer) {
        Mark::Nearly
    } else {
        Mark::Forgiven
    })
}

/// Marks words that were run together or split apart. No word may vanish in the joining.
pub(super) fn mark_run(typed: &[String], answer: &[String]) -> Option<Mark> {
    let (typed_run, answer_run) = (typed.concat(), answer.concat());
    let words = || typed.iter().chain(answer);
    if typed_run == answer_run {
        let joins_digits = |words: &[String]| words.iter().filter(|word| has_digits(word)).count() > 1;
        return (!joins_digits(typed) && !joins_digits(answer)).then_some(Mark::Exact);
    }
    let slips = strsim::osa_distance(&typed_run, &answer_run);
    let shortest = words().map(|word| word.chars().count()).min()?;
    let is_sound = slips <= 2
        && 2 * slips < shortest
        && !words().any(|word| is_figures(word, true))
        && !typed.iter().all(|word| is_real(word));
    is_sound.then_some(Mark::Forgiven)
}

/// Whether an extra or missing letter has pushed the rest into the wrong words, as it does in a template.
pub(super) fn is_spill(typed: &[String], answer: &[String]) -> bool {
    typed.len() == answer.len()
        && typed.iter().zip(answer).filter(|(typed, answer)| typed != answer).count() > 1
        && !answer.iter().skip(1).any(|word| is_figures(word, true))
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

fn is_figures(word: &str, follows_a_name: bool) -> bool {
    has_digits(word) || numbers::read(word, follows_a_name).is_some_and(|number| !number.spelt_out)
}

fn entries(word: &str) -> impl Iterator<Item = Entry> {
    [Variety::British, Variety::American]
        .into_iter()
        .filter_map(move |variety| dictionary::look_up(word, variety))
}

/// Whether it is a word or name that a player might have meant.
fn is_real(word: &str) -> bool {
    let is_known = |entry: Entry| match entry.kind {
        Kind::Word | Kind::Contraction => entry.tier < Tier::Rare,
        // Those of two letters are nearly all chemical symbols.
        Kind::Name => entry.tier < Tier::Rare && word.len() > 2,
        Kind::Abbreviation => false,
    };
    // Apostrophes are gone by now, so they are tried in the places that they could have been.
    let is_contraction = |ending: &&str| {
        word.strip_suffix(ending).is_some_and(|stem| entries(&format!("{stem}'{ending}")).any(is_known))
    };
    entries(word).any(is_known)
        || ["t", "re", "ve", "ll", "m"].iter().any(is_contraction)
        || dictionary::is_blocked(word)
}

/// Many misspellings happen to be in a large dictionary. One counts as meant only where it starts
/// differently, or the answer is a name and so is it.
fn is_rare_rival(typed: &str, answer: &str) -> bool {
    entries(typed).any(|entry| match entry.kind {
        Kind::Name => entries(answer).all(|entry| entry.kind == Kind::Name),
        Kind::Word => by_ear(typed).chars().next() != by_ear(answer).chars().next(),
        Kind::Contraction | Kind::Abbreviation => false,
    })
}

fn is_other_countrys_spelling(typed: &str, answer: &str) -> bool {
    let only = |word| {
        let usual = |variety| {
            dictionary::look_up(word, variety)
                .is_some_and(|entry| entry.kind == Kind::Word && entry.tier < Tier::Rare)
        };
        let british = usual(Variety::British);
        (british != usual(Variety::American)).then_some(british)
    };
    only(typed).zip(only(answer)).is_some_and(|(typed, answer)| typed != answer)
        && sounds_alike(typed, answer)
}
