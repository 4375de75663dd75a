//! Plain text, which may be a table, running text, or an export from Quizlet, Anki or Parley.

use super::table::{Item, Role, Table};
use super::{grid, headings, prose, roles};
use crate::delimited::{find_separator, own_separator, split_at_text, split_rows};
use crate::formats::{anki, kvtml, lines_of};
use crate::shape::{after_marker, is_capitalised, is_numbered_name, most, word_count};
use crate::{ImportError, Reason, Remark, Row, email};

/// `is_table` says that the file's name promises one.
pub(super) fn read(text: &str, is_table: bool) -> Result<Vec<Table>, ImportError> {
    if ["<?xml", "<!DOCTYPE kvtml", "<kvtml"].iter().any(|start| text.trim_start().starts_with(start)) {
        return Ok(vec![from_kvtml(kvtml::read(text)?)]);
    }
    if anki::is_export(text) {
        return Ok(vec![from_anki(anki::read(text)?)]);
    }
    if let Some(separator) = own_separator(text) {
        return read_at(text, separator);
    }
    let mut lines = lines_of(text);
    let mut remarks = cut_at_star(&mut lines);
    let before_star = keep_lines(text, &lines, false);
    let mut tables = if let Some((rows, separator)) = quizlet_rows(&lines)? {
        grid::read(rows, Some(separator))
    } else if let Some(tables) = as_table(&before_star, is_table, true, &mut remarks)? {
        tables
    } else {
        remarks.extend(email::strip(&mut lines));
        as_table(&keep_lines(text, &lines, true), false, false, &mut remarks)?
            .unwrap_or_else(|| vec![prose::read(&lines, false)])
    };
    tables.push(Table::of_remarks(remarks));
    Ok(tables)
}

/// A table whose separator is known.
pub(super) fn read_at(text: &str, separator: &str) -> Result<Vec<Table>, ImportError> {
    let (mut rows, separator) = split_at_text(text, separator)?;
    let remarks = cut_at_star(&mut rows);
    Ok(grid::read(rows, Some(separator)).into_iter().chain([Table::of_remarks(remarks)]).collect())
}

/// Takes off a row that holds only `*`, and reports whatever follows it.
pub(super) fn cut_at_star(rows: &mut Vec<Row>) -> Vec<Remark> {
    let is_star =
        |row: &Row| row.filled().map(|cell| cell.trim_matches([',', ';', '"', '\t', ' '])).eq(["*"]);
    let end = rows.iter().position(is_star).unwrap_or(rows.len());
    rows.drain(end..).skip(1).map(|row| Remark::new(row.line, &row.text(), Reason::AfterEnd)).collect()
}

