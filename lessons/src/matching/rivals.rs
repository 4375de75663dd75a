//! Tells when a player may have meant some other word.

use super::sound::by_ear;
use super::sounds_alike;
use crate::Variety;
use crate::dictionary::{self, Entry, Kind, Tier};

/// Words this long are far apart, so a slip seldom lands on or beside another by chance.
const LONG: usize = 7;

/// Whether `typed` is better read as another word or name than as a misspelling of `answer`.
pub(super) fn is_rival(typed: &str, answer: &str) -> bool {
    is_real(typed) || is_rare_rival(typed, answer) || is_slip_for_another(typed, answer)
}

fn entries(word: &str) -> impl Iterator<Item = Entry> {
    [Variety::British, Variety::American]
        .into_iter()
        .filter_map(move |variety| dictionary::look_up(word, variety))
}

/// Whether it is a word or name that a player might have meant.
pub(super) fn is_real(word: &str) -> bool {
    let is_known = |entry: Entry| match entry.kind {
        Kind::Word | Kind::Contraction => entry.tier < Tier::Rare,
        // Those of two letters are nearly all chemical symbols.
        Kind::Name => entry.tier < Tier::Rare && word.len() > 2,
        Kind::Abbreviation => false,
    };
    // Apostrophes are gone by now, so they are tried in the places that they could have been.
    let is_contraction = |ending: &&str| {
        word.strip_suffix(ending).is_some_and(|stem| entries(&format!("{stem}'{ending}")).any(is_known))
    };
    entries(word).any(is_known)
        || ["t", "re", "ve", "ll", "m"].iter().any(is_contraction)
        || dictionary::is_blocked(word)
}

/// Many misspellings happen to be in a large dictionary. One counts as meant only where it is long,
/// starts differently, or is a name where the answer is one.
fn is_rare_rival(typed: &str, answer: &str) -> bool {
    entries(typed).any(|entry| match entry.kind {
        Kind::Name => is_name(answer),
        Kind::Word => typed.len() >= LONG || by_ear(typed).chars().next() != by_ear(answer).chars().next(),
        Kind::Contraction | Kind::Abbreviation => false,
    })
}

pub(super) fn is_other_countrys_spelling(typed: &str, answer: &str) -> bool {
    let only = |word| {
        let usual = |variety| {
            dictionary::look_up(word, variety)
                .is_some_and(|entry| entry.kind == Kind::Word && entry.tier < Tier::Rare)
        };
        let british = usual(Variety::British);
        (british != usual(Variety::American)).then_some(british)
    };
    only(typed).zip(only(answer)).is_some_and(|(typed, answer)| typed != answer)
        && sounds_alike(typed, answer)
}

/// Whether it is further than one slip from the answer, and one slip from another name or from the answer
/// with a prefix added or taken off.
fn is_slip_for_another(typed: &str, answer: &str) -> bool {
    if typed.len() < LONG
        || !typed.is_ascii()
        || strsim::osa_distance(typed, answer) < 2
        || by_ear(typed) == by_ear(answer)
    {
        return false;
    }
    let mut neighbours = (0..=typed.len()).flat_map(|at| {
        let (before, after) = typed.split_at(at);
        let rest = after.get(1..).unwrap_or_default();
        let changed = ('a'..='z')
            .flat_map(move |letter| [format!("{before}{letter}{after}"), format!("{before}{letter}{rest}")]);
        changed.chain([format!("{before}{rest}")])
    });
    neighbours.any(|other| {
        let is_opposite = other.ends_with(answer) || answer.ends_with(&other);
        entries(&other).any(|entry| if entry.kind == Kind::Name { is_name(answer) } else { is_opposite })
    })
}

/// A word that no dictionary has is taken for a name.
fn is_name(word: &str) -> bool {
    entries(word).all(|entry| entry.kind == Kind::Name)
}
