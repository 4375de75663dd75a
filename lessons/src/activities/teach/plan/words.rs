//! Chooses among a unit's words, for one child.

use rand::seq::{IndexedRandom, SliceRandom};

use super::common::Dictation;
use super::demonstration::is_new;
use super::practice::Practice;
use crate::Chance;
use crate::activities::teach::Lesson;
use crate::activities::teach::step::{Ask, Step};
use crate::path::{Example, Section, Trail, Unit};
use crate::task::Purpose;

#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub unit: &'static Unit,
    pub lesson: &'a Lesson,
    pub trail: &'a Trail,
}

impl Words<'_> {
    /// One question, on a word that has not been `asked` if there is one. A new task is first worked on another word.
    pub(crate) fn probe(self, purpose: Purpose, asked: &[String], chance: &mut Chance) -> Vec<Step> {
        let mut examples = self.shuffled(Section::Practice, |_| true, chance);
        examples.sort_by_key(|example| asked.contains(&example.entry.word.text));
        let mut practice = Practice::new(examples, Some(self.unit));
        let Some(step) = practice.fill() else { return Vec::new() };
        let worked = practice.fill().filter(|_| is_new(&step, self.trail)).map(Step::worked);
        worked.into_iter().chain([step.to(purpose)]).collect()
    }

    /// A practice word, to be spelt for practice.
    pub(crate) fn instead_of_check(self, chance: &mut Chance) -> Option<Step> {
        let word = self.shuffled(Section::Practice, |_| true, chance).pop()?;
        Some(Step::new(Ask::Spell { is_practised: true }, &word, Some(self.unit)))
    }

    pub(crate) fn whole_word(self, purpose: Purpose, chance: &mut Chance) -> Option<Step> {
        Some(self.dictated(purpose, chance).next()?.spell)
    }

    /// The check words, those longest unasked first, so that no day only repeats the day before.
    pub(super) fn dictated(
        self,
        purpose: Purpose,
        chance: &mut Chance,
    ) -> impl Iterator<Item = Dictation> + use<> {
        let mut words = self.shuffled(Section::Check, |_| true, chance);
        words.sort_by_key(|example| self.trail.words.last_spelt(&example.entry.word.text));
        let unit = self.unit;
        words.into_iter().map(move |example| {
            let word = Dictation::unpractised(example, unit);
            Dictation { spell: word.spell.to(purpose), ..word }
        })
    }

    /// Each word that is ready, with one of its wanted patterns. For a child who cannot hear, pictured ones come first.
    pub(super) fn shuffled(
        self,
        section: Section,
        is_wanted: impl Fn(&Example) -> bool,
        chance: &mut Chance,
    ) -> Vec<Example> {
        let mut words = self.unit.examples(section, self.lesson.variety);
        words.iter_mut().for_each(|examples| examples.retain(|it| is_wanted(it) && self.is_ready(it)));
        let mut examples =
            Vec::from_iter(words.iter().filter_map(|examples| examples.choose(chance).cloned()));
        examples.shuffle(chance);
        examples.sort_by_key(|example| self.lesson.by_sight && example.entry.word.picture.is_none());
        examples
    }

    pub(super) fn is_ready(self, example: &Example) -> bool {
        self.trail.course().has_readied(&example.entry, self.unit, self.lesson.variety)
    }
}
