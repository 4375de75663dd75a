//! Short games with the words that a child has been taught, one for each of the other three activities.
//!
//! Nothing in them is marked or recorded. They never use a unit's check words, which must stay unpractised.

mod hunt;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::path::{Stage, Trail};
use crate::sounds::homophones;
use crate::{Chance, Variety, Word};

/// The words of so many units are used, the latest first.
const UNITS: usize = 8;
const OFFERED: usize = 3;
/// Letters that can begin words with the same sound are never offered together.
const ALIKE: [&str; 3] = ["ckqs", "gj", "aeiou"];
/// A word that begins with one of these does not begin with its first letter's sound.
const MISLEADING: [&str; 12] = ["sh", "ch", "th", "ph", "wh", "kn", "gn", "wr", "ho", "on", "eu", "ps"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Which letter a word begins with.
    FirstLetter,
    /// Which small letter goes with a capital.
    Capital,
    /// Which word comes first in a dictionary.
    Order,
    /// Trace a word through touching letters, on a square this many across.
    Hunt(usize),
    /// Which word is missing from a sentence that is said.
    Gap,
    /// The same, from one that the child reads.
    SilentGap,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Riddle {
    pub kind: Kind,
    pub word: Word,
    pub choices: Vec<String>,
    /// The places of the right choices, in order.
    pub answer: Vec<usize>,
}

/// The words that a child has practised lately, or with no place on the path those of its first unit. A key word
/// may need letters that are still to come, so those are only for `kinds` that ask for its first.
pub fn taught_words(trail: &Trail, kinds: &[Kind], variety: Variety) -> Vec<Word> {
    let reached = trail.course().units().filter(|unit| trail.stage(unit) != Stage::Ahead).rev().take(UNITS);
    let mut units = Vec::from_iter(reached);
    if units.is_empty() {
        units.extend(trail.course().units().next());
    }
    let keys = if kinds.contains(&Kind::FirstLetter) { usize::MAX } else { 0 };
    let entries = units
        .into_iter()
        .map(|unit| unit.words(variety))
        .flat_map(|it| it.key.iter().take(keys).chain(&it.practice));
    entries.map(|entry| entry.word.clone()).collect()
}

/// Up to `count`, of these kinds in turn. There are fewer only if the words can make none.
pub fn make(
    kinds: &[Kind],
    words: &[Word],
    count: usize,
    variety: Variety,
    chance: &mut Chance,
) -> Vec<Riddle> {
    let is_plain =
        |word: &&Word| word.text.len() > 1 && word.text.bytes().all(|letter| letter.is_ascii_lowercase());
    let mut words = Vec::from_iter(words.iter().filter(is_plain).unique_by(|word| &word.text));
    words.shuffle(chance);
    let mut riddles: Vec<Riddle> = Vec::new();
    for word in words.iter().cycle().take(words.len() * count) {
        let kind = kinds[riddles.len() % kinds.len()];
        riddles.extend(riddle(kind, word, &words, variety, chance));
        if riddles.len() == count {
            break;
        }
    }
    riddles
}

fn riddle(kind: Kind, word: &Word, words: &[&Word], variety: Variety, chance: &mut Chance) -> Option<Riddle> {
    let (text, first) = (word.text.as_str(), &word.text[..1]);
    let others = words.iter().map(|other| other.text.as_str()).filter(|other| *other != text);
    let letters = others.clone().flat_map(|other| other.split_inclusive(|_| true)).unique();
    let is_alike = |letter: &&str| {
        *letter == first || ALIKE.iter().any(|set| set.contains(first) && set.contains(letter))
    };
    let (right, wrong) = match kind {
        Kind::Hunt(across) => {
            let (choices, answer) = hunt::lay(text, across, &letters.collect_vec(), chance)?;
            return Some(Riddle { kind, word: word.clone(), choices, answer });
        }
        Kind::FirstLetter if MISLEADING.iter().any(|start| text.starts_with(start)) => return None,
        Kind::Gap | Kind::SilentGap if word.sentence.is_empty() => return None,
        Kind::FirstLetter | Kind::Capital => {
            (first, letters.filter(|letter| !is_alike(letter)).collect_vec())
        }
        Kind::Order => (text, others.filter(|other| *other > text).collect()),
        Kind::Gap | Kind::SilentGap => {
            let (alike, sentence) = (homophones(text, variety), word.sentence.to_lowercase());
            (text, others.filter(|other| !alike.contains(other) && !sentence.contains(other)).collect())
        }
    };
    let mut choices = Vec::from_iter(wrong.sample(chance, OFFERED - 1).copied().chain([right]));
    choices.shuffle(chance);
    let answer = vec![choices.iter().position(|choice| *choice == right)?];
    let choices = Vec::from_iter(choices.into_iter().map(str::to_owned));
    (choices.len() == OFFERED).then(|| Riddle { kind, word: word.clone(), choices, answer })
}
