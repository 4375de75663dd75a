//! A step as a question: gaps in a word, each with its choices.

mod mending;
mod tiles;

use rand::RngExt;
use rand::seq::SliceRandom;

pub(super) use self::tiles::parts_of;
use self::tiles::tiles_of;
use super::Lesson;
use super::counting::count_of;
use super::step::{Ask, Step};
use crate::diagnosis::Diagnosis;
use crate::path::{self, Apart, Entry, Example, Pattern, Unit};
use crate::sounds::homophones;
use crate::task::{Purpose, Task};
use crate::writing::{Rule, forms_before};
use crate::{Chance, dictionary};

/// In Join, the choice that no rule applies. The others are named by [`Rule::name`].
pub const NOTHING: &str = "nothing";
const USUAL_CHOICES: usize = 3;
/// Where an answer is evidence, a guess must be less likely to be right.
const MOST_CHOICES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Its letters in lower case, or in Join the name of a rule.
    pub key: String,
    /// The word by which the child knows it.
    pub key_word: Option<Example>,
    /// Help takes choices away.
    pub is_offered: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Gap {
    pub places: Vec<usize>,
    pub answer: String,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug)]
pub(super) struct Question {
    pub task: Task,
    pub example: Example,
    /// In the order in which they are asked.
    pub gaps: Vec<Gap>,
    /// In Change, the word to start from.
    pub from: Option<Example>,
    /// In a repair, what went wrong.
    pub diagnosis: Option<Diagnosis>,
    pub relative: Option<String>,
    pub part: Option<(String, String)>,
}

/// Makes the questions of one step.
pub(super) struct Asker<'a> {
    pub lesson: &'a Lesson,
    /// The units that wrong choices may come from.
    pub taught: Vec<&'static Unit>,
    /// A beginner's only letters.
    pub letters: Option<&'a str>,
    /// A teacher's word may be far ahead of that, and is then set among patterns of its own level.
    pub is_of_list: bool,
    pub chance: Chance,
}

