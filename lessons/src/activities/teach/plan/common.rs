//! The common words of a sitting: those that are due to return, and the next new ones.

use itertools::Itertools;
use jiff::civil::Date;

use super::practice::can_be_asked;
use crate::activities::teach::Lesson;
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::path::common::{self, Common};
use crate::path::{Example, Grasp, Trail, Unit};

/// A word to spell whole, and the steps that teach it first.
pub(super) struct Dictation {
    pub teaching: Vec<Step>,
    pub spell: Step,
    pub example: Example,
}

impl Dictation {
    pub(super) fn unpractised(example: Example, unit: &Unit) -> Self {
        let spell = Step::new(Ask::Spell { is_practised: false }, &example, Some(unit));
        Self { teaching: Vec::new(), spell, example }
    }

    pub(super) fn practised(example: Example, teaching: Vec<Step>, unit: &Unit) -> Self {
        Self { teaching, spell: Step::new(Ask::Spell { is_practised: true }, &example, Some(unit)), example }
    }

    pub(super) fn examples(words: &[Self]) -> Vec<Example> {
        words.iter().map(|word| word.example.clone()).collect()
    }
}

/// Returning and new words by turns.
pub(super) fn words<'a>(
    unit: &'static Unit,
    lesson: &'a Lesson,
    trail: &'a Trail,
    today: Date,
) -> impl Iterator<Item = Dictation> + 'a {
    let variety = lesson.variety;
    let (known, growing): (Vec<_>, Vec<_>) =
        trail.words.due(today).partition(|(_, grasp)| *grasp == Grasp::KnownAlready);
    let returning = move |(word, grasp)| Some((common::find(word, variety)?, grasp == Grasp::Missed));
    // There is no time for them all, so required words come first, and the child's own year before earlier ones.
    let all = common::all(variety);
    let (passed, ahead) = all.split_at(all.partition_point(|word| word.year < unit.year()));
    let unmet = ahead.iter().chain(passed).filter(|word| trail.words.last_spelt(&word.text).is_none());
    let unmet = unmet.sorted_by_key(|word| !word.is_required);
    let new = unmet.filter(move |word| word.is_ready_at(unit, trail.course(), variety));
    // After Reception a word is tried before it is taught, since there are far more than there is time to teach.
    let new = new.map(|word| (word, unit.year() == 0));
    // Until it is won, a unit keeps its own words for its own checks.
    let is_own = move |word: &Common| !trail.has_star(unit) && unit.entry(&word.text, variety).is_some();
    let mut growing = growing.into_iter().filter_map(returning);
    // Most sittings have room for only one, so they take turns too.
    let first = if trail.words.was_last_new { growing.next() } else { None };
    let in_order =
        first.into_iter().chain(new.interleave(growing)).chain(known.into_iter().filter_map(returning));
    let others = in_order.filter(move |(word, _)| !is_own(word));
    others.filter_map(move |(word, is_taught_first)| dictation(word, is_taught_first, unit, lesson))
}

fn dictation(word: &Common, is_taught_first: bool, unit: &Unit, lesson: &Lesson) -> Option<Dictation> {
    let odd = word.odd_parts(lesson.variety);
    let Some(example) = odd.first().cloned() else {
        let hardest = word.entry(lesson.variety).hard_parts(lesson.variety).into_iter().next()?;
        return Some(Dictation::unpractised(hardest, unit));
    };
    if !is_taught_first {
        return Some(Dictation::unpractised(example, unit));
    }
    let fill = can_be_asked(&example).then(|| Step::new(Ask::Fill, &example, Some(unit)));
    let teaching = Step::meeting(Topic::Tricky, &odd, Some(unit)).into_iter().chain(fill).collect();
    Some(Dictation::practised(example, teaching, unit))
}
