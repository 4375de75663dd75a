//! One entry of a word list.

use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use crate::writing::{Rule, joining_rules, letters};

/// A word to spell, with whatever helps to teach it. An empty string means that there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Word {
    #[serde(rename = "word")]
    pub text: String,
    pub sentence: String,
    /// The word in parts, such as `un`, `help`, `ful`. They may join by a [`Rule`], as `run`, `ing` do.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<String>,
    /// A spelling that makes the voice say it properly. It is never shown to a child or marked.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub say_as: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// A recording that is played in place of the voice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<MediaId>,
}

/// Why something cannot go in a list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordProblem {
    #[error("there is no word")]
    Empty,
    #[error("it is over the limit of {} characters", Word::MOST_CHARACTERS)]
    TooLong,
    #[error("“{0}” is not a letter, an apostrophe or a hyphen")]
    Character(char),
    #[error("“{0}” has no letters")]
    NoLetters(String),
    #[error("the sentence is over the limit of {} characters", Word::MOST_SENTENCE_CHARACTERS)]
    SentenceTooLong,
    #[error("the pronunciation is over the limit of {} characters", Word::MOST_CHARACTERS)]
    SayAsTooLong,
    #[error("the parts do not join up to make the word")]
    PartsDiffer,
    #[error("the picture is not one emoji")]
    NotAnEmoji,
}

impl Word {
    pub const MOST_CHARACTERS: usize = 100;
    pub const MOST_SENTENCE_CHARACTERS: usize = 300;

    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Its letters one by one, if its capitals tell it from an everyday word.
    pub fn initials(&self) -> Option<String> {
        let letters = || Vec::from_iter(self.text.to_lowercase().chars().map(String::from)).join(" ");
        ["AM", "ID", "IT", "US", "WHO"].contains(&self.text.as_str()).then(letters)
    }

    /// Said by its [`Self::initials`], unless a teacher has said otherwise.
    pub fn with_initials(self) -> Self {
        let say_as = self.initials().filter(|_| self.say_as.is_empty()).unwrap_or(self.say_as);
        Self { say_as, ..self }
    }

    /// The text to give a voice.
    pub fn spoken(&self) -> &str {
        if self.say_as.is_empty() { &self.text } else { &self.say_as }
    }

    /// The stored image and recording that it uses.
    pub fn media(&self) -> impl Iterator<Item = &MediaId> {
        let image = if let Some(Picture::Image(id)) = &self.picture { Some(id) } else { None };
        image.into_iter().chain(&self.sound)
    }

    /// The word in the one form that is stored, or the reason that it cannot be taught.
    pub fn checked(self) -> Result<Self, WordProblem> {
        let text = spelling(&self.text)?;
        let sentence = one_line(&self.sentence);
        if sentence.chars().count() > Self::MOST_SENTENCE_CHARACTERS {
            return Err(WordProblem::SentenceTooLong);
        }
        let say_as = one_line(&self.say_as);
        if say_as.chars().count() > Self::MOST_CHARACTERS {
            return Err(WordProblem::SayAsTooLong);
        }
        let parts = Self::read_parts(&text, &self.parts.join("-"))?;
        Ok(Self { text, sentence, parts, say_as, ..self })
    }

    /// The rules by which its parts join.
    pub fn rules(&self) -> Vec<Rule> {
        joining_rules(&self.text, &self.parts).unwrap_or_default()
    }

    /// Parts that join up to the word as they stand, or by rules.
    pub fn read_parts(text: &str, written: &str) -> Result<Vec<String>, WordProblem> {
        Self::parts_of(text, written).or_else(|problem| {
            let written = letters::tidy(&one_line(written));
            let parts =
                Vec::from_iter(written.split(is_cut).filter(|part| !part.is_empty()).map(str::to_owned));
            joining_rules(text, &parts).map(|_| parts).ok_or(problem)
        })
    }

