//! What a simulated child believes a word's spelling to be.

use std::collections::HashMap;

use lessons::task::{Shows, Task, Turn};
use lessons::{Chance, dictionary};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// Each pair is what a word has, and what is written for it.
pub(super) type Habit = &'static [(&'static str, &'static str)];

pub(super) const BY_EAR: Habit = &[
    ("ph", "f"),
    ("ck", "k"),
    ("wh", "w"),
    ("kn", "n"),
    ("wr", "r"),
    ("igh", "i"),
    ("ce", "s"),
    ("c", "k"),
    ("ed", "d"),
    ("tion", "shun"),
    ("le", "ul"),
    ("er", "a"),
    ("ou", "ow"),
    ("ai", "ay"),
    ("th", "f"),
    ("x", "ks"),
    ("s", "z"),
    ("g", "j"),
];
pub(super) const MIRRORS: Habit = &[("b", "d"), ("d", "b"), ("p", "q"), ("q", "p"), ("n", "m")];
pub(super) const VOWELS: Habit =
    &[("ea", "ee"), ("a", "e"), ("e", "i"), ("i", "e"), ("o", "u"), ("u", "o"), ("y", "e")];
pub(super) const DOUBLES: Habit = &[
    ("ll", "l"),
    ("ss", "s"),
    ("tt", "t"),
    ("pp", "p"),
    ("ff", "f"),
    ("ee", "e"),
    ("oo", "o"),
    ("l", "ll"),
    ("t", "tt"),
];
const HABITS: [Habit; 4] = [BY_EAR, MIRRORS, VOWELS, DOUBLES];

pub(super) struct Speller {
    /// The chance of misspelling a five-letter word that is dictated for the first time.
    weakness: f64,
    habit: Habit,
    meetings: HashMap<String, i32>,
}

impl Speller {
    pub(super) fn new(weakness: f64, habit: Habit) -> Self {
        Self { weakness, habit, meetings: HashMap::new() }
    }

    /// Errors grow with a word's length, and fade with each meeting.
    pub(super) fn spell(&mut self, word: &str, task: Task, turn: Turn, chance: &mut Chance) -> String {
        let meetings = self.meetings.entry(word.to_owned()).or_default();
        let by_task = match task.shows {
            Shows::Word => 0.15,
            Shows::Nothing => 1.0,
            _ => 0.7,
        };
        let risk = self.weakness * by_task * (word.len() as f64 / 5.0).sqrt() * 0.82_f64.powi(*meetings);
        *meetings += i32::from(turn != Turn::Correction);
        let misspelt = chance.random_bool(risk.min(0.95)).then(|| self.misspell(word, chance));
        misspelt.filter(|spelt| !dictionary::contains_rude(spelt)).unwrap_or_else(|| word.to_owned())
    }

    fn misspell(&self, word: &str, chance: &mut Chance) -> String {
        let other = HABITS.choose(chance).copied().unwrap_or(self.habit);
        let habit = if chance.random_bool(0.7) { self.habit } else { other };
        let fitting: Vec<_> = habit.iter().filter(|(right, _)| word.contains(right)).collect();
        if let Some((right, wrong)) = fitting.choose(chance) {
            return word.replacen(right, wrong, 1);
        }
        let mut letters: Vec<char> = word.chars().collect();
        let at = chance.random_range(0..letters.len().max(1));
        match chance.random_range(0..4) {
            0 if at + 1 < letters.len() => letters.swap(at, at + 1),
            1 | 2 if letters.len() > 2 => drop(letters.remove(at)),
            _ => drop(letters.splice(at..letters.len().min(at + 1), [chance.random_range('a'..='z')])),
        }
        letters.into_iter().collect()
    }
}
