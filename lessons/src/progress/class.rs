//! Words across a whole class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::WordProgress;
use crate::reading::Score;
use crate::writing::letters;

#[derive(Clone, Debug)]
pub struct ClassWord<'a> {
    pub word: &'a str,
    /// In the order that the children were given. `None` where a child has neither tried it nor been set it.
    pub children: Vec<Option<&'a WordProgress>>,
}

impl<'a> ClassWord<'a> {
    /// Every word that any of the children has tried or been set, in alphabetical order.
    pub fn among(children: &[&'a [WordProgress]]) -> Vec<Self> {
        let mut words = BTreeMap::new();
        for (child, own) in children.iter().enumerate() {
            for word in *own {
                let new = || Self { word: &word.word, children: vec![None; children.len()] };
                words.entry(letters::fold(&word.word)).or_insert_with(new).children[child] = Some(word);
            }
        }
        words.into_values().collect()
    }

    pub fn tried_by(&self) -> usize {
        self.children.iter().flatten().filter(|word| !word.tries.is_empty()).count()
    }

    /// How many children have missed it and are not yet secure in it.
    pub fn hard_for(&self) -> usize {
        self.children.iter().flatten().filter(|word| word.is_hard()).count()
    }

    pub fn unaided(&self) -> Score {
        self.children.iter().flatten().map(|word| word.unaided).sum()
    }
}

/// Those that are hard for the most children first, and among equals those missed most often.
pub fn hardest_words<'a, 'b>(words: &'b [ClassWord<'a>]) -> Vec<&'b ClassWord<'a>> {
    let mut hard: Vec<_> = words.iter().filter(|word| word.hard_for() > 0).collect();
    hard.sort_by_cached_key(|word| {
        Reverse((word.hard_for(), word.children.iter().flatten().map(|word| word.misses).sum::<usize>()))
    });
    hard
}
