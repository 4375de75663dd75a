//! Which words a child should meet next, and which are secure. All of it is worked out from attempts.

mod earned;
mod record;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

pub use earned::Earned;
pub use record::WordRecord;

use crate::task::{Answer, Detail, Task, ladder};
use crate::writing::letters;
use crate::{Attempt, ListId, Word};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// Never attempted.
    #[default]
    New,
    Learning,
    /// Spelt unaided from dictation on two separate days, and not missed since.
    Secure,
}

/// One child's spelling history, word by word.
#[derive(Clone, Debug, Default)]
pub struct Review {
    records: HashMap<String, WordRecord>,
    last_in_order: BTreeMap<ListId, String>,
    pub earned: Earned,
}

impl Review {
    /// Takes one child's attempts, oldest first. Those of other activities are passed over.
    pub fn new<'a>(attempts: impl IntoIterator<Item = &'a Attempt>, zone: &TimeZone) -> Self {
        let mut review = Self::default();
        for attempt in attempts {
            if let Some(detail) = attempt.spelling() {
                review.add(attempt, detail, zone.to_datetime(attempt.at).date());
            }
        }
        review
    }

    /// Takes in the next attempt, made on this local day.
    pub fn add(&mut self, attempt: &Attempt, detail: &Detail, day: Date) {
        self.earned.add(attempt);
        let answer = Answer::of(attempt, detail);
        let is_ahead =
            detail.teaching.as_ref().is_some_and(|it| it.purpose.is_ahead_of_teaching(answer.task()));
        if !answer.is_first_spelling() || is_ahead {
            return;
        }
        let word = letters::fold(&attempt.target);
        if let (Some(list), false) = (&detail.list, detail.revisit) {
            self.last_in_order.insert(list.clone(), word.clone());
        }
        self.records.entry(word).or_insert_with(|| WordRecord::new(day)).add(answer, day);
    }

    pub fn record(&self, word: &str) -> Option<&WordRecord> {
        self.records.get(&letters::fold(word))
    }

    pub fn standing(&self, word: &str) -> Standing {
        self.record(word).map_or(Standing::New, WordRecord::standing)
    }

    /// How the learn plan asks this word next.
    pub(crate) fn task(&self, word: &str) -> Task {
        self.record(word).map_or(ladder::FIRST, |record| record.stage)
    }

    /// The words that have been met and are due by `today`: missed ones first, secure ones last, and
    /// otherwise the longest overdue first.
    pub fn due<'a>(&self, words: impl IntoIterator<Item = &'a Word>, today: Date) -> Vec<&'a Word> {
        let met = words.into_iter().filter_map(|word| Some((word, self.record(&word.text)?)));
        let mut due: Vec<_> = met.filter(|(_, record)| record.due() <= today).collect();
        due.sort_by_key(|(_, record)| (!record.is_being_mended(), record.standing(), record.due()));
        due.into_iter().map(|(word, _)| word).collect()
    }

    /// The word of this list that the child reached last, as [`letters::fold`] gives it.
    pub fn last_reached(&self, list: &ListId) -> Option<&str> {
        self.last_in_order.get(list).map(String::as_str)
    }

    /// Every list that the child has worked on.
    pub fn lists(&self) -> impl Iterator<Item = &ListId> {
        self.last_in_order.keys()
    }

    /// How many passes the child has finished. Each earned a reward.
    pub fn passes(&self) -> usize {
        self.earned.passes()
    }
}
