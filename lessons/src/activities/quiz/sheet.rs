//! Questions as the rows of a CSV file.

use super::{Category, Fault, Kind, Level, Question};
use crate::import::{self, ImportError, Row};
use crate::matching::plain_words;

const MOST_QUESTIONS: usize = 2000;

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

/// Why a whole file is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error(transparent)]
    Unreadable(#[from] ImportError),
    #[error("This is a workbook or a document, and packs are CSV files. Save it as CSV and try that.")]
    NotCsv,
    #[error(
        "No row has the headings “quotation” and “answer”. Add them above the questions, or export a pack to see the layout."
    )]
    NoHeadings,
    #[error("The file has over {MOST_QUESTIONS} questions. Split it into smaller packs.")]
    TooManyQuestions,
}

pub(super) struct QuestionRow {
    pub(super) line: usize,
    pub(super) text: String,
    /// Read, but not yet checked.
    pub(super) question: Result<Question, Fault>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<QuestionRow>, SheetError> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(SheetError::NotCsv);
    }
    let rows = import::read_rows(&import::decode(bytes)?.text)?;
    // Whatever stands above the headings is a title.
    let (start, columns) = rows
        .iter()
        .enumerate()
        .find_map(|(at, row)| Some((at + 1, headings(row)?)))
        .ok_or(SheetError::NoHeadings)?;
    if rows.len() - start > MOST_QUESTIONS {
        return Err(SheetError::TooManyQuestions);
    }
    let rows = rows[start..].iter().filter(|row| headings(row).is_none());
    Ok(rows
        .map(|row| QuestionRow { line: row.line, text: row.text(), question: question(row, &columns) })
        .collect())
}

fn headings(row: &Row) -> Option<Vec<Option<Column>>> {
    let column = |cell: &String| {
        // "Wrong 1", "Wrong 2" and so on all feed one list.
        let words = plain_words(cell).join(" ");
        let heading = words.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
        HEADINGS.iter().find(|(_, names)| names.contains(&heading)).map(|(column, _)| *column)
    };
    let columns: Vec<_> = row.cells.iter().map(column).collect();
    (columns.contains(&Some(Column::Quotation)) && columns.contains(&Some(Column::Answer))).then_some(columns)
}

fn question(row: &Row, columns: &[Option<Column>]) -> Result<Question, Fault> {
    if row.cells.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
        return Err(Fault::SpareCells);
    }
    let cells = |wanted| {
        row.cells
            .iter()
            .zip(columns)
            .filter(move |(_, column)| **column == Some(wanted))
            .map(|(cell, _)| cell)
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

pub(super) fn write(questions: &[Question]) -> String {
    // Excel needs the byte-order mark to read accents.
    let mut text = format!("\u{feff}{}\r\n", HEADINGS.map(|(_, names)| names[0]).join(","));
    for question in questions {
        let cell = |(column, _)| {
            let value: &str = match column {
                Column::Category => question.category.name(),
                Column::Level => question.level.name(),
                Column::Kind => question.kind.name(),
                Column::Quotation => &question.quotation,
                Column::Ask => &question.ask,
                Column::Answer => &question.answers.join(" | "),
                Column::Title => &question.titles.join(" | "),
                Column::Wrong => &question.wrong.join(" | "),
                Column::Film => {
                    if question.film {
                        "yes"
                    } else {
                        ""
                    }
                }
                Column::Source => &question.source,
            };
            format!("\"{}\"", import::guard_cell(value).replace('"', "\"\""))
        };
        text += &HEADINGS.map(cell).join(",");
        text += "\r\n";
    }
    text
}
