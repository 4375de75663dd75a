//! Turns some words into a varied run of choices.

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::activities::teach::counting::count_of;
use crate::activities::teach::question::{changed_grapheme, parts_of};
use crate::activities::teach::step::{Ask, Step};
use crate::path::{Example, Pattern, Unit};
use crate::{Chance, Variety};

const MOST_COLUMNS: usize = 3;
const LAST_YEAR_OF_COUNTING: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Count,
    Find,
    Fill,
    Sort,
    Change,
}

/// The order in which they earn a place. They are asked in the order of [`Kind`].
const BY_WORTH: [Kind; 13] = {
    use Kind::*;
    [Fill, Find, Sort, Sort, Count, Change, Fill, Sort, Find, Fill, Sort, Change, Fill]
};

pub(super) struct Practice {
    /// Those still to be used, the next one first.
    examples: Vec<Example>,
    all: Vec<Example>,
    unit: Option<&'static Unit>,
}

impl Practice {
    pub(super) fn new(mut examples: Vec<Example>, unit: Option<&'static Unit>) -> Self {
        examples.retain(can_be_asked);
        Self { all: examples.clone(), examples, unit }
    }

    /// At most `count`, since no example is used twice. `key` has the words for Find.
    pub(super) fn choices(&mut self, count: usize, key: &[Example], chance: &mut Chance) -> Vec<Step> {
        let mut key =
            Vec::from_iter(key.iter().filter(|it| !it.pattern.sounds().is_empty() && can_be_asked(it)));
        key.shuffle(chance);
        let columns = self.columns(chance);
        let kinds = BY_WORTH.into_iter().chain(std::iter::repeat_n(Kind::Fill, count));
        let made = kinds.filter_map(|kind| {
            let step = match kind {
                Kind::Find => Step::new(Ask::Find, key.pop()?, self.unit),
                Kind::Count => self.count()?,
                Kind::Fill => self.fill()?,
                Kind::Sort => self.sort(&columns, chance)?,
                Kind::Change => self.change()?,
            };
            Some((kind, step))
        });
        made.take(count).sorted_by_key(|(kind, _)| *kind).map(|(_, step)| step).collect()
    }

    pub(super) fn fill(&mut self) -> Option<Step> {
        Some(Step::new(Ask::Fill, &self.take(|_| true)?, self.unit))
    }

    /// A word from its parts, and then its meaning.
    pub(super) fn sum(&mut self, variety: Variety) -> Option<[Step; 2]> {
        let unit = self.unit?;
        let example =
            self.take(|it| parts_of(it).is_some() && unit.meaning(&it.entry.word.text, variety).is_some())?;
        Some([Ask::Sum, Ask::Meaning].map(|ask| Step::new(ask, &example, self.unit)))
    }

    /// It is for children who are still learning to take words apart.
    pub(super) fn count(&mut self) -> Option<Step> {
        self.unit.filter(|unit| unit.year() <= LAST_YEAR_OF_COUNTING)?;
        Some(Step::new(Ask::Count, &self.take(|it| count_of(&it.entry).is_some())?, self.unit))
    }

    pub(super) fn build(&mut self) -> Option<Step> {
        let example = self.take(|example| !example.is_whole_word()).or_else(|| self.take(|_| true))?;
        Some(Step::new(Ask::Build, &example, self.unit))
    }

    /// The column is drawn first, so that the right one's place is random.
    fn sort(&mut self, columns: &[Pattern], chance: &mut Chance) -> Option<Step> {
        let fits = |example: &Example, column: &Pattern| {
            example.pattern == *column && belongs_to_one(example, columns)
        };
        let open =
            Vec::from_iter(columns.iter().filter(|column| self.examples.iter().any(|it| fits(it, column))));
        let column = open.choose(chance)?;
        let example = self.take(|example| fits(example, column))?;
        // It will stand in its column, for all to see.
        self.examples.retain(|other| other.entry != example.entry);
        Some(Step::new(Ask::Sort(columns.to_vec()), &example, self.unit))
    }

    /// Changing one sound teaches nothing of an ending, a rule or an apostrophe.
    fn change(&mut self) -> Option<Step> {
        let is_of_sounds = |it: &&Example| {
            matches!(it.pattern, Pattern::Spelling(..) | Pattern::BlendAtStart | Pattern::BlendAtEnd)
        };
        let from = |to: &Example| {
            let mut starts = self.all.iter().filter(is_of_sounds);
            starts.find(|from| changed_grapheme(&from.entry, &to.entry).is_some())
        };
        let (index, from) =
            self.examples.iter().enumerate().find_map(|(index, to)| Some((index, from(to)?)))?;
        Some(Step::new(Ask::Change(from.entry.word.text.clone()), &self.examples.remove(index), self.unit))
    }

    /// Spellings of one sound if there are any, and otherwise patterns of one kind.
    fn columns(&self, chance: &mut Chance) -> Vec<Pattern> {
        let mut patterns = Vec::from_iter(self.all.iter().map(|example| &example.pattern));
        // A list's consonants are mostly there by chance.
        patterns.retain(|it| self.unit.is_some() || it.sounds().iter().all(|sound| sound.is_vowel()));
        patterns.shuffle(chance);
        let kind = |pattern: &Pattern| {
            (std::mem::discriminant(pattern), pattern.sounds().iter().any(|it| it.is_vowel()))
        };
        let beside = |first: &Pattern, is_same_sound: bool| {
            let alike =
                patterns.iter().filter(|other| kind(other) == kind(first) && other.letters().is_some());
            let alike = alike.copied().filter(|other| other.sounds() == first.sounds() || !is_same_sound);
            let columns = alike.unique_by(|other| other.letters()).take(MOST_COLUMNS).cloned().collect_vec();
            let has_words = |column: &Pattern| {
                self.all.iter().any(|it| it.pattern == *column && belongs_to_one(it, &columns))
            };
            (columns.len() > 1 && columns.iter().all(has_words)).then_some(columns)
        };
        // Any two patterns of a unit are worth telling apart, but not any two of a list.
        let ways = [true, self.unit.is_none()];
        ways.into_iter()
            .find_map(|way| patterns.iter().find_map(|first| beside(first, way)))
            .unwrap_or_default()
    }

    fn take(&mut self, fits: impl Fn(&Example) -> bool) -> Option<Example> {
        Some(self.examples.remove(self.examples.iter().position(fits)?))
    }
}

/// A wrong choice for the whole of a word would be a whole misspelt word.
pub(super) fn can_be_asked(example: &Example) -> bool {
    !example.is_whole_word() || example.pattern == Pattern::Homophone
}

/// No other column's letters may be in the word, except within the pattern: `race` is not for sorting by `c` and `ce`.
fn belongs_to_one(example: &Example, columns: &[Pattern]) -> bool {
    let word = example.entry.split.characters();
    let stands_outside = |letters: &str| {
        let length = letters.chars().count();
        let is_there = |at: &usize| word[*at..].iter().copied().take(length).eq(letters.chars());
        (0..word.len())
            .filter(is_there)
            .any(|at| (at..at + length).any(|place| !example.places.contains(&place)))
    };
    let mut others = columns.iter().filter(|column| **column != example.pattern).filter_map(Pattern::letters);
    example.entry.examples(columns).len() == 1 && !others.any(stands_outside)
}