impl Asker<'_> {
    /// `None` if the step asks for no choice, or has no fair wrong one.
    pub(super) fn question(&mut self, step: &Step, mut example: Example) -> Option<Question> {
        let is_evidence = matches!(step.purpose, Purpose::Placement | Purpose::Scouting);
        let count = if is_evidence { MOST_CHOICES } else { USUAL_CHOICES };
        let (mut from, mut diagnosis) = (None, None);
        let (task, gaps) = match &step.ask {
            Ask::Meet(..) | Ask::Spell { .. } | Ask::Sentence { .. } => return None,
            Ask::Find => (Task::FIND, vec![self.gap(&example, count, Apart::InSound)]),
            Ask::Fill => (Task::FILL, vec![self.gap(&example, count, Apart::InLetters)]),
            Ask::Sort(columns) => {
                let column =
                    |pattern: &Pattern| Some(self.choice(pattern.letters()?.to_owned(), Some(pattern)));
                let choices = columns.iter().filter_map(column).collect();
                (Task::SORT, vec![Gap { places: example.places.clone(), answer: example.letters(), choices }])
            }
            Ask::Change(text) => {
                let start = self.lesson.entry(&step.unit, text)?;
                let index = changed_grapheme(&start, &example.entry)?;
                from = Some(at_grapheme(&start, index));
                (Task::CHANGE, vec![self.gap(&at_grapheme(&example.entry, index), count, Apart::InSound)])
            }
            Ask::Join => (Task::JOIN, vec![self.join(&example, false)?]),
            Ask::Count => {
                let (task, count) = count_of(&example.entry).filter(|_| !self.lesson.by_sight)?;
                (task, vec![self.numbers(&example, count)])
            }
            Ask::Sum => (Task::SUM, self.tiles(&example, parts_of(&example)?)),
            Ask::Meaning => (Task::MEANING, vec![self.meanings(&example, path::by_id(&step.unit)?)?]),
            Ask::Build => (Task::BUILD, self.tiles(&example, tiles_of(&example))),
            Ask::Repair(entered) => {
                let Entry { word, split } = &example.entry;
                let found = Diagnosis::of(word, Some(split.clone()), entered, self.lesson.variety);
                if let Some(parts) = &found.suffixed {
                    example.entry.word.parts = vec![parts.base.clone(), parts.suffix.to_owned()];
                }
                let repair = self.repair(&example, &found);
                diagnosis = Some(found);
                repair
            }
        };
        let is_fair = diagnosis.is_some() || gaps.iter().all(|gap| gap.choices.len() > 1);
        let is_own_part = diagnosis.is_some() && matches!(&gaps[..], [gap] if gap.places == example.places);
        let unit = path::by_id(&step.unit).filter(|_| is_own_part);
        let relative = unit.and_then(|unit| unit.relative(&step.word, self.lesson.variety));
        let unit = path::by_id(&step.unit).filter(|_| task == Task::MEANING);
        let part = unit.and_then(|unit| {
            Some((example.letters(), unit.part_meaning(&example.pattern, self.lesson.variety)?))
        });
        (is_fair && !gaps.is_empty()).then_some(Question {
            task,
            example,
            gaps,
            from,
            diagnosis,
            relative,
            part,
        })
    }

    fn gap(&mut self, example: &Example, count: usize, apart: Apart) -> Gap {
        let mut choices = self.wrong_choices(example, apart);
        choices.truncate(count - 1);
        self.gap_among(example, choices)
    }

    fn gap_among(&mut self, example: &Example, mut choices: Vec<Choice>) -> Gap {
        choices.push(self.choice(example.letters(), Some(&example.pattern)));
        choices.shuffle(&mut self.chance);
        Gap { places: example.places.clone(), answer: example.letters(), choices }
    }

    fn wrong_choices(&mut self, example: &Example, apart: Apart) -> Vec<Choice> {
        let (Entry { word, split }, variety) = (&example.entry, self.lesson.variety);
        let made = |letters: &str| split.with(&example.places, letters).unwrap_or_default();
        let makes_a_word = |letters: &str| dictionary::contains(&made(letters), variety);
        // With nothing else to tell which word is meant, another word would be as right.
        let could_be_meant = |letters: &str| {
            word.sentence.is_empty()
                && example.pattern != Pattern::Homophone
                && (homophones(&word.text, variety).contains(&made(letters).as_str())
                    || (self.lesson.by_sight && word.picture.is_none() && makes_a_word(letters)))
        };
        let is_fair = !example.is_whole_word() || example.pattern == Pattern::Homophone;
        let own_level = if self.is_of_list { path::hardness(&example.pattern, variety) + 1 } else { 0 };
        let below = path::units().iter().take(own_level).filter(|unit| !self.taught.contains(unit));
        let taught = Vec::from_iter(self.taught.iter().copied().chain(below));
        let mut rivals = path::rivals(example, &taught, apart, variety, &mut self.chance);
        let is_met =
            |letters: &str| self.letters.is_none_or(|met| letters.chars().all(|letter| met.contains(letter)));
        rivals.retain(|(letters, _)| is_fair && is_met(letters) && !could_be_meant(letters));
        // A sentence alone may well fit both words.
        let is_unpictured =
            self.lesson.by_sight && word.picture.is_none() && example.pattern != Pattern::Homophone;
        if is_unpictured && rivals.iter().any(|(letters, _)| !makes_a_word(letters)) {
            rivals.retain(|(letters, _)| !makes_a_word(letters));
        }
        rivals.truncate(MOST_CHOICES);
        rivals.into_iter().map(|(letters, pattern)| self.choice(letters, pattern.as_ref())).collect()
    }

    fn choice(&self, key: String, pattern: Option<&Pattern>) -> Choice {
        // A key word is no help before it has been met.
        let is_met = |pattern: &&Pattern| {
            self.is_of_list
                || path::home_of(pattern, self.lesson.variety).is_some_and(|home| self.taught.contains(&home))
        };
        let own_letters = pattern.filter(|pattern| pattern.letters().is_some()).filter(is_met);
        let key_word = own_letters.and_then(|pattern| path::key_word(pattern, self.lesson.variety));
        Choice { key, key_word, is_offered: true }
    }

    /// A child who has just used a rule wrongly has met them all.
    fn join(&mut self, example: &Example, is_repair: bool) -> Option<Gap> {
        let taught = if is_repair { path::units().iter().collect() } else { self.taught.clone() };
        let (.., own) = example.entry.joining()?;
        let met = taught.iter().flat_map(|it| &it.syllabus(self.lesson.variety).teaches);
        let met =
            met.filter_map(|pattern| if let Pattern::Joining(rule) = pattern { Some(*rule) } else { None });
        let mut rules = vec![own];
        for rule in [None].into_iter().chain(met.map(Some)) {
            let is_clean = !dictionary::is_blocked(&joined(&example.entry, rule.map_or(NOTHING, Rule::name)));
            rules.extend((is_clean && !rules.contains(&rule) && rules.len() < MOST_CHOICES).then_some(rule));
        }
        rules.shuffle(&mut self.chance);
        let name = |rule: Option<Rule>| rule.map_or(NOTHING, Rule::name).to_owned();
        let choices = rules.into_iter().map(|rule| self.choice(name(rule), None)).collect();
        Some(Gap { places: example.places.clone(), answer: name(own), choices })
    }

    /// In order, with the right one anywhere among them.
    fn numbers(&mut self, example: &Example, count: usize) -> Gap {
        let least = self.chance.random_range(count.saturating_sub(USUAL_CHOICES - 1).max(1)..=count);
        let choices =
            (least..least + USUAL_CHOICES).map(|number| self.choice(number.to_string(), None)).collect();
        Gap {
            places: (0..example.entry.split.characters().len()).collect(),
            answer: count.to_string(),
            choices,
        }
    }

    /// The wrong ones are those of the unit's other words. The word is in view, so there is no gap in it.
    fn meanings(&mut self, example: &Example, unit: &Unit) -> Option<Gap> {
        let meaning = |entry: &Entry| unit.meaning(&entry.word.text, self.lesson.variety);
        let answer = meaning(&example.entry)?;
        let mut others = Vec::from_iter(
            unit.words(self.lesson.variety).all().filter_map(meaning).filter(|it| *it != answer),
        );
        others.shuffle(&mut self.chance);
        let keys = others.into_iter().take(USUAL_CHOICES - 1).chain([answer.clone()]);
        let mut choices = Vec::from_iter(keys.map(|key| self.choice(key, None)));
        choices.shuffle(&mut self.chance);
        Some(Gap { places: Vec::new(), answer, choices })
    }
}

fn at_grapheme(entry: &Entry, index: usize) -> Example {
    let grapheme = &entry.split.graphemes()[index];
    Example { entry: entry.clone(), pattern: Pattern::of(grapheme), places: grapheme.places.clone() }
}

/// The one grapheme in which two words differ, by letters and by sound.
pub(super) fn changed_grapheme(from: &Entry, to: &Entry) -> Option<usize> {
    let (from, to) = (from.split.graphemes(), to.split.graphemes());
    let mut differing =
        from.iter().zip(to).enumerate().filter(|(_, (one, other))| one.letters != other.letters);
    let (index, (old, new)) = differing.next().filter(|_| from.len() == to.len() && to.len() > 1)?;
    (differing.next().is_none() && old.sounds != new.sounds).then_some(index)
}

/// What the word's two parts make by the rule of this name.
pub(super) fn joined(entry: &Entry, rule: &str) -> String {
    let (base, suffix, _) = entry.joining().unwrap_or_default();
    let stem =
        forms_before(&base, &suffix).into_iter().find(|(_, own)| own.is_some_and(|own| own.name() == rule));
    stem.map_or(base, |(stem, _)| stem) + &suffix
}
