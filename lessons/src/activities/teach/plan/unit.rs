//! The plan of a sitting on one unit of the path.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::civil::Date;

use super::common::{self, Dictation};
use super::letters::{self, has_only, letters_met};
use super::practice::Practice;
use super::{Budget, Words, sentence};
use crate::Chance;
use crate::activities::teach::step::{Step, Topic};
use crate::path::{CHECK_WORDS, Entry, Example, Section, Unit};
use crate::task::Purpose;

/// Questions from elsewhere may take this many places at the start, and as many again before Build.
const SCOUTS: usize = 3;
/// The practice words come round this often, which fills a sitting even from the two that the first letters make.
const ROUNDS: usize = 6;
const FEWEST_NEW: usize = 4;
const COMMON_WORDS: usize = 5;

pub(crate) fn of_unit(words: Words, today: Date, chance: &mut Chance) -> Vec<Step> {
    let Words { unit, lesson, trail } = words;
    let (known, budget, turn) =
        (trail.to_review(unit, today), Budget::new(lesson, trail), trail.other_way(unit));
    let met = letters_met(words);
    let mut spelt = to_spell(words, met.as_deref(), known.first().copied(), today, chance);
    budget.cut(&mut spelt);
    // Exceptions and the sentence wait for the second day, when the rule is no longer new.
    let is_second_day = trail.days_on(unit).len() == 1 && turn.is_none();
    let sentence = if is_second_day { sentence::words(words, budget, chance) } else { Vec::new() };
    let builds = budget.builds() - usize::from(!sentence.is_empty());
    spelt.extend(sentence);
    let taught_first = spelt.iter().flat_map(|word| word.teaching.clone()).collect_vec();

    let mut steps = opening(words, &known, today, chance);
    let count = budget.choices(&Dictation::examples(&spelt));
    let new = count.saturating_sub(steps.len() + taught_first.len() / 2 + SCOUTS).max(FEWEST_NEW);
    let mut key = unit.key_words(lesson.variety);
    // A child who is stuck takes one pattern at a time.
    let only = turn.and_then(|turn| key.get(turn % key.len().max(1))).map(|example| example.pattern.clone());
    let is_of_today = |example: &Example| only.as_ref().is_none_or(|only| example.pattern == *only);
    key.retain(is_of_today);
    let is_wanted = |it: &Example| is_of_today(it) && has_only(met.as_deref(), it);
    let rounds = (0..ROUNDS).flat_map(|_| words.shuffled(Section::Practice, is_wanted, chance));
    let mut practice = Practice::new(rounds.dedup().collect(), Some(unit));
    let mut build = || practice.sum(lesson.variety).map(Vec::from).or_else(|| Some(vec![practice.build()?]));
    let builds = Vec::from_iter((0..builds).filter_map(|_| build()).flatten());
    let new_letters = letters::meetings(words);
    if new_letters.is_empty() {
        steps.extend(Step::meeting(
            if turn.is_some() { Topic::AnotherWay } else { Topic::Unit },
            &key,
            Some(unit),
        ));
        steps.extend(practice.choices(new, &key, chance));
    } else {
        // New letters are enough for a day, so the other tasks wait.
        steps.extend(new_letters.into_iter().chain(practice.count()).chain(practice.fill()));
    }
    steps.extend((0..SCOUTS).filter_map(|_| practice.fill()).map(spare));
    steps.extend(builds);
    if is_second_day {
        let exceptions = unit.words(lesson.variety).exceptions.iter().map(Entry::unlit).collect_vec();
        steps.extend(Step::meeting(Topic::Exceptions, &exceptions, Some(unit)));
    }
    steps.extend(taught_first);
    steps.extend(spelt.into_iter().map(|word| word.spell));
    steps
}

/// A few questions on what is known. A child who has yet to answer anything has nothing to come back to.
fn opening(words: Words, known: &[&'static Unit], today: Date, chance: &mut Chance) -> Vec<Step> {
    let count = if words.trail.pace().choice.is_some() { SCOUTS } else { 0 };
    let review = |&unit: &&'static Unit| {
        let steps = Words { unit, ..words }.probe(Purpose::Review, &[], chance).into_iter();
        steps.map(
            move |step| if step.is_worked || words.trail.is_due(unit, today) { step } else { spare(step) },
        )
    };
    known.iter().cycle().take(count).flat_map(review).dedup().collect()
}

fn spare(step: Step) -> Step {
    Step { may_scout: true, ..step }
}

/// More than there may be room for, the most wanted first.
fn to_spell(
    words: Words,
    met: Option<&str>,
    earlier: Option<&'static Unit>,
    today: Date,
    chance: &mut Chance,
) -> Vec<Dictation> {
    let Words { unit, lesson, trail } = words;
    let is_met = |example: &Example| has_only(met, example);
    let check = words
        .dictated(Purpose::Check, chance)
        .filter(|word| is_met(&word.example))
        .take(CHECK_WORDS)
        .collect_vec();
    if check.is_empty() {
        // The very first letters make only the words that have been practised.
        let practised = |example| Dictation::practised(example, Vec::new(), unit);
        return words.shuffled(Section::Practice, is_met, chance).into_iter().map(practised).collect();
    }
    let mut common = common::words(unit, lesson, trail, today).take(COMMON_WORDS);
    let earlier = earlier.filter(|unit| trail.is_due(unit, today));
    let earlier = earlier.and_then(|unit| Words { unit, ..words }.dictated(Purpose::Review, chance).next());
    // A child who has room for only a word or two would otherwise spell nothing but check words.
    let waits = trail.words.since_practice_and_review().map(|wait| wait.saturating_sub(CHECK_WORDS));
    let others =
        [common.next(), earlier].into_iter().zip(waits).filter_map(|(word, overdue)| Some((word?, overdue)));
    let in_order =
        check.into_iter().map(|word| (word, 0)).chain(others).sorted_by_key(|(_, overdue)| Reverse(*overdue));
    // One new odd word is enough for a day.
    let spare = common.filter(|word| word.teaching.is_empty());
    in_order.map(|(word, _)| word).chain(spare).unique_by(|word| word.spell.word.clone()).collect()
}
