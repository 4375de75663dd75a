//! The embedded dictionary, and the words that are never shown.
//!
//! `scripts/build-dictionary.py` builds it from SCOWL. It is searched where it lies in the executable, so
//! there is nothing to load.
//!
//! ```
//! use wordwren_lessons::Variety;
//! use wordwren_lessons::dictionary::{self, Kind};
//!
//! assert!(dictionary::contains("colour", Variety::British));
//! assert!(!dictionary::contains("colour", Variety::American));
//! assert_eq!(dictionary::look_up("austria", Variety::British).map(|entry| entry.kind), Some(Kind::Name));
//! ```

mod blocked;
mod packed;
#[cfg(test)]
mod tests;

pub(crate) use blocked::unwelcome_words;
pub use blocked::{contains_rude, is_blocked};
pub use packed::for_each;

use crate::Variety;
use crate::writing::letters;

/// How well known a word is. The commonest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    /// About 12,000 words in daily use.
    Everyday,
    /// The rest of a small dictionary.
    Common,
    Uncommon,
    /// Found only in a large dictionary, or a second spelling such as British `realize`.
    Rare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// An ordinary word, in lower case.
    Word,
    /// It has an apostrophe: `they're`, `o'clock`, `dog's`.
    Contraction,
    /// It takes a capital: `February`, `Austria`, `I`.
    Name,
    /// `Mr`, `TV`, or a single letter.
    Abbreviation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub kind: Kind,
    pub tier: Tier,
}

/// Finds one word, whatever its case or style of apostrophe. Where it has several entries, as `may` and
/// `May` do, the first [`Kind`] wins. Blocked words are not in the dictionary.
pub fn look_up(word: &str, variety: Variety) -> Option<Entry> {
    let key = fold(word);
    let find = |key: &str| packed::find(key, variety).into_iter().min_by_key(|entry| entry.kind);
    find(&key).or_else(|| {
        let owner =
            key.strip_suffix("'s").or_else(|| key.strip_suffix('\'').filter(|rest| rest.ends_with('s')))?;
        find(owner).map(|entry| Entry { kind: Kind::Contraction, ..entry })
    })
}

/// Whether this is a word, name, contraction or abbreviation in that variety's spelling.
pub fn contains(word: &str, variety: Variety) -> bool {
    look_up(word, variety).is_some()
}

/// Whether it takes a capital in some sense, as `May` does.
pub fn can_be_a_name(word: &str) -> bool {
    let entries = packed::find(&fold(word), Variety::default());
    entries.into_iter().any(|entry| matches!(entry.kind, Kind::Name | Kind::Abbreviation))
}

fn fold(word: &str) -> String {
    letters::fold(word.trim())
}
