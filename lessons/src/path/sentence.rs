//! A unit's sentence, as words to be written.

use super::{Entry, Example, Unit};
use crate::dictionary::{self, Kind};
use crate::{Variety, Word};

/// One for each piece of the sentence between spaces, with what the unit teaches in it, or else its hardest part.
pub(crate) fn words_of(sentence: &str, unit: &Unit, variety: Variety) -> Vec<Example> {
    let mut begins = true;
    let word = |piece: &str| {
        let (bare, was_first) =
            (bare(piece), std::mem::replace(&mut begins, piece.contains(['.', '?', '!'])));
        let is_a_name = bare.split('\'').next() == Some("I")
            || dictionary::look_up(&bare.to_lowercase(), variety).is_none_or(|it| it.kind == Kind::Name);
        let text = if was_first && !is_a_name { bare.to_lowercase() } else { bare.to_owned() };
        let own = unit.entry(&text, variety).cloned();
        let mut entry = own.unwrap_or_else(|| Entry::new(Word::new(text), None, variety));
        entry.word.sentence = sentence.to_owned();
        let taught = entry.examples(&unit.syllabus(variety).teaches).into_iter().next();
        taught.or_else(|| entry.hard_parts(variety).into_iter().next()).unwrap_or_else(|| entry.unlit())
    };
    sentence.split(' ').map(word).collect()
}

/// With a gap for each word at these places. The first gap is the longest.
pub(crate) fn with_gaps(sentence: &str, places: &[usize]) -> String {
    let piece = |(place, piece): (usize, &str)| match places.iter().position(|gap| *gap == place) {
        Some(0) => piece.replace(bare(piece), "______"),
        Some(_) => piece.replace(bare(piece), "__"),
        None => piece.to_owned(),
    };
    Vec::from_iter(sentence.split(' ').enumerate().map(piece)).join(" ")
}

/// A plural's apostrophe is part of the word.
fn bare(piece: &str) -> &str {
    piece.trim_matches(|mark: char| !mark.is_alphabetic() && mark != '\'')
}

/// The first sentence of all, by which the wren shows how to write without giving any of a child's own words away.
pub(crate) fn model(variety: Variety) -> Vec<Example> {
    let unit = &super::UNITS[0];
    let words = unit.sentences(variety).take(1).flat_map(|sentence| words_of(&sentence, unit, variety));
    words.map(|word| word.entry.unlit()).collect()
}