    /// Cuts `text` where `written` (such as `un-help-ful`) is cut, so that the parts always join up to
    /// exactly the word. A hyphen or space of the word's own stays at the end of the part before it.
    pub(crate) fn parts_of(text: &str, written: &str) -> Result<Vec<String>, WordProblem> {
        let written = letters::tidy(&one_line(written));
        let mut letters = text.chars().peekable();
        let mut parts = Vec::new();
        for piece in written.split(is_cut).filter(|piece| !piece.is_empty()) {
            let mut part: String = std::iter::from_fn(|| letters.next_if(|next| is_cut(*next))).collect();
            for wanted in piece.chars() {
                let letter = letters.next_if(|next| next.to_lowercase().eq(wanted.to_lowercase()));
                part.push(letter.ok_or(WordProblem::PartsDiffer)?);
            }
            part.extend(std::iter::from_fn(|| letters.next_if(|next| is_cut(*next))));
            parts.push(part);
        }
        match parts.len() {
            1.. if letters.peek().is_some() => Err(WordProblem::PartsDiffer),
            0 | 1 => Ok(Vec::new()),
            _ => Ok(parts),
        }
    }

    /// The parts as a teacher writes them: `un-help-ful`, or `run + ing` where a rule joins them.
    pub fn written_parts(&self) -> String {
        let parts: Vec<_> = self.parts.iter().map(|part| part.trim_end_matches([' ', '-'])).collect();
        parts.join(if self.rules().is_empty() { "-" } else { " + " })
    }
}

fn is_cut(letter: char) -> bool {
    " -+/|·•".contains(letter)
}

/// One line of text with single spaces, composed accents and nothing invisible.
pub fn one_line(text: &str) -> String {
    let is_invisible = |letter: char| {
        matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || (letter.is_control() && !letter.is_whitespace())
    };
    let visible = text.chars().filter(|letter| !is_invisible(*letter));
    let visible: String = if text.is_ascii() { visible.collect() } else { visible.nfc().collect() };
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text as a child would spell it, if it is something that can be spelt.
pub fn spelling(text: &str) -> Result<String, WordProblem> {
    let mut text = letters::tidy(&one_line(text));
    // Text copied from a PDF has ligatures, and no keyboard has a key for those or for full-width letters.
    if text.contains(|letter| matches!(letter, '\u{fb00}'..='\u{fb06}' | '\u{ff01}'..='\u{ff5e}')) {
        text = one_line(&text.nfkc().map(letters::plain).collect::<String>());
    }
    if text.is_empty() {
        return Err(WordProblem::Empty);
    }
    if text.chars().count() > Word::MOST_CHARACTERS {
        return Err(WordProblem::TooLong);
    }
    let belongs =
        |letter: char| letter.is_alphanumeric() || is_combining_mark(letter) || " '-.".contains(letter);
    if let Some(stranger) = text.chars().find(|letter| !belongs(*letter)) {
        return Err(WordProblem::Character(stranger));
    }
    match text.split(' ').find(|piece| !piece.contains(char::is_alphabetic)) {
        Some(piece) => Err(WordProblem::NoLetters(piece.to_owned())),
        None => Ok(text),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    Emoji(String),
    Image(MediaId),
}

impl Picture {
    /// Takes any one pictograph, with its skin tone or other joined parts.
    pub fn emoji(text: &str) -> Result<Self, WordProblem> {
        let text = text.trim();
        let is_pictograph = |letter: char| matches!(letter, '\u{2190}'..='\u{2bff}' | '\u{fe0f}' | '\u{20e3}' | '\u{1f000}'..='\u{1faff}');
        if text.graphemes(true).count() == 1 && text.contains(is_pictograph) {
            Ok(Self::Emoji(text.to_owned()))
        } else {
            Err(WordProblem::NotAnEmoji)
        }
    }
}

/// Names a stored sound or image by a digest of its bytes. It is never a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MediaId(pub String);

/// Whose spelling is taught.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variety {
    #[default]
    British,
    American,
}
