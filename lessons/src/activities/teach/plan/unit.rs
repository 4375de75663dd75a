//! The plan of a sitting on one unit of the path.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::civil::Date;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Budget;
use super::practice::{Practice, can_be_asked};
use crate::Chance;
use crate::activities::teach::Lesson;
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::path::{self, CHECK_WORDS, Entry, Example, Trail, Unit};
use crate::task::Purpose;

/// Questions from elsewhere may take this many places at the start, and as many again before Build.
const SCOUTS: usize = 3;
const FEWEST_NEW: usize = 4;

pub(crate) fn of_unit(
    unit: &'static Unit,
    lesson: &Lesson,
    trail: &Trail,
    today: Date,
    chance: &mut Chance,
) -> Vec<Step> {
    let (words, here) = (unit.words(lesson.variety), Some(unit));
    let known = trail.to_review(unit, today);
    let mut tricky = Vec::from_iter(&words.tricky);
    tricky.shuffle(chance);
    let tricky = tricky.into_iter().min_by_key(|entry| trail.last_spelt(&entry.word.text));
    let tricky = tricky.and_then(|entry| entry.hard_parts(lesson.variety).into_iter().next());

    let spell =
        |example: &Example, unit, is_practised| Step::new(Ask::Spell { is_practised }, example, Some(unit));
    let check = check_words(unit, lesson, trail, chance).into_iter();
    let check = check.map(|it| (spell(&it, unit, false).to(Purpose::Check), it));
    let common = tricky.as_ref().map(|it| (spell(it, unit, true), it.clone()));
    let won = known.first().filter(|unit| trail.is_due(unit, today));
    let old = won.and_then(|&old| Some((old, check_words(old, lesson, trail, chance).into_iter().next()?)));
    let old = old.map(|(old, it)| (spell(&it, old, false).to(Purpose::Review), it));
    // A child who has room for only a word or two would otherwise spell nothing but check words.
    let waits = trail.words_since_common_and_review().map(|wait| wait.saturating_sub(CHECK_WORDS));
    let others = [common, old].into_iter().zip(waits).filter_map(|(word, overdue)| Some((word?, overdue)));
    let in_order = check.map(|word| (word, 0)).chain(others).sorted_by_key(|(_, overdue)| Reverse(*overdue));
    let spelt = in_order.map(|(word, _)| word);
    let (mut spelling, examples): (Vec<Step>, Vec<Example>) = spelt.unzip();
    let budget = Budget::new(lesson, trail);
    spelling.truncate(budget.words(&examples));
    let count = budget.choices(&examples[..spelling.len()]);

    let scouting = |step: Step| Step { may_scout: true, ..step };
    // A child who has yet to answer anything has nothing to come back to.
    let reviews = if trail.pace().choice.is_some() { SCOUTS } else { 0 };
    let mut review = |old| {
        let step = probe(old, lesson, &[], chance)?.to(Purpose::Review);
        Some(if trail.is_due(old, today) { step } else { scouting(step) })
    };
    let mut steps = Vec::from_iter(known.iter().cycle().take(reviews).filter_map(|&old| review(old)));
    steps.dedup();
    let new = count.saturating_sub(steps.len() + usize::from(tricky.is_some()) + SCOUTS).max(FEWEST_NEW);
    let (key, mut practice) = (unit.key_words(lesson.variety), practice_in(unit, lesson, chance));
    let builds = Vec::from_iter((0..budget.builds()).filter_map(|_| practice.build()));
    steps.extend(Step::meeting(Topic::Unit, &key, here));
    steps.extend(practice.choices(new, &key, chance));
    steps.extend((0..SCOUTS).filter_map(|_| practice.fill()).map(scouting));
    steps.extend(builds);
    if let Some(tricky) = tricky {
        steps.extend(Step::meeting(Topic::Tricky, std::slice::from_ref(&tricky), here));
        steps.extend(can_be_asked(&tricky).then(|| Step::new(Ask::Fill, &tricky, here)));
    }
    steps.extend(spelling);
    steps
}

/// One question from a unit, on a word that has not been `asked` if there is one.
pub(crate) fn probe(
    unit: &'static Unit,
    lesson: &Lesson,
    asked: &[String],
    chance: &mut Chance,
) -> Option<Step> {
    let mut examples = shuffled(&unit.words(lesson.variety).practice, unit, lesson, chance);
    examples.sort_by_key(|example| asked.contains(&example.entry.word.text));
    Practice::new(examples, Some(unit)).fill()
}

/// One of the same unit's practice words, to be spelt for practice.
pub(crate) fn instead_of_check(check: &Step, lesson: &Lesson, chance: &mut Chance) -> Option<Step> {
    let unit = path::by_id(&check.unit)?;
    let mut words = shuffled(&unit.words(lesson.variety).practice, unit, lesson, chance);
    Some(Step::new(Ask::Spell { is_practised: true }, &words.pop()?, Some(unit)))
}

fn practice_in(unit: &'static Unit, lesson: &Lesson, chance: &mut Chance) -> Practice {
    let once = shuffled(&unit.words(lesson.variety).practice, unit, lesson, chance);
    Practice::new([once.clone(), once].concat(), Some(unit))
}

/// Those longest unasked, so that no day only repeats the day before.
fn check_words(unit: &'static Unit, lesson: &Lesson, trail: &Trail, chance: &mut Chance) -> Vec<Example> {
    let mut words = shuffled(&unit.words(lesson.variety).check, unit, lesson, chance);
    words.sort_by_key(|example| trail.last_spelt(&example.entry.word.text));
    words.truncate(CHECK_WORDS);
    words
}

/// Each word with one of the unit's patterns. For a child who cannot hear, those with pictures come first.
fn shuffled(entries: &[Entry], unit: &Unit, lesson: &Lesson, chance: &mut Chance) -> Vec<Example> {
    let patterns = &unit.syllabus(lesson.variety).teaches;
    let mut examples =
        Vec::from_iter(entries.iter().filter_map(|it| it.examples(patterns).choose(chance).cloned()));
    examples.shuffle(chance);
    examples.sort_by_key(|example| lesson.by_sight && example.entry.word.picture.is_none());
    examples
}
