//! Questions as the rows of a CSV file.

use super::{Category, Fault, Kind, Level, Question};
use crate::matching::plain_words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Category,
    Level,
    Kind,
    Quotation,
    Ask,
    Answer,
    Title,
    Wrong,
    Film,
    Source,
}

/// Each column's headings. The first is the one that is written.
const HEADINGS: [(Column, &[&str]); 10] = [
    (Column::Category, &["category"]),
    (Column::Level, &["level"]),
    (Column::Kind, &["kind", "type", "kind of answer"]),
    (Column::Quotation, &["quotation", "quote"]),
    (Column::Ask, &["question"]),
    (Column::Answer, &["answer", "answers", "accepted answers", "author", "actor"]),
    (Column::Title, &["title", "titles"]),
    (Column::Wrong, &["wrong", "wrong choices", "wrong choice", "wrong answers", "wrong answer"]),
    (Column::Film, &["film"]),
    (Column::Source, &["source"]),
];

/// The questions of one built-in file, or `None` if any row is faulty.
pub(super) fn read_built_in(text: &str) -> Option<Vec<Question>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let rows: Vec<Vec<String>> = reader.deserialize().collect::<Result<_, _>>().ok()?;
    let (headings, rows) = rows.split_first()?;
    let columns = QuestionColumns::from_headings(headings)?;
    rows.iter().map(|row| columns.question(row).ok()).collect()
}

/// What each column of a table of questions holds.
pub struct QuestionColumns(Vec<Option<Column>>);

impl QuestionColumns {
    /// `None` unless the row names both a quotation and an answer.
    pub fn from_headings(row: &[String]) -> Option<Self> {
        let column = |cell: &String| {
            // "Wrong 1", "Wrong 2" and so on all feed one list.
            let words = plain_words(cell).join(" ");
            let heading = words.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
            HEADINGS.iter().find(|(_, names)| names.contains(&heading)).map(|(column, _)| *column)
        };
        let columns: Vec<_> = row.iter().map(column).collect();
        let has = |wanted| columns.contains(&Some(wanted));
        if has(Column::Quotation) && has(Column::Answer) { Some(Self(columns)) } else { None }
    }

    /// The row's question, which has still to pass [`Question::check`].
    pub fn question(&self, row: &[String]) -> Result<Question, Fault> {
        if row.iter().skip(self.0.len()).any(|cell| !cell.is_empty()) {
            return Err(Fault::SpareCells);
        }
        let cells = |wanted| {
            row.iter().zip(&self.0).filter(move |(_, column)| **column == Some(wanted)).map(|(cell, _)| cell)
        };
        let text = |wanted| cells(wanted).next().map(|cell| Question::tidy(cell)).unwrap_or_default();
        let list = |wanted| cells(wanted).flat_map(|cell| Question::split(cell)).collect::<Vec<_>>();
        let quotation =
            cells(Column::Quotation).next().map(|cell| Question::tidy_verse(cell)).unwrap_or_default();
        let (titles, wrong) = (list(Column::Title), list(Column::Wrong));
        let unknown = |column, value: &str, valid| Fault::Unknown { column, value: value.to_owned(), valid };
        let category = match text(Column::Category).to_lowercase().as_str() {
            "" if quotation.contains("__") => Category::What,
            "" if !titles.is_empty() => Category::Where,
            "why" | "a" => Category::Why,
            "who" | "b" | "" => Category::Who,
            "where" | "c" => Category::Where,
            "what" | "d" => Category::What,
            other => return Err(unknown("category", other, "why, who, where or what")),
        };
        let level = match text(Column::Level).to_lowercase().as_str() {
            "young" | "" => Level::Young,
            "classic" => Level::Classic,
            other => return Err(unknown("level", other, "young or classic")),
        };
        let kind = match text(Column::Kind).to_lowercase().as_str() {
            "" if !wrong.is_empty() => Kind::Choice,
            "template" => Kind::Template,
            "free" | "free text" | "text" | "" => Kind::Free,
            "choice" | "multiple choice" | "multiple-choice" => Kind::Choice,
            other => return Err(unknown("kind of answer", other, "template, free or choice")),
        };
        let film = match text(Column::Film).to_lowercase().as_str() {
            "yes" | "y" | "true" | "1" => true,
            "no" | "n" | "false" | "0" | "" => false,
            other => return Err(unknown("value for film", other, "yes or no")),
        };
        let (ask, answers, source) = (text(Column::Ask), list(Column::Answer), text(Column::Source));
        Ok(Question { category, level, kind, quotation, ask, answers, titles, wrong, film, source })
    }

    pub fn written_headings() -> [&'static str; 10] {
        HEADINGS.map(|(_, names)| names[0])
    }

    /// The cells that go under [`Self::written_headings`].
    pub fn written_row(question: &Question) -> [String; 10] {
        HEADINGS.map(|(column, _)| match column {
            Column::Category => question.category.name().to_owned(),
            Column::Level => question.level.name().to_owned(),
            Column::Kind => question.kind.name().to_owned(),
            Column::Quotation => question.quotation.clone(),
            Column::Ask => question.ask.clone(),
            Column::Answer => question.answers.join(" | "),
            Column::Title => question.titles.join(" | "),
            Column::Wrong => question.wrong.join(" | "),
            Column::Film => if question.film { "yes" } else { "" }.to_owned(),
            Column::Source => question.source.clone(),
        })
    }
}
