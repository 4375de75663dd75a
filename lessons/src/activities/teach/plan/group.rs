//! The plan of a lesson that a teacher leads. It has no check words, since those must reach each child unpractised.

use super::Words;
use super::practice::Practice;
use crate::Chance;
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::path::Section;

const CHOICES: usize = 12;
const BUILT: usize = 2;
const SPELT: usize = 4;

pub(crate) fn of_group(words: Words, chance: &mut Chance) -> Vec<Step> {
    let (unit, key) = (words.unit, words.unit.key_words(words.lesson.variety));
    let examples = words.shuffled(Section::Practice, |_| true, chance);
    let mut practice =
        Practice::new(examples.iter().cycle().take(2 * (CHOICES + BUILT)).cloned().collect(), Some(unit));
    let mut steps = Vec::from_iter(Step::meeting(Topic::Unit, &key, Some(unit)));
    steps.extend(practice.choices(CHOICES, &key, chance));
    steps.extend((0..BUILT).filter_map(|_| practice.build()));
    let spell = |example| Step::new(Ask::Spell { is_practised: true }, example, Some(unit));
    steps.extend(examples.iter().take(SPELT).map(spell));
    steps
}
