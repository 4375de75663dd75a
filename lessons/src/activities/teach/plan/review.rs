//! The plan of a sitting for a child who has nothing new to be taught: earlier units, and their own tricky words.

use itertools::Itertools;
use jiff::civil::Date;

use super::common::{self, Dictation};
use super::{Budget, Words};

use crate::Chance;
use crate::activities::teach::Lesson;
use crate::activities::teach::step::Step;
use crate::path::{self, Grasp, Section, Trail, Unit};
use crate::task::Purpose;

/// More than any sitting has room for.
const WORDS_OF_A_KIND: usize = 6;

pub(crate) fn of_review(
    last: &'static Unit,
    lesson: &Lesson,
    trail: &Trail,
    today: Date,
    chance: &mut Chance,
) -> Vec<Step> {
    let mut known = trail.to_review(last, today);
    known.retain(|unit| !unit.is_mix());
    let earlier = known.iter().take(WORDS_OF_A_KIND);
    let earlier = earlier
        .filter_map(|&unit| Words { unit, lesson, trail }.dictated(Purpose::Review, chance).next())
        .collect_vec();
    let missed = trail.words.due(today).filter(|(_, grasp)| *grasp != Grasp::KnownAlready);
    let missed = missed.filter_map(|(word, _)| in_its_unit(word, lesson)).take(WORDS_OF_A_KIND);
    let common = common::words(last, lesson, trail, today).take(WORDS_OF_A_KIND);
    // Those that have waited longer go first, since a slow child has room for only a word or two.
    let [since_practice, since_review] = trail.words.since_practice_and_review();
    let own = missed.chain(common).collect_vec();
    let (first, second) = if since_practice >= since_review { (own, earlier) } else { (earlier, own) };
    let mut words = first.into_iter().interleave(second).unique_by(|it| it.spell.word.clone()).collect_vec();

    let budget = Budget::new(lesson, trail);
    budget.cut(&mut words);
    // A question on a unit that is about to be dictated would be a reminder.
    let others = known.iter().skip(WORDS_OF_A_KIND).take(budget.choices(&Dictation::examples(&words)));
    let mut steps = others
        .flat_map(|&unit| Words { unit, lesson, trail }.probe(Purpose::Review, &[], chance))
        .collect_vec();
    steps.extend(words.iter().flat_map(|word| word.teaching.clone()));
    steps.extend(words.into_iter().map(|word| word.spell));
    steps
}

fn in_its_unit(word: &str, lesson: &Lesson) -> Option<Dictation> {
    let has_it = |unit: &&Unit| unit.entry(word, lesson.variety).is_some();
    let unit = path::units().iter().find(has_it)?;
    let examples = [Section::Practice, Section::Check].map(|section| unit.examples(section, lesson.variety));
    let example = examples.into_iter().flatten().flatten().find(|example| example.entry.word.text == word)?;
    Some(Dictation::unpractised(example, unit))
}
