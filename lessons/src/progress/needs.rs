//! Which units a child's recent errors show that they need.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;

use super::{Summary, Try};
use crate::path::Unit;
use crate::reading::Tally;
use crate::task::Turn;

const DAYS_OF_NEED: i32 = 28;
const FEWEST_WORDS_MISSED: usize = 2;
/// Anybody misses a few words, and most of all in the patterns that they meet most.
const LEAST_SHARE_MISSED: f64 = 0.15;

#[derive(Clone, Debug)]
pub struct Need {
    pub unit: &'static Unit,
    /// Of the different words that call for it, those in which it went wrong.
    pub missed: Tally,
    /// Each of those, and what was written, the latest first.
    pub examples: Vec<(String, String)>,
}

impl Summary<'_> {
    /// The surest first. `units_in` gives those that a word calls for, and `blame` the one that a misspelling points at.
    pub fn needs(
        &self,
        units_in: impl Fn(&str) -> Vec<&'static Unit>,
        blame: impl Fn(&str, &str) -> Option<&'static Unit>,
    ) -> Vec<Need> {
        let is_recent = |tried: &&Try| (self.as_of - tried.day).get_days() < DAYS_OF_NEED;
        let is_own_spelling = |tried: &&Try| {
            tried.turn == Turn::First
                && tried.task().is_from_memory()
                && !tried.is_with_adult()
                && !tried.was_skipped()
                && !tried.is_ahead_of_teaching()
        };
        let (mut needs, mut seen) = (BTreeMap::<usize, Need>::new(), HashSet::new());
        // A word counts as it was last spelt, so one that has been learnt since is no need.
        let latest = self.tries.iter().rev().take_while(is_recent).filter(is_own_spelling);
        for tried in latest.filter(|tried| seen.insert(tried.folded())) {
            let blamed = tried.misspelling().and_then(|meant| blame(tried.word(), meant));
            let mut units = units_in(tried.word());
            units.extend(blamed.into_iter().chain(tried.unit_checked()));
            for unit in units.into_iter().unique_by(|unit| unit.id) {
                let new = || Need { unit, missed: Tally::default(), examples: Vec::new() };
                let need = needs.entry(unit.number()).or_insert_with(new);
                need.missed += Tally::one(blamed == Some(unit));
                let example = tried.as_written().filter(|_| blamed == Some(unit));
                need.examples.extend(example.map(|written| (tried.folded().to_owned(), written.to_owned())));
            }
        }
        let is_shown = |need: &Need| {
            need.missed.count >= FEWEST_WORDS_MISSED && need.missed.at_least() >= LEAST_SHARE_MISSED
        };
        let surest = |one: &Need, other: &Need| other.missed.at_least().total_cmp(&one.missed.at_least());
        needs.into_values().filter(is_shown).sorted_by(surest).collect()
    }
}