/// The text with every other line blanked, so that line numbers and leading tabs hold.
fn keep_lines(text: &str, kept: &[Row], is_email: bool) -> String {
    let mut kept = kept.iter().peekable();
    let lines = text.lines().zip(1..).map(|(original, line)| match kept.next_if(|row| row.line == line) {
        Some(row) if is_email && original.trim() != row.cell(0) => row.cell(0),
        Some(_) => original,
        None => "",
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// With `needs_proof`, only the file's name or a row of headings will do.
fn as_table(
    text: &str,
    is_named_a_table: bool,
    needs_proof: bool,
    remarks: &mut Vec<Remark>,
) -> Result<Option<Vec<Table>>, ImportError> {
    let separator = find_separator(text).unwrap_or(',');
    let mut rows = split_rows(text, separator)?;
    let wide: Vec<_> = rows.iter().filter(|row| row.filled().count() > 1).take(200).collect();
    // In a text file, a lone lower-case `word` is one to spell.
    let heading_row = headings::find(&rows).map(|index| &rows[index]).filter(|row| {
        let known = headings::known_count(row);
        known > 1 || (wide.is_empty() && row.filled().all(is_capitalised))
    });
    let is_running_text = |row: &&Row| {
        let first = row.filled().next().unwrap_or_default();
        let is_punctuation = matches!(separator, ',' | ';');
        let is_marker = after_marker(&format!("{first} word")) == Some("word");
        [": ", " – ", " - ", " ("].iter().any(|divider| first.contains(divider))
            || (is_punctuation && (word_count(first) > 3 || after_marker(first).is_some()))
            || (is_marker && row.filled().count() == 2)
    };
    let tabular = wide.iter().filter(|row| !is_running_text(row)).count();
    let ordinary = rows
        .iter()
        .filter(|row| row.filled().count() > 1 || !is_numbered_name(&row.text()))
        .take(200)
        .count();
    let is_table = is_named_a_table
        || heading_row.is_some()
        || (wide.iter().take(3).any(|row| headings::names_lists(row)) && wide.len() > 1)
        || (!needs_proof
            && tabular * 2 > ordinary
            && (tabular > 1 || matches!(separator, '\t' | '|'))
            && !is_comma_list(text, &wide, separator));
    if !is_table {
        return Ok(None);
    }
    if !rows.first().is_some_and(crate::export::is_heading_row) {
        remarks.extend(anki::strip_markup(&mut rows));
    }
    Ok(Some(grid::read(rows, Some(separator))))
}

/// `rain, train, paint` on several lines is a wrapped list, and its columns mean nothing.
fn is_comma_list(text: &str, wide: &[&Row], separator: char) -> bool {
    separator == ','
        && text.contains(", ")
        && most(wide.iter().flat_map(|row| row.filled().skip(1)), |cell| word_count(cell) == 1)
        && wide.iter().any(|row| row.filled().count() > 2)
}

/// Quizlet can put every card on one line, with semicolons between them.
fn quizlet_rows(lines: &[Row]) -> Result<Option<(Vec<Row>, char)>, ImportError> {
    let [only] = lines else { return Ok(None) };
    let cards: Vec<_> = only.cell(0).split(';').filter(|card| !card.trim().is_empty()).collect();
    let divides_cards =
        |separator: &char| cards.len() > 1 && cards.iter().all(|card| card.contains(*separator));
    let Some(separator) = ['\t', ','].into_iter().find(divides_cards) else { return Ok(None) };
    let mut rows = split_rows(&cards.join("\n"), separator)?;
    rows.iter_mut().for_each(|row| row.line = only.line);
    Ok(Some((rows, separator)))
}

fn from_anki(mut notes: anki::Notes) -> Table {
    let remarks = anki::strip_markup(&mut notes.rows);
    let has_headings = !notes.column_names.is_empty();
    let headings = has_headings.then_some(Row { line: 1, cells: notes.column_names });
    let items = headings.into_iter().chain(notes.rows).map(Item::Entry).collect();
    let mut table = Table { items, has_headings, ..Table::default() };
    // A card has one side to spell, so a second column of words is its meaning.
    table.roles = roles::guess(&table);
    for role in table.roles.iter_mut().filter(|role| **role == Role::Word).skip(1) {
        *role = Role::Sentence;
    }

    let width = table.roles.len();
    table.roles.push(Role::ListName);
    let decks = has_headings.then(|| "Deck".to_owned()).into_iter().chain(notes.decks);
    for (item, deck) in table.items.iter_mut().zip(decks) {
        if let Item::Entry(row) = item {
            row.cells.resize(width, String::new());
            row.cells.push(deck);
        }
    }
    table.items.extend(remarks.into_iter().map(Item::Remark));
    table
}

fn from_kvtml(vocabulary: kvtml::Vocabulary) -> Table {
    let mut items = Vec::new();
    for entry in vocabulary.entries {
        let remark = |text: &String, reason| Item::Remark(Remark::new(entry.line, text, reason));
        let mut texts = entry.texts.into_iter();
        let word = texts.next().unwrap_or_default();
        let mut others =
            [entry.example, entry.comment].into_iter().chain(texts).filter(|text| !text.is_empty());
        let list = if entry.lesson.is_empty() { vocabulary.title.clone() } else { entry.lesson };
        items.push(Item::Entry(Row {
            line: entry.line,
            cells: vec![word, others.next().unwrap_or_default(), list],
        }));
        items.extend(others.map(|text| remark(&text, Reason::Translation)));
        items.extend(entry.media.iter().map(|name| remark(name, Reason::MissingMedia)));
    }
    Table { items, roles: vec![Role::Word, Role::Sentence, Role::ListName], ..Table::default() }
}
