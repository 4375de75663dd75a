//! One thing that a unit teaches, and where it lies in a word.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::sounds::{Grapheme, Sound};
use crate::writing::Rule;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    /// A grapheme and its sounds.
    Spelling(String, Vec<Sound>),
    Ending(String),
    Prefix(String),
    Root(String),
    /// Any consonant that is written twice for one sound.
    Twin,
    /// Consonants that stand together, each keeping its sound.
    BlendAtStart,
    BlendAtEnd,
    /// How a suffix joins. Words in which nothing changes belong to it too.
    Joining(Rule),
    Homophone,
    Apostrophe,
    Hyphen,
    /// Just these places, such as those of a common word that are not spelt as they sound.
    Odd(Vec<usize>),
}

impl Pattern {
    pub(super) fn read(text: &str) -> Option<Self> {
        Some(match (text, text.split_once(':')) {
            (_, Some((letters, sounds))) => Self::Spelling(
                letters.to_owned(),
                sounds.split('+').map(Sound::named).collect::<Option<_>>()?,
            ),
            ("blend-start", _) => Self::BlendAtStart,
            ("blend-end", _) => Self::BlendAtEnd,
            ("double", _) => Self::Joining(Rule::Double),
            ("drop-e", _) => Self::Joining(Rule::DropE),
            ("y-to-i", _) => Self::Joining(Rule::YToI),
            ("homophone", _) => Self::Homophone,
            ("apostrophe", _) => Self::Apostrophe,
            ("hyphen", _) => Self::Hyphen,
            ("twin", _) => Self::Twin,
            _ if text.starts_with('=') => Self::Root(text[1..].to_owned()),
            _ if text.starts_with('-') => Self::Ending(text[1..].to_owned()),
            _ => Self::Prefix(text.strip_suffix('-')?.to_owned()),
        })
    }

    pub(crate) fn of(grapheme: &Grapheme) -> Self {
        Self::Spelling(grapheme.letters.clone(), grapheme.sounds.clone())
    }

    /// Twins are taught together, and not one by one.
    pub(super) fn as_taught(&self) -> Self {
        match self {
            Self::Spelling(letters, _) if is_twin(letters) => Self::Twin,
            _ => self.clone(),
        }
    }

    /// Whether it is taught, built and mended as one piece.
    pub(crate) fn is_word_part(&self) -> bool {
        matches!(self, Self::Ending(_) | Self::Prefix(_) | Self::Root(_))
    }

    /// Its letters, where they are the same in every word.
    pub fn letters(&self) -> Option<&str> {
        match self {
            Self::Spelling(letters, _)
            | Self::Ending(letters)
            | Self::Prefix(letters)
            | Self::Root(letters) => Some(letters),
            _ => None,
        }
    }

    pub fn sounds(&self) -> &[Sound] {
        if let Self::Spelling(_, sounds) = self { sounds } else { &[] }
    }

    pub(super) fn places_in(&self, entry: &Entry) -> Option<Vec<usize>> {
        let (graphemes, word) = (entry.split.graphemes(), entry.split.characters());
        let (text, length) = (String::from_iter(&word), word.len());
        let is_consonant = |one: &&Grapheme| !one.is_vowel() && !one.sounds.is_empty();
        let blend = |pair: Vec<&Grapheme>| {
            let places = Vec::from_iter(pair.iter().flat_map(|one| one.places.iter().copied()));
            (pair.len() == 2 && graphemes.len() > 2).then(|| (places.iter().min().copied(), places.len()))
        };
        let (first, count) = match self {
            Self::Spelling(..) => {
                return Some(graphemes.iter().find(|one| Self::of(one) == *self)?.places.clone());
            }
            Self::Ending(letters) => {
                let stem = text.strip_suffix(letters).filter(|stem| !stem.is_empty())?.chars().count();
                (stem, length - stem)
            }
            Self::Prefix(letters) => {
                (0, length - text.strip_prefix(letters).filter(|rest| !rest.is_empty())?.chars().count())
            }
            Self::Root(letters) => (text[..text.find(letters)?].chars().count(), letters.chars().count()),
            Self::Twin => return Some(graphemes.iter().find(|one| is_twin(&one.letters))?.places.clone()),
            Self::Odd(places) => return places.iter().all(|place| *place < length).then(|| places.clone()),
            // With a letter on each side, so that it can be left out.
            Self::Hyphen => (
                word.iter()
                    .position(|letter| *letter == '-')?
                    .checked_sub(1)
                    .filter(|first| first + 3 <= length)?,
                3,
            ),
            Self::BlendAtStart => {
                blend(graphemes.iter().take(2).filter(is_consonant).collect()).map(|(_, count)| (0, count))?
            }
            Self::BlendAtEnd => {
                let (first, count) = blend(graphemes.iter().rev().take(2).filter(is_consonant).collect())?;
                (first?, count)
            }
            Self::Joining(rule) => {
                let (base, suffix, own) =
                    entry.joining().filter(|(.., own)| own.is_none_or(|own| own == *rule))?;
                let kept = base.chars().zip(&word).take_while(|(one, other)| one == *other).count();
                match own {
                    Some(Rule::Double) => (kept.checked_sub(1)?, 2),
                    Some(Rule::YToI | Rule::FToV | Rule::IeToY) => (kept, 1),
                    _ => (length.checked_sub(suffix.chars().count())?, suffix.chars().count()),
                }
            }
            Self::Homophone => (0, length),
            Self::Apostrophe => {
                // What was added to a whole word: he 's, do n't, can 't, girl s'.
                let mark = word.iter().position(|letter| *letter == '\'')?;
                let is_not = word.ends_with(&['n', '\'', 't']) && !word.starts_with(&['c', 'a', 'n']);
                let first = mark.saturating_sub(usize::from(is_not || mark + 1 == length)).max(1);
                (first, length - first)
            }
        };
        (count > 0).then(|| (first..first + count).collect())
    }
}

fn is_twin(letters: &str) -> bool {
    matches!(letters.as_bytes(), [first, second] if first == second && !b"aeiou".contains(first))
}
