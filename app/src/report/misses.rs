//! A child's misspellings, each with its cause.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::civil::Date;
use lessons::diagnosis::{Cause, Diagnosis};
use lessons::path::{self, Unit};
use lessons::progress::{Progress, Try};
use lessons::task::Turn;
use lessons::writing::Rule;
use lessons::{Variety, Word};

#[derive(Debug)]
pub(crate) struct Miss {
    pub day: Date,
    /// It was in the copy that follows a miss, which is made straight from the answer.
    pub is_in_a_correction: bool,
    pub kind: Arc<Misspelling>,
}

/// One wrong way of spelling one word, in lower case.
#[derive(Debug)]
pub(crate) struct Misspelling {
    pub word: String,
    pub spelt: String,
    pub cause: Option<Cause>,
    pub pattern: Option<String>,
    pub unit: Option<&'static Unit>,
}

type ByWordAndSpelling = HashMap<(String, String), Arc<Misspelling>>;

/// Children make the same mistakes, so those of one report share the work of explaining them.
#[derive(Clone, Debug, Default)]
pub(super) struct Diagnoses(Arc<Mutex<ByWordAndSpelling>>);

impl Diagnoses {
    /// The latest first.
    pub(super) fn misses(&self, progress: &Progress, variety: Variety) -> Arc<[Miss]> {
        let miss = |tried: &Try| {
            let spelt = tried.misspelling()?;
            let kind = self.of((tried.attempt.target.clone(), spelt), variety);
            Some(Miss { day: tried.day, is_in_a_correction: tried.detail.turn == Turn::Correction, kind })
        };
        progress.tries.iter().rev().filter_map(miss).collect()
    }

    fn of(&self, key: (String, String), variety: Variety) -> Arc<Misspelling> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kind) = known().get(&key) {
            return kind.clone();
        }
        let found = Diagnosis::of(&Word::new(&key.0), None, &key.1, variety);
        let (pattern, unit) = (for_teacher(&found), path::unit_for(&found, variety));
        let kind = Misspelling { word: found.word, spelt: found.entered, cause: found.cause, pattern, unit };
        known().entry(key).or_insert(Arc::new(kind)).clone()
    }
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
