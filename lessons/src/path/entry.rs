//! A word as it is taught: split into graphemes, with a pattern picked out.

use itertools::Itertools;

use super::{FIRST_PAST_LETTERS, Pattern, UNITS, home_of};
use crate::diagnosis::Suffixed;
use crate::dictionary::{self, Tier};
use crate::sounds::{Grapheme, Split};
use crate::writing::{Rule, letters};
use crate::{Variety, Word};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub word: Word,
    /// A letter at a time, where its sounds are not known.
    pub split: Split,
}

/// A pattern in a word.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub entry: Entry,
    pub pattern: Pattern,
    /// Among the word's characters.
    pub places: Vec<usize>,
}

impl Example {
    /// The letters in its places: `ai`, `a_e`, `tion`.
    pub fn letters(&self) -> String {
        Grapheme::at(self.places.clone(), &self.entry.split.characters(), Vec::new()).letters
    }

    pub fn is_whole_word(&self) -> bool {
        self.places.len() == self.entry.split.characters().len()
    }
}

impl Entry {
    /// `split` is a teacher's own, if there is one.
    pub(crate) fn new(word: Word, split: Option<Split>, variety: Variety) -> Self {
        let word = Word { text: letters::tidy(word.text.trim()), ..word };
        let split =
            split.or_else(|| Split::of(&word, variety)).unwrap_or_else(|| Split::of_letters(&word.text));
        Self { word, split }
    }

    /// As [`Self::new`], but a base and suffix that join by a rule take the place of any other parts.
    pub(crate) fn of_any_word(word: Word, split: Option<Split>, variety: Variety) -> Self {
        let mut entry = Self::new(word, split, variety);
        if let Some(parts) =
            Suffixed::of(&letters::fold(&entry.word.text), variety).filter(|it| it.rule.is_some())
        {
            entry.word.parts = vec![parts.base, parts.suffix.to_owned()];
        }
        entry
    }

    pub fn has_sounds(&self) -> bool {
        self.split.graphemes().iter().any(|grapheme| !grapheme.sounds.is_empty())
    }

    /// Its base, its suffix and the rule between them, if it has just two parts.
    pub(crate) fn joining(&self) -> Option<(String, String, Option<Rule>)> {
        let [base, suffix] = &self.word.parts[..] else { return None };
        Some((letters::fold(base), letters::fold(suffix), self.word.rules().pop()))
    }

    /// With no part picked out.
    pub(crate) fn unlit(&self) -> Example {
        Example { entry: self.clone(), pattern: Pattern::Odd(Vec::new()), places: Vec::new() }
    }

    pub(crate) fn example(&self, pattern: &Pattern) -> Option<Example> {
        Some(Example { places: pattern.places_in(self)?, entry: self.clone(), pattern: pattern.clone() })
    }

    /// Those of the patterns that it holds, but for any that lies inside another, as `-s` does in `-es`.
    pub(crate) fn examples(&self, patterns: &[Pattern]) -> Vec<Example> {
        let all = Vec::from_iter(patterns.iter().filter_map(|pattern| self.example(pattern)));
        let is_inside = |one: &Example, other: &Example| {
            one.places.len() < other.places.len()
                && one.places.iter().all(|place| other.places.contains(place))
        };
        all.iter().filter(|one| !all.iter().any(|other| is_inside(one, other))).cloned().collect()
    }

    /// What there is to learn in any word, the hardest first: whatever comes latest on the path, or is not on it.
    pub(crate) fn hard_parts(&self, variety: Variety) -> Vec<Example> {
        let patterns = UNITS.iter().flat_map(|unit| &unit.syllabus(variety).teaches);
        let of_word = patterns.filter(|pattern| self.plainly_holds(pattern, variety)).cloned();
        let graphemes =
            self.split.graphemes().iter().filter(|one| one.letters.starts_with(char::is_alphanumeric));
        let patterns = of_word.chain(graphemes.map(Pattern::of)).unique().collect_vec();
        let mut parts = self.examples(&patterns);
        parts.sort_by_cached_key(|part| {
            let is_vowel = part.letters().starts_with(['a', 'e', 'i', 'o', 'u']);
            std::cmp::Reverse((hardness(&part.pattern, variety), part.places.len(), is_vowel))
        });
        // A rule explains the letters that it makes: the `ie` of `babies` is nothing to do with `shield`.
        if let Some(rule) = self.joining().and_then(|(.., rule)| self.example(&Pattern::Joining(rule?))) {
            parts.retain(|part| part.places.iter().all(|place| !rule.places.contains(place)));
            parts.insert(0, rule);
        }
        parts
    }

    /// A unit's own words are known to hold its patterns. Other words may only seem to, as `went` does `-ent`.
    pub(super) fn plainly_holds(&self, pattern: &Pattern, variety: Variety) -> bool {
        let text = letters::fold(&self.word.text);
        match pattern {
            Pattern::Ending(ending) if text.ends_with(ending) => match ending.as_str() {
                "s" | "es" | "ed" | "er" | "est" | "ing" | "ly" => Suffixed::of(&text, variety)
                    .is_some_and(|parts| parts.suffix == ending && parts.rule.is_none()),
                // The `y` of `happy` and the `se` of `house` are only graphemes.
                _ if ending.len() < 3 => false,
                _ => {
                    let stem = text.chars().count() - ending.len();
                    let beats = self.split.graphemes().iter().filter(|one| one.is_vowel());
                    let (before, within): (Vec<_>, Vec<_>) = beats.partition(|one| one.places[0] < stem);
                    !before.is_empty() && !within.is_empty()
                }
            },
            Pattern::Prefix(prefix) => text.strip_prefix(prefix).is_some_and(|rest| {
                rest.len() > 3
                    && dictionary::look_up(rest, variety).is_some_and(|it| it.tier == Tier::Everyday)
            }),
            Pattern::BlendAtStart | Pattern::BlendAtEnd => {
                let is_simple = |one: &Grapheme| one.letters.len() == 1;
                self.split.graphemes().iter().all(is_simple) && pattern.places_in(self).is_some()
            }
            Pattern::Apostrophe => text.contains('\''),
            Pattern::Hyphen => text.contains('-'),
            _ => false,
        }
    }
}

/// How far along the path a pattern comes. One that is not on it comes last, and all single letters come together.
pub(crate) fn hardness(pattern: &Pattern, variety: Variety) -> usize {
    home_of(pattern, variety).map_or(UNITS.len(), |unit| unit.index().max(FIRST_PAST_LETTERS - 1))
}
