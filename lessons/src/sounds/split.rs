//! A word as graphemes, each with its sound.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::spellings::SPELLINGS;
use super::{Pronunciation, Sound, align};
use crate::writing::letters;
use crate::{Variety, Word};

/// The letters that spell one sound, or a few that go together, as `x` and `qu` do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grapheme {
    /// In lower case: `sh`, `a_e`.
    pub letters: String,
    /// Where they stand among the characters of the word.
    pub places: Vec<usize>,
    /// A space, hyphen or apostrophe has none.
    pub sounds: Vec<Sound>,
}

impl Grapheme {
    /// What these letters are known to spell, the likeliest first.
    pub fn readings(&self, variety: Variety) -> Vec<Vec<Sound>> {
        let known = SPELLINGS.iter().filter(|spelling| spelling.letters == self.letters);
        let is_in_accent = |sound: &Sound| Sound::all(variety).contains(sound);
        let readings = known.map(|spelling| sounds_of(spelling.sounds)).unique();
        readings.filter(|sounds| sounds.iter().all(is_in_accent)).collect()
    }

    pub fn is_vowel(&self) -> bool {
        match &self.sounds[..] {
            [] => self.letters.starts_with(['a', 'e', 'i', 'o', 'u']),
            sounds => sounds.iter().any(|sound| sound.is_vowel()),
        }
    }

