//! A page for a child's family, in plain words.

use super::marks::{self, TestMark};
use super::prelude::*;

const WORDS_NAMED: usize = 10;
const TESTS_NAMED: usize = 4;

pub(super) fn page((pupil, progress): &Child) -> Vec<Section> {
    let name = pupil.name.split(' ').next().unwrap_or_default();
    let section = |heading: &str, blocks: Vec<Block>| {
        (!blocks.is_empty())
            .then(|| Section::new(Part::Overview, t!(format!("parents.{heading}"), name = name), blocks))
    };
    let with_words = |sentence: String, words: Vec<String>| match words[..] {
        [] => Vec::new(),
        _ => vec![Block::Text(sentence), Block::Words(words)],
    };
    let named =
        |words: Vec<&WordProgress>| Vec::from_iter(words.iter().take(WORDS_NAMED).map(|it| it.word.clone()));

    let minutes = (progress.time().seconds / 60.0).ceil() as usize;
    let practised = progress.words.iter().filter(|word| !word.tries.is_empty()).count();
    let effort =
        t!("parents.effort", name = name, days = progress.days.len(), minutes = minutes, words = practised);
    let mut known = Vec::from_iter(progress.words.iter().filter(|word| word.standing == Standing::Secure));
    known.sort_by_key(|word| Reverse(word.last));
    let test = |mark: &TestMark| {
        let (day, slips) = (wording::date(mark.test.day), mark.slips.len());
        Block::Text(t!("parents.test", day = day, right = mark.right, words = mark.words, slips = slips))
    };
    let marks = marks::of(pupil, progress);
    let tests = marks.iter().rev().filter(|mark| mark.is_finished()).take(TESTS_NAMED).map(test);
    let sections = [
        section("practice", vec![Block::Text(effort)]),
        section("can-spell", with_words(t!("parents.known", name = name, count = known.len()), named(known))),
        section("tests", tests.collect()),
        section("to-practise", with_words(t!("parents.hard"), named(progress.hard_words().collect()))),
        section("helping", vec![Block::Text(t!("parents.how", name = name))]),
        section("message", vec![Block::Lines(3)]),
    ];
    sections.into_iter().flatten().collect()
}
