//! A child's misspellings, each with its cause.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use jiff::civil::Date;
use lessons::diagnosis::{Cause, Diagnosis};
use lessons::path::{self, Unit};
use lessons::progress::{Summary, Try};
use lessons::task::Turn;
use lessons::writing::Rule;
use lessons::{Variety, Word};
use serde::{Deserialize, Serialize};
use store::Cache;

#[derive(Debug)]
pub struct Miss {
    pub day: Date,
    /// It was in the copy that follows a miss, which is made straight from the answer.
    pub is_in_a_correction: bool,
    pub kind: Arc<Misspelling>,
}

/// One wrong way of spelling one word, in lower case.
#[derive(Debug, Serialize, Deserialize)]
pub struct Misspelling {
    pub word: String,
    pub spelt: String,
    pub cause: Option<Cause>,
    pub pattern: Option<String>,
    /// The number of the unit that teaches it.
    unit: Option<usize>,
}

impl Misspelling {
    pub(crate) fn unit(&self) -> Option<&'static Unit> {
        path::units().get(self.unit? - 1)
    }
}

/// Children make the same mistakes, so all reports share the work of explaining them.
pub(super) struct Diagnoses {
    variety: Variety,
    by_word_and_spelling: RwLock<HashMap<String, HashMap<String, Arc<Misspelling>>>>,
    has_grown: AtomicBool,
}

impl Diagnoses {
    pub(super) fn recall(cache: &Cache, variety: Variety) -> Self {
        let by_word_and_spelling = cache.recall(&name(variety)).unwrap_or_default();
        Self { variety, by_word_and_spelling, has_grown: AtomicBool::new(false) }
    }

    pub(super) fn keep(self, cache: &Cache) {
        if self.has_grown.into_inner() {
            cache.keep(&name(self.variety), &self.by_word_and_spelling);
        }
    }

    /// The latest first.
    pub(super) fn misses(&self, summary: &Summary) -> Arc<[Miss]> {
        let miss = |tried: &Try| {
            let kind = self.of(tried.word(), tried.misspelling()?);
            Some(Miss { day: tried.day, is_in_a_correction: tried.turn == Turn::Correction, kind })
        };
        summary.tries.iter().rev().filter_map(miss).collect()
    }

    pub(super) fn of(&self, word: &str, spelt: &str) -> Arc<Misspelling> {
        let known = self.by_word_and_spelling.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(kind) = known.get(word).and_then(|spellings| spellings.get(spelt)) {
            return kind.clone();
        }
        drop(known);
        let found = Diagnosis::of(&Word::new(word), None, spelt, self.variety);
        let (pattern, unit) = (for_teacher(&found), path::unit_for(&found, self.variety).map(Unit::number));
        let kind = Misspelling { word: found.word, spelt: found.entered, cause: found.cause, pattern, unit };
        self.has_grown.store(true, Ordering::Relaxed);
        let mut known = self.by_word_and_spelling.write().unwrap_or_else(PoisonError::into_inner);
        known.entry(word.to_owned()).or_default().entry(spelt.to_owned()).or_insert(Arc::new(kind)).clone()
    }
}

fn name(variety: Variety) -> String {
    format!("misspellings-{variety:?}")
}

/// The same for every miss of one kind: `Writes a_e for ai`.
fn for_teacher(found: &Diagnosis) -> Option<String> {
    let (wanted, wrote) = (found.wanted(), found.wrote.as_str());
    Some(match (found.cause?, &found.suffixed) {
        (_, Some(parts)) => {
            t!("error-suffix", rule = parts.rule.map_or("nothing", Rule::name), suffix = parts.suffix)
        }
        (Cause::Apostrophe, _) => t!("error-apostrophe"),
        (Cause::Homophone, _) => t!("error-writes", wrote = &found.entered, wanted = &found.word),
        (Cause::Swapped, _) => {
            t!("error-writes", wrote = wrote, wanted = String::from_iter(wrote.chars().rev()))
        }
        _ if wrote.is_empty() => t!("error-leaves-out", wanted = wanted),
        _ => t!("error-writes", wrote = wrote, wanted = wanted),
    })
}