    pub(crate) fn at(places: Vec<usize>, word: &[char], sounds: Vec<Sound>) -> Self {
        let mut letters = String::new();
        for (index, &place) in places.iter().enumerate() {
            letters.extend((index > 0 && places[index - 1] + 1 < place).then_some('_'));
            letters.push(word[place]);
        }
        Self { letters, places, sounds }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split(Vec<Grapheme>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SplitError {
    #[error("the graphemes do not join up to make “{0}”; write them with spaces between, as in “c a_e k”")]
    Differs(String),
}

impl Split {
    /// `None` where the word's sound is unknown, or its letters do not spell it in any known way.
    pub fn of(word: &Word, variety: Variety) -> Option<Self> {
        let by_sentence = || Pronunciation::of(&Word { say_as: String::new(), ..word.clone() }, variety);
        let said = |way: Pronunciation| Self::said(&word.text, &way);
        Pronunciation::of(word, variety).and_then(said).or_else(|| by_sentence().and_then(said))
    }

    pub fn said(text: &str, way: &Pronunciation) -> Option<Self> {
        let text = letters::fold(text);
        let word = Vec::from_iter(text.chars());
        let (_, steps) = align::cheapest(&text, &way.codes())?;
        let graphemes =
            steps.into_iter().map(|(places, sounds)| Grapheme::at(places, &word, sounds_of(sounds)));
        Some(Self(graphemes.collect()))
    }

    /// A teacher's graphemes, such as `c a_e k`. They share out the sounds of `earlier`, so that the word is still said
    /// the same. With none, each has its likeliest sound, which is only a guess.
    pub fn typed(
        text: &str,
        written: &str,
        earlier: Option<&Self>,
        variety: Variety,
    ) -> Result<Self, SplitError> {
        let differs = || SplitError::Differs(text.to_owned());
        let word: Vec<char> = letters::fold(text).chars().collect();
        let mut free: Vec<usize> = (0..word.len()).filter(|&place| !is_gap(word[place])).collect();
        let mut all: Vec<Vec<usize>> =
            (0..word.len()).filter(|&place| is_gap(word[place])).map(|place| vec![place]).collect();
        let written = letters::fold(written);
        let is_split_digraph =
            |piece: &str| matches!(piece.as_bytes(), [b'a' | b'e' | b'i' | b'o' | b'u' | b'y', b'-', b'e']);
        let mut pieces = written
            .split(' ')
            .map(|piece| if is_split_digraph(piece) { piece.replace('-', "_") } else { piece.into() });
        for piece in pieces.join(" ").split(is_gap).filter(|piece| !piece.is_empty()) {
            let (mut places, mut skip) = (Vec::new(), 0);
            for letter in piece.chars() {
                if letter == '_' && !places.is_empty() {
                    skip = 1;
                    continue;
                }
                let next =
                    free.iter().skip(skip).position(|&place| word[place] == letter).map(|at| at + skip);
                places.push(free.remove(next.filter(|&at| at == 0 || skip > 0).ok_or_else(differs)?));
            }
            all.push(places);
        }
        all.sort();
        if !free.is_empty() {
            return Err(differs());
        }
        let mut split = Self(all.into_iter().map(|places| Grapheme::at(places, &word, Vec::new())).collect());
        match earlier {
            Some(earlier) => split.take_sounds_of(earlier, variety),
            None => split
                .0
                .iter_mut()
                .for_each(|one| one.sounds = one.readings(variety).into_iter().next().unwrap_or_default()),
        }
        Ok(split)
    }

    /// For a word whose sounds are not known: each letter alone, with none.
    pub fn of_letters(text: &str) -> Self {
        let mut next = 0;
        let grapheme = |letters: String| {
            let places = Vec::from_iter(next..next + letters.chars().count());
            next += places.len();
            Grapheme { letters, places, sounds: Vec::new() }
        };
        Self(letters::split(&letters::fold(text)).into_iter().map(grapheme).collect())
    }

    /// The word, in lower case.
    pub(crate) fn characters(&self) -> Vec<char> {
        let each =
            self.0.iter().flat_map(|one| one.places.iter().zip(one.letters.chars().filter(|c| *c != '_')));
        std::collections::BTreeMap::from_iter(each).into_values().collect()
    }

    /// The word with `letters` in these places. `None` if they are a split digraph that has nothing to go round.
    pub(crate) fn with(&self, places: &[usize], letters: &str) -> Option<String> {
        let (first, last) = (*places.first()?, *places.last()?);
        let (vowel, e) = letters.split_once('_').unwrap_or((letters, ""));
        let e_after = if e.is_empty() || last - first >= places.len() {
            last
        } else {
            let next = self.0.iter().find(|one| one.places.first() == Some(&(last + 1)))?;
            *next.places.last().filter(|_| !next.letters.contains(|letter| "aeiouy'".contains(letter)))?
        };
        let mut word = String::new();
        for (at, letter) in self.characters().into_iter().enumerate() {
            word += if at == first { vowel } else { "" };
            word.extend((!places.contains(&at)).then_some(letter));
            word += if at == e_after { e } else { "" };
        }
        Some(word)
    }

    pub fn graphemes(&self) -> &[Grapheme] {
        &self.0
    }

    pub fn set_sounds(&mut self, index: usize, sounds: Vec<Sound>) {
        if let Some(grapheme) = self.0.get_mut(index) {
            grapheme.sounds = sounds;
        }
    }

    /// How a voice should say `text` so that it agrees with this split.
    pub fn pronunciation(&self, text: &str, variety: Variety) -> Pronunciation {
        let sounds = || self.0.iter().flat_map(|grapheme| grapheme.sounds.iter().copied());
        let ways = Pronunciation::all(text, variety);
        let same = ways.iter().find(|way| way.sounds().iter().map(|(sound, _)| *sound).eq(sounds()));
        same.cloned().unwrap_or_else(|| Pronunciation::of_sounds(sounds(), ways.first()))
    }

    /// Deals out the sounds in their order, in the way that is least surprising.
    fn take_sounds_of(&mut self, earlier: &Self, variety: Variety) {
        let (sources, sounds): (Vec<&Grapheme>, Vec<Sound>) =
            earlier.0.iter().flat_map(|old| old.sounds.iter().map(move |sound| (old, *sound))).unzip();
        // For each number of sounds dealt so far, the least surprise and where each grapheme's share ends.
        let mut best = vec![(0, vec![0])];
        for new in &self.0 {
            let readings = new.readings(variety);
            let kept = earlier.0.iter().find(|old| old.places == new.places).map(|old| &old.sounds[..]);
            let surprise = |from: usize, to: usize| {
                let share = &sounds[from..to];
                let is_stranger = |old: &&&Grapheme| !old.places.iter().any(|at| new.places.contains(at));
                let strangers = sources[from..to].iter().filter(is_stranger).count();
                let rank = readings.iter().position(|reading| reading == share);
                let strangeness = match rank {
                    _ if kept == Some(share) => 0,
                    Some(_) => 1,
                    None => 3 + share.len().abs_diff(1),
                };
                // The likelier reading settles a tie.
                100 * (strangeness + 2 * strangers) + rank.unwrap_or(0)
            };
            let ending_at = |to: usize| {
                let ways = best.iter().enumerate().take(to + 1).rev();
                let ways = ways.map(|(from, (so_far, ends))| (so_far + surprise(from, to), ends));
                let (total, ends) = ways.min_by_key(|(total, _)| *total)?;
                Some((total, [&ends[..], &[to]].concat()))
            };
            best = (0..=sounds.len()).filter_map(ending_at).collect();
        }
        let ends = best.pop().unwrap_or_default().1;
        for (new, share) in self.0.iter_mut().zip(ends.windows(2)) {
            new.sounds = sounds[share[0]..share[1]].to_vec();
        }
    }
}

/// As [`Split::typed`] reads it.
impl std::fmt::Display for Split {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let written = self.0.iter().map(|grapheme| grapheme.letters.as_str());
        formatter.write_str(&written.filter(|letters| !letters.starts_with(is_gap)).join(" "))
    }
}

fn is_gap(letter: char) -> bool {
    " -.,+/|·".contains(letter)
}

fn sounds_of(codes: &str) -> Vec<Sound> {
    codes.chars().filter_map(Sound::of_code).collect()
}
