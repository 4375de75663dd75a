//! A step as a question: gaps in a word, each with its choices.

use rand::seq::SliceRandom;

use super::Lesson;
use super::step::{Ask, Step};
use crate::diagnosis::{Cause, Diagnosis};
use crate::path::{self, Apart, Entry, Example, Pattern};
use crate::sounds::{Grapheme, homophones};
use crate::task::{Purpose, Task};
use crate::writing::{Rule, forms_before};
use crate::{Chance, dictionary};

/// In Join, the choice that no rule applies. The others are named by [`Rule::name`].
pub const NOTHING: &str = "nothing";
const USUAL_CHOICES: usize = 3;
/// Where an answer is evidence, a guess must be less likely to be right.
const MOST_CHOICES: usize = 4;
const MOST_TILES: usize = 5;
const SPARE_TILES: usize = 2;
const SHUFFLES: usize = 20;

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
}

/// Makes the questions of one step.
pub(super) struct Asker<'a> {
    pub lesson: &'a Lesson,
    /// The place on the path of the furthest unit that wrong choices may come from.
    pub taught: usize,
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
            Ask::Meet(..) | Ask::Spell { .. } => return None,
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
            Ask::Build => (Task::BUILD, self.tiles(&example)),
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
        (is_fair && !gaps.is_empty()).then_some(Question { task, example, gaps, from, diagnosis })
    }

    /// What was right is kept, unless that is next to nothing.
    fn repair(&mut self, example: &Example, found: &Diagnosis) -> (Task, Vec<Gap>) {
        let entry = &example.entry;
        let whole = match &found.suffixed {
            Some(parts) if found.is_stem_right() => entry.example(&Pattern::Ending(parts.suffix.to_owned())),
            Some(parts) => {
                let rule = entry.example(&Pattern::Joining(parts.rule.unwrap_or(Rule::Double)));
                return (Task::JOIN, rule.and_then(|rule| self.join(&rule, true)).into_iter().collect());
            }
            None => entry.example(&Pattern::Apostrophe).filter(|_| found.cause == Some(Cause::Apostrophe)),
        };
        let parts = whole
            .map_or_else(|| found.wrong.iter().map(|&it| at_grapheme(entry, it)).collect(), |it| vec![it]);
        if found.cause.is_none() && parts.len() > 2 {
            return (Task::BUILD, self.tiles(example));
        }
        (Task::FILL, parts.iter().map(|part| self.gap(part, USUAL_CHOICES, Apart::InLetters)).collect())
    }

    fn gap(&mut self, example: &Example, count: usize, apart: Apart) -> Gap {
        let mut choices = self.wrong_choices(example, apart);
        choices.truncate(count - 1);
        choices.push(self.choice(example.letters(), Some(&example.pattern)));
        choices.shuffle(&mut self.chance);
        Gap { places: example.places.clone(), answer: example.letters(), choices }
    }

    fn wrong_choices(&mut self, example: &Example, apart: Apart) -> Vec<Choice> {
        let (Entry { word, split }, variety) = (&example.entry, self.lesson.variety);
        // With nothing else to tell which word is meant, another word would be as right.
        let could_be_meant = |letters: &str| {
            let made = split.with(&example.places, letters).unwrap_or_default();
            word.sentence.is_empty()
                && example.pattern != Pattern::Homophone
                && (homophones(&word.text, variety).contains(&made.as_str())
                    || (self.lesson.by_sight
                        && word.picture.is_none()
                        && dictionary::contains(&made, variety)))
        };
        let is_fair = !example.is_whole_word() || example.pattern == Pattern::Homophone;
        let own_level = if self.is_of_list { path::hardness(&example.pattern, variety) } else { 0 };
        let mut rivals = path::rivals(example, self.taught.max(own_level), apart, variety, &mut self.chance);
        rivals.retain(|(letters, _)| is_fair && !could_be_meant(letters));
        rivals.truncate(MOST_CHOICES);
        rivals.into_iter().map(|(letters, pattern)| self.choice(letters, pattern.as_ref())).collect()
    }

    fn choice(&self, key: String, pattern: Option<&Pattern>) -> Choice {
        let own_letters = pattern.filter(|pattern| pattern.letters().is_some());
        let key_word = own_letters.and_then(|pattern| path::key_word(pattern, self.lesson.variety));
        Choice { key, key_word, is_offered: true }
    }

    /// A child who has just used a rule wrongly has met them all.
    fn join(&mut self, example: &Example, is_repair: bool) -> Option<Gap> {
        let taught = if is_repair { path::units().len() } else { self.taught };
        let (.., own) = example.entry.joining()?;
        let met =
            path::units().iter().take(taught + 1).flat_map(|it| &it.syllabus(self.lesson.variety).teaches);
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

    /// A gap for each of the word's tiles, all with the same choices.
    fn tiles(&mut self, example: &Example) -> Vec<Gap> {
        let entry = &example.entry;
        let parts = tiles_of(example);
        let mut choices = Vec::from_iter(parts.iter().map(|it| self.choice(it.letters(), Some(&it.pattern))));
        let vowel = entry.split.graphemes().iter().position(Grapheme::is_vowel).unwrap_or_default();
        let hard = [example.clone(), at_grapheme(entry, vowel)];
        let hard = hard.iter().filter(|part| part.pattern.letters().is_some());
        let spare = Vec::from_iter(hard.flat_map(|part| self.wrong_choices(part, Apart::InLetters)));
        let mut seen = std::collections::HashSet::new();
        choices.retain(|choice| seen.insert(choice.key.clone()));
        choices.extend(spare.into_iter().filter(|choice| seen.insert(choice.key.clone())).take(SPARE_TILES));
        for _ in 0..SHUFFLES {
            choices.shuffle(&mut self.chance);
            let in_a_row = String::from_iter(choices.iter().map(|choice| choice.key.as_str()));
            if !dictionary::contains_rude(&in_a_row) {
                break;
            }
        }
        let gap = |part: &Example| Gap {
            places: part.places.clone(),
            answer: part.letters(),
            choices: choices.clone(),
        };
        parts.iter().map(gap).collect()
    }
}

/// The word's graphemes, with an ending or prefix as one tile. In a long word, short neighbours share a tile.
fn tiles_of(example: &Example) -> Vec<Example> {
    let is_affix = matches!(example.pattern, Pattern::Ending(_) | Pattern::Prefix(_));
    let each = (0..example.entry.split.graphemes().len()).map(|index| at_grapheme(&example.entry, index));
    let mut tiles = Vec::from_iter(each);
    if is_affix {
        tiles.iter_mut().for_each(|tile| tile.places.retain(|place| !example.places.contains(place)));
        tiles.retain(|tile| !tile.places.is_empty());
        tiles.push(example.clone());
        tiles.sort_by_key(|tile| tile.places[0]);
    }
    while tiles.len() > MOST_TILES {
        let cost = |at: &usize| {
            let [first, second] = [&tiles[*at - 1], &tiles[*at]];
            let is_vowel = |letter: char| "aeiouy".contains(letter);
            let opens_syllable =
                !first.letters().contains(is_vowel) && second.letters().starts_with(is_vowel);
            let is_pattern = [first, second].iter().any(|tile| tile.places == example.places);
            (is_pattern, !opens_syllable, first.places.len() + second.places.len())
        };
        let Some(at) = (1..tiles.len()).min_by_key(cost) else { break };
        let second = tiles.remove(at);
        tiles[at - 1].places.extend(second.places);
        tiles[at - 1].places.sort_unstable();
        tiles[at - 1].pattern = Pattern::Spelling(tiles[at - 1].letters(), Vec::new());
    }
    tiles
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
