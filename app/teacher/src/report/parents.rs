//! A page for a child's family, in plain words.

use lessons::path::{Stage, Trail};

use super::marks::{self, TestMark};
use super::prelude::*;

const WORDS_NAMED: usize = 10;
const TESTS_NAMED: usize = 4;
const UNITS_NAMED: usize = 8;
/// A share of fewer words than this says little, and slips that cost fewer points are not worth a family's worry.
const FEWEST_WORDS: usize = 20;
const POINTS_TO_MENTION: f64 = 10.0;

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
        let ways = mark.ways.iter().map(|way| t!(format!("{}.parents", way.id()), name = name));
        let result = t!("parents.test", day = day, right = mark.right, words = mark.words, slips = slips);
        Block::Text(chain([result], ways).join(" "))
    };
    let marks = marks::of(pupil, progress);
    let tests = marks.iter().rev().filter(|mark| mark.is_finished()).take(TESTS_NAMED).map(test);
    let sections = [
        section("practice", chain([effort], accuracy(name, progress.unaided())).map(Block::Text).collect()),
        section("patterns", patterns(name, pupil.trail())),
        section("can-spell", with_words(t!("parents.known", name = name, count = known.len()), named(known))),
        section("tests", tests.collect()),
        section("to-practise", with_words(t!("parents.hard"), named(progress.hard_words().collect()))),
        section("helping", vec![Block::Text(t!("parents.how", name = name))]),
        section("message", vec![Block::Lines(3)]),
    ];
    sections.into_iter().flatten().collect()
}

/// Only where the hand hides how well the child spells.
fn accuracy(name: &str, Score { words, words_without_slips, .. }: Score) -> Option<String> {
    let cost = words_without_slips.percent()? - words.percent()?;
    let [raw, meant] = [words, words_without_slips].map(wording::percent);
    (words.of >= FEWEST_WORDS && cost >= POINTS_TO_MENTION)
        .then(|| t!("parents.slips", name = name, words = words.of, raw = raw, meant = meant))
}

fn patterns(name: &str, trail: &Trail) -> Vec<Block> {
    let mastered = trail.mastered().sorted_by_key(|unit| Reverse(trail.mastered_on(unit))).collect_vec();
    let unproven = trail.at_stage(Stage::Unproven).collect_vec().into_iter().rev().collect_vec();
    let told = [("parents.mastered", mastered), ("parents.unproven", unproven)].into_iter();
    let told = told.filter(|(_, units)| !units.is_empty()).map(|(id, units)| {
        let names = units.iter().take(UNITS_NAMED).map(|unit| unit.name()).join("; ");
        t!(id, name = name, count = units.len(), units = names)
    });
    let now = trail.place().map(|unit| t!("parents.learning", name = name, unit = unit.name()));
    told.chain(now).map(Block::Text).collect()
}
