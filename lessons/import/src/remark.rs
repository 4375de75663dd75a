//! What the teacher is told about a line that was left out, or that had to be guessed at.

use lessons::{WordProblem, one_line};
use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Remark {
    /// The spreadsheet's sheet, where there is more than one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub sheet: String,
    /// Counted from 1. In a document, each paragraph and table row is a line.
    pub line: usize,
    pub text: String,
    pub reason: Reason,
}

impl Remark {
    pub(crate) fn new(line: usize, text: &str, reason: impl Into<Reason>) -> Self {
        Self { sheet: String::new(), line, text: one_line(text), reason: reason.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error(transparent)]
    Word(#[from] WordProblem),
    #[error("the word is kept without this, because {0}")]
    Detail(WordProblem),
    #[error("it reads as a sentence or a note, not as a word")]
    Prose,
    #[error("it is part of an email's heading, greeting or signature")]
    Email,
    #[error("it is a heading that names no list")]
    UnusedHeading,
    #[error("it comes after the * that ends the list")]
    AfterEnd,
    #[error("it is already in the list")]
    Repeated,
    #[error("this column is not used")]
    UnusedColumn,
    #[error("this sheet is hidden")]
    HiddenSheet,
    #[error("the file only names this sound or picture; add it in the editor")]
    MissingMedia,
    #[error("a word has one sentence, so this comment or translation is not used")]
    Translation,
    #[error("it is a note or a label")]
    Note,
    #[error("it belongs to no word, or its word has one already")]
    NoWord,
    #[error("it says that there are no words to learn")]
    NoWords,
    #[error("it is outside the table, or at the edge of the page")]
    Margin,
    #[error("you left it out")]
    LeftOut,
    #[error("it is only a surname")]
    HalfAName,
    #[error("it reads as a row of headings or totals")]
    NotAChild,
    #[error("the file gives no roles, and this person has no grade; OneRoster's whole zip has the roles")]
    NoRole,
    #[error("it is not a name")]
    NotAName,
    #[error("this sheet has no heading such as Name")]
    SheetWithoutNames,
    #[error("there is no name in this row")]
    NoName,
    #[error("the role is not student")]
    NotAStudent,
    #[error("the roster marks this student as having left")]
    Left,
    #[error("an earlier row is the same student; if this is a namesake, add them yourself")]
    RepeatedStudent,
    #[error(transparent)]
    Guess(#[from] Guess),
}

/// The text was used, but perhaps not as its writer meant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Guess {
    #[error("it is taken as a heading, though it could be words to spell")]
    TakenAsHeading,
    #[error("it is taken as one entry, though it could be several words or a note")]
    TakenAsPhrase,
    #[error("it is taken as a list's name, which is cut short")]
    CutShort,
    #[error("it is taken as a word, though it comes again and again, as a label would")]
    Recurs,
    #[error("it is taken as separate words")]
    TakenAsWords,
    #[error("there are no headings, so each column of single words is taken as words to spell")]
    TakenAsWordColumns,
    #[error("there are no headings, so check that the first name comes first")]
    TakenAsNameParts,
    #[error("it is taken as a word in parts, without its hyphens or marks")]
    TakenAsParts,
    #[error("it is taken as a word, though its capitals differ from the rest")]
    OtherCase,
    #[error("the dictionary lacks it, so check that it is a word and is spelt right")]
    NotInDictionary,
    #[error("it is taken as a word, though the rest have numbers or bullets")]
    Unnumbered,
    #[error("it is taken as a sentence or meaning, though it could be a note or more words")]
    TakenAsMeaning,
    #[error("no heading names the children, so check that this column does")]
    TakenAsNames,
    #[error("no column has first names, so these may be only surnames")]
    TakenAsWholeNames,
    #[error("it is taken as a child, though it is unlike the other rows")]
    UnlikeOtherRows,
    #[error("it is taken as a child, though something in the row speaks of leaving")]
    MayHaveLeft,
    #[error("the file does not name its encoding and is read as {0}, so check the accents")]
    Encoding(&'static str),
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
