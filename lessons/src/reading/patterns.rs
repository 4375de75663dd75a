//! Names the kinds of error in a misspelling.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::matching;
use crate::writing::{Aim, Edit, edits};

const ENDINGS: [&str; 24] = [
    "tious", "cious", "tion", "sion", "cian", "ture", "sure", "ness", "ment", "less", "able", "ible", "ence",
    "ance", "ing", "ous", "ful", "est", "ies", "ed", "er", "es", "ly", "le",
];
const SHORTEST_STEM: usize = 3;

/// One misspelling can show several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    Omitted,
    Added,
    Swapped,
    /// A double letter written single, or a single one doubled.
    Doubled,
    /// b for d or p for q, either way round.
    Reversed,
    Vowel,
    /// The error is in a common ending, or where it joins the stem.
    Ending,
    SoundAlike,
    /// An apostrophe, hyphen, space or capital.
    Punctuation,
    OtherLetter,
}

impl Pattern {
    pub fn name(self) -> &'static str {
        match self {
            Self::Omitted => "omitted",
            Self::Added => "added",
            Self::Swapped => "swapped",
            Self::Doubled => "doubled",
            Self::Reversed => "reversed",
            Self::Vowel => "vowel",
            Self::Ending => "ending",
            Self::SoundAlike => "sound-alike",
            Self::Punctuation => "punctuation",
            Self::OtherLetter => "other-letter",
        }
    }
}

/// The patterns that show in the letters alone. Both words are in lower case.
pub(super) fn in_letters(word: &[&str], written: &[&str]) -> BTreeSet<Pattern> {
    let edits = edits(word, written, Aim::FewestEdits);
    let mut patterns: BTreeSet<Pattern> = edits.iter().map(|&edit| pattern_of(edit, word, written)).collect();
    // The last letter of the stem counts: it is the one that doubles, drops or changes.
    if start_of_ending(word).is_some_and(|start| edits.iter().any(|edit| edit.at() + 1 >= start)) {
        patterns.insert(Pattern::Ending);
    }
    patterns
}

/// Whether other letters were chosen for the same sounds. The comparison hears only consonants, so a
/// spelling that differs by no more than a vowel, a swap or a double is left to those patterns.
pub(super) fn sound_alike(word: &[&str], written: &[&str], in_letters: &BTreeSet<Pattern>) -> bool {
    let other_letters = [Pattern::Omitted, Pattern::Added, Pattern::OtherLetter];
    other_letters.iter().any(|pattern| in_letters.contains(pattern))
        && written.iter().any(|letter| is_vowel(letter))
        && matching::sounds_alike(&word.concat(), &written.concat())
}

fn pattern_of(edit: Edit, word: &[&str], written: &[&str]) -> Pattern {
    let repeats = |letters: &[&str], at: usize| at > 0 && letters[at] == letters[at - 1];
    let is_mark = |letter: &str| !letter.chars().any(char::is_alphanumeric);
    match edit {
        Edit::Swapped { .. } => Pattern::Swapped,
        Edit::Omitted { at } | Edit::Replaced { at, .. } if is_mark(word[at]) => Pattern::Punctuation,
        Edit::Added { from, .. } if is_mark(written[from]) => Pattern::Punctuation,
        Edit::Omitted { at } if repeats(word, at) => Pattern::Doubled,
        Edit::Omitted { .. } => Pattern::Omitted,
        Edit::Added { from, .. } if repeats(written, from) => Pattern::Doubled,
        Edit::Added { .. } => Pattern::Added,
        Edit::Replaced { at, from } => pattern_of_replacement(word[at], written[from]),
    }
}

fn pattern_of_replacement(wanted: &str, written: &str) -> Pattern {
    match (wanted, written) {
        ("b", "d") | ("d", "b") | ("p", "q") | ("q", "p") => Pattern::Reversed,
        _ if is_vowel(wanted) && is_vowel(written) => Pattern::Vowel,
        _ => Pattern::OtherLetter,
    }
}

/// Whether children often write one of these for the other, by its sound or its shape.
pub(crate) fn are_often_confused(wanted: &str, written: &str) -> bool {
    const ALIKE: [&str; 10] = ["ckq", "cs", "sz", "gj", "mn", "fv", "dt", "bp", "gk", "uw"];
    let has = |letters: &str, one: &str| letters.split("").any(|letter| letter == one);
    pattern_of_replacement(wanted, written) != Pattern::OtherLetter
        || ALIKE.iter().any(|letters| has(letters, wanted) && has(letters, written))
}

fn is_vowel(letter: &str) -> bool {
    letter.nfd().next().is_some_and(|base| "aeiouy".contains(base))
}

fn start_of_ending(word: &[&str]) -> Option<usize> {
    ENDINGS.iter().find_map(|ending| {
        let (stem, rest) = word.split_at(word.len().checked_sub(ending.len())?);
        let has_stem = stem.len() >= SHORTEST_STEM && stem.iter().any(|letter| is_vowel(letter));
        (has_stem && rest.iter().flat_map(|letter| letter.bytes()).eq(ending.bytes())).then_some(stem.len())
    })
}

#[cfg(test)]
mod tests {
    use unicode_segmentation::UnicodeSegmentation;

    use super::Pattern::*;
    use super::*;

    #[test]
    fn each_misspelling_gets_its_patterns() {
        let cases: [(&str, &str, &[Pattern]); 15] = [
            ("friend", "friend", &[]),
            ("friend", "frend", &[Omitted]),
            ("went", "whent", &[Added]),
            ("friend", "freind", &[Swapped]),
            ("rabbit", "rabit", &[Doubled]),
            ("until", "untill", &[Doubled]),
            ("bed", "deb", &[Reversed]),
            ("queen", "pueen", &[Reversed]),
            ("they", "thay", &[Vowel]),
            ("café", "cafe", &[Vowel]),
            ("hopping", "hoping", &[Doubled, Ending]),
            ("jumped", "jumpd", &[Omitted, Ending]),
            ("string", "strin", &[Omitted]),
            ("don't", "dont", &[Punctuation]),
            ("cat", "kat", &[OtherLetter]),
        ];
        for (word, written, expected) in cases {
            let letters = |text: &'static str| text.graphemes(true).collect::<Vec<_>>();
            assert_eq!(Vec::from_iter(in_letters(&letters(word), &letters(written))), expected, "{written}");
        }
    }
}
