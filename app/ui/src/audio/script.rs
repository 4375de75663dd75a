//! What the natural voice is asked to say. Each script becomes one clip, which is kept and used again.

use lessons::sounds::{Pronunciation, Sound};
use lessons::{Variety, Word};
use serde::{Deserialize, Serialize};

const LONGEST_RUN: usize = 8;
const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Script {
    /// A word, or a letter by its name, said alone and with care.
    Word(Headword),
    /// The word's sentence.
    Sentence(Headword),
    /// Something that the wren says.
    Line(String),
    /// One of the 44, alone.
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

    pub fn of_line(words: &str) -> Self {
        Self::new(&Word { sentence: words.to_owned(), ..Word::default() }, None)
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

    pub fn letter(letter: char, variety: Variety) -> Self {
        match (letter, variety) {
            ('z', Variety::British) => Self::word("zed"),
            _ => Self::word(&letter.to_string()),
        }
    }

    /// A line as a clip for each letter that it names, and for each sentence or run of words between. Cut so, most clips
    /// serve many lines.
    pub(crate) fn of_line(line: &str, variety: Variety) -> Vec<Self> {
        let tokens = Vec::from_iter(line.split_whitespace().map(number_in_words));
        let ends_run = |at: usize| letter_in(&tokens, at).is_some() || tokens[at].ends_with(['.', '!', '?']);
        let places = Vec::from_iter(0..tokens.len());
        let clip = |run: &[usize]| match (letter_in(&tokens, run[0]), run) {
            (Some(letter), _) => Self::letter(letter, variety),
            (None, [only]) if !tokens[*only].ends_with('!') => {
                Self::word(tokens[*only].trim_matches(|mark: char| !mark.is_alphanumeric()))
            }
            (None, _) => Self::Line(tokens[run[0]..][..run.len()].join(" ")),
        };
        places
            .chunk_by(|&one, &next| !ends_run(one) && letter_in(&tokens, next).is_none())
            .map(clip)
            .collect()
    }

    /// The same, if it names a letter, as `Not b.` does, and holds no number or long run to keep a child waiting.
    pub(crate) fn naming_letters(line: &str, variety: Variety) -> Option<Vec<Self>> {
        let (tokens, clips) =
            (Vec::from_iter(line.split_whitespace().map(str::to_owned)), Self::of_line(line, variety));
        let is_long = |clip: &Self| matches!(clip, Self::Line(run) if run.split(' ').count() > LONGEST_RUN);
        let is_brief = !line.contains(char::is_numeric) && !clips.iter().any(is_long);
        (is_brief && (0..tokens.len()).any(|at| letter_in(&tokens, at).is_some())).then_some(clips)
    }
}

fn letter_in(tokens: &[String], at: usize) -> Option<char> {
    let is_article = tokens[at] == "a" && at + 1 < tokens.len();
    match tokens[at].trim_end_matches([',', '.', '!', '?', ':', ';']).as_bytes() {
        [letter @ b'a'..=b'z'] if !is_article => Some(char::from(*letter)),
        _ => None,
    }
}

/// The lexicons have no numerals. A line with a larger one goes to the system's voice.
fn number_in_words(token: &str) -> String {
    let numeral = token.trim_end_matches(|mark: char| mark.is_ascii_punctuation());
    let word = numeral.parse().ok().and_then(|number: usize| NUMBERS.split(' ').nth(number));
    word.map_or(token.to_owned(), |word| token.replacen(numeral, word, 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clips(line: &str, variety: Variety) -> Option<String> {
        let text = |script| match script {
            Script::Word(headword) => headword.word.text,
            Script::Sentence(headword) => headword.word.sentence,
            Script::Line(words) => words,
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
