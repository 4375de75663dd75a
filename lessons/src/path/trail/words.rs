//! The words that a child has spelt whole in taught sittings, and when each should return.

use std::collections::HashMap;

use itertools::Itertools;
use jiff::civil::Date;

use super::Taught;
use crate::path::recall::Recall;
use crate::task::{Purpose, Task};

#[derive(Clone, Debug, Default)]
pub(crate) struct SpeltWords {
    by_word: HashMap<String, Spelt>,
    count: usize,
    /// The count as of the last word that was spelt for practice, and the last from an earlier unit.
    last_practice: usize,
    last_review: usize,
    /// The last word for practice had never been spelt before.
    pub was_last_new: bool,
}

#[derive(Clone, Copy, Debug)]
struct Spelt {
    /// The count as it was last spelt.
    order: usize,
    recall: Recall,
    grasp: Grasp,
}

/// In order of need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grasp {
    /// It was wrong the last time.
    Missed,
    Growing,
    /// It has always been right, and was never taught.
    KnownAlready,
}

impl SpeltWords {
    pub(super) fn add(&mut self, word: &str, taught: Taught, task: Task, day: Date) {
        // It was dictated with no clue, and not straight after being taught.
        let is_unpractised = task == Task::SPELL;
        self.count += 1;
        match (taught.purpose, taught.unit) {
            (Purpose::Practice, Some(_)) => {
                self.last_practice = self.count;
                self.was_last_new = !self.by_word.contains_key(word);
            }
            (Purpose::Review, _) => self.last_review = self.count,
            _ => {}
        }
        let first = match is_unpractised {
            true => Spelt { order: 0, recall: Recall::known_already(day), grasp: Grasp::KnownAlready },
            false => Spelt { order: 0, recall: Recall::learnt(day), grasp: Grasp::Growing },
        };
        let spelt = self.by_word.entry(word.to_owned()).or_insert(first);
        spelt.order = self.count;
        spelt.recall.reviewed(day, !taught.missed);
        spelt.grasp = if taught.missed { Grasp::Missed } else { spelt.grasp.max(Grasp::Growing) };
    }

    /// When a word was last spelt whole, as a count.
    pub(crate) fn last_spelt(&self, word: &str) -> Option<usize> {
        self.by_word.get(word).map(|spelt| spelt.order)
    }

    /// How many words have been spelt whole since the last for practice, and since the last from an earlier unit.
    pub(crate) fn since_practice_and_review(&self) -> [usize; 2] {
        [self.last_practice, self.last_review].map(|then| self.count - then)
    }

    /// Those that are not yet secure and whose day has come, in order of need and then the longest due first.
    pub(crate) fn due(&self, today: Date) -> impl Iterator<Item = (&str, Grasp)> {
        let due = self.by_word.iter().filter(|(_, it)| it.recall.is_due(today) && !it.recall.is_secure());
        let in_order = due.sorted_by_key(|(_, it)| (it.grasp, it.recall.due, it.order));
        in_order.map(|(word, spelt)| (word.as_str(), spelt.grasp))
    }
}
