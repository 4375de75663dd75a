//! One question, as it is written and stored.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::matching::{self, plain_words};

/// Stands for the missing words of a quotation.
pub const BLANK: &str = "___";
/// These keep a question on the smallest screen.
const LONGEST_QUOTATION: usize = 240;
const MOST_VERSE_LINES: usize = 6;
const LONGEST_ASK: usize = 100;
pub(super) const LONGEST_ANSWER: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    /// What occasioned it.
    Why,
    /// Who said it.
    #[default]
    Who,
    /// The author and title, or for a film the actor and title.
    Where,
    /// The missing words.
    What,
}

impl Category {
    /// In the order A to D.
    pub const ALL: [Self; 4] = [Self::Why, Self::Who, Self::Where, Self::What];

    pub fn name(self) -> &'static str {
        ["why", "who", "where", "what"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Rhymes, fables and children's books, for ages 6 to 11.
    #[default]
    Young,
    /// Literature, history and science.
    Classic,
}

impl Level {
    pub const ALL: [Self; 2] = [Self::Young, Self::Classic];

    pub fn name(self) -> &'static str {
        ["young", "classic"][self as usize]
    }
}

/// How a question is answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A box for each letter.
    Template,
    #[default]
    Free,
    Choice,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Template, Self::Free, Self::Choice];

    pub fn name(self) -> &'static str {
        ["template", "free", "choice"][self as usize]
    }
}

/// A digest of a question's wording, so that it is the same after an export and an import.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct QuestionId(String);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Question {
    pub category: Category,
    pub level: Level,
    pub kind: Kind,
    /// Lines of verse are parted by ` / `, and missing words are a run of underscores.
    pub quotation: String,
    /// The question itself, where the category's usual one will not do.
    pub ask: String,
    /// The accepted answers, the one to show first. For Where, the author or actor.
    pub answers: Vec<String>,
    /// For Where, the accepted titles.
    pub titles: Vec<String>,
    /// Wrong choices. With none, they are borrowed from other questions. For Where, wrong titles.
    pub wrong: Vec<String>,
    /// For Where, an actor is asked for in place of an author.
    pub film: bool,
    pub source: String,
}

/// Why a question cannot be asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("There is no quotation. Write the words that the question is about.")]
    NoQuotation,
    #[error("There is no answer. Give at least one, with a letter or a digit in it.")]
    NoAnswer,
    #[error("A Where question needs a title as well as an author.")]
    NoTitle,
    #[error("A What question needs ___ in the quotation, where the missing words go.")]
    NoBlank,
    #[error("A multiple-choice question needs at least one wrong choice.")]
    NoWrongChoice,
    #[error("The wrong choice “{0}” would be marked right. Change it or take it out.")]
    WrongChoiceIsRight(String),
    #[error("The {part} is too long for the screen. Keep it to {most} characters.")]
    TooLong { part: &'static str, most: usize },
    #[error("The quotation has too many lines for the screen. Keep it to {MOST_VERSE_LINES}.")]
    TooManyLines,
    #[error("“{value}” is not a {column}. Use {valid}.")]
    Unknown { column: &'static str, value: String, valid: &'static str },
    #[error("The pack already has this question.")]
    Repeated,
    #[error(
        "The row has more cells than there are headings. Put quotation marks round any text with a comma."
    )]
    SpareCells,
}

impl Question {
    /// Text as a person wrote it, on one line and with nothing invisible in it.
    pub fn tidy(written: &str) -> String {
        crate::word::one_line(written)
    }

    /// The same for a quotation, whose lines are kept.
    pub fn tidy_verse(written: &str) -> String {
        written.lines().map(Self::tidy).filter(|line| !line.is_empty()).join(" / ")
    }

    /// Answers or choices, written one a line or with `|` between them.
    pub fn split(written: &str) -> Vec<String> {
        written.split(['|', '\n']).map(Self::tidy).filter(|item| !item.is_empty()).unique().collect()
    }

    pub fn id(&self) -> QuestionId {
        let wording = [self.category.name(), &self.quotation, &self.ask, self.answer()];
        let wording = wording.map(|part| plain_words(part).join(" ")).join("\n");
        // FNV-1a, because the standard hasher may change between releases and these are stored.
        let digest = wording.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |digest, byte| {
            (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        QuestionId(format!("{digest:016x}"))
    }

    pub fn answer(&self) -> &str {
        self.answers.first().map_or("", String::as_str)
    }

    pub fn title(&self) -> &str {
        self.titles.first().map_or("", String::as_str)
    }

    /// The quotation line by line, with `filling` in place of its missing words.
    pub fn verse(&self, filling: &str) -> Vec<String> {
        let mut text = String::new();
        let mut rest = self.quotation.as_str();
        while let Some((before, after)) = rest.split_once("__") {
            text.extend([before, filling]);
            rest = after.trim_start_matches('_');
        }
        text.push_str(rest);
        text.split(" / ").map(|line| line.trim().to_owned()).collect()
    }

    pub fn check(&self) -> Result<(), Fault> {
        let wordless = |text: &str| plain_words(text).is_empty();
        let is_where = self.category == Category::Where;
        let replies = self.answers.iter().chain(&self.titles).chain(&self.wrong);
        let longest_reply = replies.map(|text| text.chars().count()).max().unwrap_or(0);
        let lengths = [
            ("quotation", self.quotation.chars().count(), LONGEST_QUOTATION),
            ("question", self.ask.chars().count(), LONGEST_ASK),
            ("source", self.source.chars().count(), LONGEST_ASK),
            ("answer or choice", longest_reply, LONGEST_ANSWER),
        ];
        if let Some(&(part, _, most)) = lengths.iter().find(|(_, length, most)| length > most) {
            return Err(Fault::TooLong { part, most });
        }
        let faults = [
            (wordless(&self.quotation), Fault::NoQuotation),
            (self.verse(BLANK).len() > MOST_VERSE_LINES, Fault::TooManyLines),
            (wordless(self.answer()), Fault::NoAnswer),
            (is_where && wordless(self.title()), Fault::NoTitle),
            (self.category == Category::What && !self.quotation.contains("__"), Fault::NoBlank),
            (self.kind == Kind::Choice && !is_where && self.wrong.is_empty(), Fault::NoWrongChoice),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|(applies, _)| *applies) {
            return Err(fault);
        }
        // A choice is picked, not spelt, so a spelling quiz may offer a misspelling as a wrong one.
        let too_good =
            if self.kind == Kind::Choice { matching::Mark::Exact } else { matching::Mark::Forgiven };
        let accepted = if is_where { &self.titles } else { &self.answers };
        match self.wrong.iter().find(|wrong| matching::mark(wrong, accepted) >= too_good) {
            Some(wrong) => Err(Fault::WrongChoiceIsRight(wrong.clone())),
            None => Ok(()),
        }
    }
}
