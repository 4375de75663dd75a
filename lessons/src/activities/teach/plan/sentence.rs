//! A sentence to write, once in each unit.

use rand::seq::SliceRandom;

use super::common::Dictation;
use super::{Budget, Words};
use crate::Chance;
use crate::activities::teach::step::{Ask, Step};
use crate::path::{Example, common, sentence};

/// All of its words, or for a slow writer those that the unit is about. It has no check word, which would be practice.
pub(super) fn words(words: Words, budget: Budget, chance: &mut Chance) -> Vec<Dictation> {
    let (unit, variety) = (words.unit, words.lesson.variety);
    let is_fit = |word: &Example| {
        words.is_ready(word)
            && unit.words(variety).check.iter().all(|it| it.word.text != word.entry.word.text)
    };
    let sentences = unit.sentences(variety).map(|text| (sentence::words_of(&text, unit, variety), text));
    let mut sentences = Vec::from_iter(sentences.filter(|(all, _)| all.iter().all(is_fit)));
    sentences.shuffle(chance);
    let is_unmet = |word: &&Example| {
        let text = &word.entry.word.text;
        common::find(text, variety).is_some_and(|it| !it.odd_parts(variety).is_empty())
            && words.trail.words.last_spelt(text).is_none()
    };
    let easiest = sentences.into_iter().min_by_key(|(all, _)| all.iter().filter(is_unmet).count());
    let Some((all, text)) = easiest else { return Vec::new() };
    let mut places = Vec::from_iter(0..all.len());
    if words.lesson.by_sight || !budget.has_room_for_sentence(&all) {
        let is_own = |place: &usize| unit.entry(&all[*place].entry.word.text, variety).is_some();
        places.retain(|place| unit.syllabus(variety).teaches.contains(&all[*place].pattern));
        places.sort_by_key(|place| !is_own(place));
        places.truncate(budget.words_of_a_sentence());
        places.sort_unstable();
    }
    let word = |(at, place): (usize, &usize)| {
        let ask = Ask::Sentence { text: text.clone(), places: places.clone(), at };
        Dictation {
            teaching: Vec::new(),
            spell: Step::new(ask, &all[*place], Some(unit)),
            example: all[*place].clone(),
        }
    };
    places.iter().enumerate().map(word).collect()
}
