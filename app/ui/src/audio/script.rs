//! What the natural voice is asked to say. Each script becomes one clip, which is kept and used again.

use lessons::sounds::{Pronunciation, Sound};
use lessons::{Variety, Word};
use serde::{Deserialize, Serialize};

const LONGEST_RUN: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Script {
    /// A word, or a letter by its name, said alone and with care.
    Word(Headword),
    /// The word's sentence.
    Sentence(Headword),
    /// One of the 44, and then its key word.
    Sound(Sound),
}

/// All that decides how a word is said.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Headword {
    pub word: Word,
    /// From a teacher's split. It wins over the lexicons.
    pub corrected: Option<Pronunciation>,
}

impl Headword {
    pub fn new(word: &Word, corrected: Option<Pronunciation>) -> Self {
        let (sentence, say_as) = (word.sentence.clone(), word.say_as.clone());
        Self { word: Word { sentence, say_as, ..Word::new(word.text.to_lowercase()) }, corrected }
    }

    /// In `accent` if its lexicon has the word, and otherwise in the other.
    pub fn pronunciation(&self, accent: Variety) -> Option<Pronunciation> {
        self.corrected.clone().or_else(|| in_either(accent, |accent| Pronunciation::of(&self.word, accent)))
    }
}

pub fn in_either<T>(first: Variety, find: impl Fn(Variety) -> Option<T>) -> Option<T> {
    find(first).or_else(|| find(if first == Variety::British { Variety::American } else { Variety::British }))
}

impl Script {
    pub fn word(text: &str) -> Self {
        Self::Word(Headword::new(&Word::new(text), None))
    }

    pub fn line(words: &str) -> Self {
        Self::Sentence(Headword::new(&Word { sentence: words.to_owned(), ..Word::default() }, None))
    }

    pub fn letter(letter: char, variety: Variety) -> Self {
        match (letter, variety) {
            ('z', Variety::British) => Self::word("zed"),
            _ => Self::word(&letter.to_string()),
        }
    }

    /// A line that names letters, such as `Not b.` or `c, a, t`, as a clip for each letter and each run of words
    /// between. `None` if it names no letter, or holds a number or a long run, which would only keep a child waiting.
    pub(crate) fn naming_letters(line: &str, variety: Variety) -> Option<Vec<Self>> {
        let tokens: Vec<&str> = line.split_whitespace().collect();
        let letter_at = |at: usize| {
            let is_article = tokens[at] == "a" && at + 1 < tokens.len();
            match tokens[at].trim_end_matches([',', '.', '!', '?', ':', ';']).as_bytes() {
                [letter @ b'a'..=b'z'] if !is_article => Some(char::from(*letter)),
                _ => None,
            }
        };
        let places = Vec::from_iter(0..tokens.len());
        let runs = places.chunk_by(|&one, &next| letter_at(one).or(letter_at(next)).is_none());
        let clip = |run: &[usize]| match (letter_at(run[0]), run) {
            (Some(letter), _) => Self::letter(letter, variety),
            (None, [only]) => Self::word(tokens[*only].trim_matches(|mark: char| !mark.is_alphanumeric())),
            (None, _) => Self::line(&tokens[run[0]..][..run.len()].join(" ")),
        };
        let is_brief = !line.contains(char::is_numeric) && runs.clone().all(|run| run.len() <= LONGEST_RUN);
        (is_brief && places.iter().any(|&at| letter_at(at).is_some())).then(|| runs.map(clip).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clips(line: &str, variety: Variety) -> Option<String> {
        let text = |script| match script {
            Script::Word(headword) => headword.word.text,
            Script::Sentence(headword) => headword.word.sentence,
            Script::Sound(sound) => sound.name().to_owned(),
        };
        Some(Script::naming_letters(line, variety)?.into_iter().map(text).collect::<Vec<_>>().join("|"))
    }

    #[test]
    fn a_line_is_cut_at_each_letter_that_it_names() {
        for (line, cut) in [
            ("c, a, t", Some("c|a|t")),
            ("Not b.", Some("not|b")),
            ("Find a", Some("find|a")),
            ("a, for apple", Some("a|for apple")),
            ("i, apostrophe, m", Some("i|apostrophe|m")),
            ("I have a cat.", None),
            ("c, a, t, 2 points", None),
            ("", None),
        ] {
            assert_eq!(clips(line, Variety::British).as_deref(), cut, "{line}");
        }
        assert_eq!(
            [Variety::British, Variety::American].map(|accent| clips("z", accent).unwrap()),
            ["zed", "z"]
        );
    }
}
