//! How one word is said, and which of several ways its sentence means.

use serde::{Deserialize, Serialize};

use super::{Sound, align, endings};
use crate::writing::letters;
use crate::{Variety, Word};

const BEFORE_A_VERB: &str = "to will can could would should must may might shall i we you they please don't \
                             didn't can't won't not never always let's i'll we'll";
const BEFORE_A_NOUN: &str = "a an the my your his her our their its this that no some any of one every each";
const SURELY_A_VERB: &str =
    "to will can could would should must shall i we they please don't didn't can't won't";
const SURELY_A_NOUN: &str = "a an the my your our their its";
const TWO_NOUNS: &str = "bow bows tear tears";
/// `read` is the one common word whose tense decides its sound.
const SIGNS_OF_THE_PAST: &str = "had has have was were been last yesterday ago already he she";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stress {
    None,
    Secondary,
    Main,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pronunciation(Vec<(Sound, Stress)>);

impl Pronunciation {
    /// As the word's `say_as` asks, or else as its sentence means it. `None` if any of it is unknown.
    pub fn of(word: &Word, variety: Variety) -> Option<Self> {
        let (text, say_as) = (letters::fold(&word.text), letters::fold(&word.say_as));
        if say_as.is_empty() {
            let sentence = letters::fold(&word.sentence);
            return Self::in_sentence(&text, &sentence[..start_of(&text, &sentence)], &sentence, variety);
        }
        let ways = Self::all(&text, variety);
        let cost = |way: &Self| align::cheapest(&say_as, &way.codes()).map(|(cost, _)| cost);
        let meant = ways.iter().filter(|_| ways.len() > 1).filter_map(|way| Some((cost(way)?, way)));
        let meant = meant.min_by_key(|(cost, _)| *cost).map(|(_, way)| way.clone());
        Self::in_sentence(&say_as, "", "", variety).or(meant)
    }

    /// Whether the word before it makes it a noun or a verb, and only one way of saying it is that.
    pub(super) fn is_settled(word: &Word, variety: Variety) -> bool {
        let (text, sentence) = (letters::fold(&word.text), letters::fold(&word.sentence));
        let is_marked = endings::forms(&text, variety).iter().any(|form| form.contains(['<', '>']));
        let last = words_of(&sentence[..start_of(&text, &sentence)]).last();
        let is_among = |words: &str, word: &str| words.split(' ').any(|one| one == word);
        let is_a_cue = |last| {
            is_among(SURELY_A_VERB, last) || is_among(SURELY_A_NOUN, last) && !is_among(TWO_NOUNS, &text)
        };
        is_marked && last.is_some_and(is_a_cue)
    }

    /// A word or phrase that follows `before` in `sentence`.
    pub fn in_sentence(text: &str, before: &str, sentence: &str, variety: Variety) -> Option<Self> {
        let text = letters::fold(text);
        let forms = endings::forms(&text, variety);
        if forms.is_empty() {
            let pieces: Vec<&str> = text.split([' ', '-', '.']).filter(|piece| !piece.is_empty()).collect();
            let each = pieces.iter().map(|piece| Self::in_sentence(piece, "", "", variety).map(|way| way.0));
            return (pieces != [&text] && !pieces.is_empty())
                .then(|| Some(Self(each.collect::<Option<Vec<_>>>()?.concat())))?;
        }
        let (before, sentence) = (letters::fold(before), letters::fold(sentence));
        let is_among = |cues: &str, word: &str| cues.split(' ').any(|cue| cue == word);
        let marked =
            |mark, other| forms.iter().min_by_key(|form| (!form.contains(mark), form.contains(other)));
        let form = match words_of(&before).last() {
            Some(last) if is_among(BEFORE_A_NOUN, last) => marked('<', '>'),
            Some(last) if text == "read" && !is_among(&BEFORE_A_VERB.replace(" i we you they", ""), last) => {
                forms.get(usize::from(words_of(&sentence).any(|word| is_among(SIGNS_OF_THE_PAST, word))))
            }
            Some(last) if is_among(BEFORE_A_VERB, last) => marked('>', '<'),
            None if words_of(&sentence).count() > 1 => marked('>', '<'),
            _ => None,
        };
        Some(Self::coded(form.or(forms.first())?))
    }

    /// Every way to say one word, the usual one first.
    pub fn all(word: &str, variety: Variety) -> Vec<Self> {
        endings::forms(&letters::fold(word), variety).iter().map(|form| Self::coded(form)).collect()
    }

    pub fn sounds(&self) -> &[(Sound, Stress)] {
        &self.0
    }

    /// Sounds that a teacher chose, stressed on the same syllable as `model` or else on the first full vowel.
    pub(super) fn of_sounds(sounds: impl Iterator<Item = Sound>, model: Option<&Self>) -> Self {
        let vowels = model.iter().flat_map(|model| &model.0).filter(|(sound, _)| sound.is_vowel());
        let syllable = vowels.map(|(_, stress)| *stress).position(|stress| stress == Stress::Main);
        let mut sounds: Vec<_> = sounds.map(|sound| (sound, Stress::None)).collect();
        let vowels = sounds.iter_mut().filter(|(sound, _)| sound.is_vowel()).enumerate();
        let best = vowels.min_by_key(|(at, (sound, _))| (sound.code() == "@", Some(*at) != syllable));
        best.into_iter().for_each(|(_, (_, stress))| *stress = Stress::Main);
        Self(sounds)
    }

    pub(super) fn codes(&self) -> String {
        self.0.iter().map(|(sound, _)| sound.code()).collect()
    }

    fn coded(form: &str) -> Self {
        let stress = |at: usize| match form[..at].chars().last() {
            Some('\'') => Stress::Main,
            Some(',') => Stress::Secondary,
            _ => Stress::None,
        };
        Self(form.char_indices().filter_map(|(at, code)| Some((Sound::of_code(code)?, stress(at)))).collect())
    }
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic() && letter != '\'').filter(|word| !word.is_empty())
}

/// Where `word` first stands whole in `sentence`, or else its end.
fn start_of(word: &str, sentence: &str) -> usize {
    let is_whole = |&at: &usize| {
        !sentence[..at].ends_with(char::is_alphabetic)
            && !sentence[at + word.len()..].starts_with(char::is_alphabetic)
    };
    sentence.match_indices(word).map(|(at, _)| at).find(is_whole).unwrap_or(sentence.len())
}
