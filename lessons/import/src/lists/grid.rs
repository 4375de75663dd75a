//! Rows of cells: finds their titles and headings, and starts a new table at each row of headings.

use super::prose::{self, is_decoration};
use super::table::{Item, Role, Table};
use super::{headings, roles};
use crate::shape::{is_capitalised, is_list_name, is_one_of, is_word, most, word_count};
use crate::{Reason, Remark, Row, evidence, export};

/// `separator` is what split the rows, if they came from text.
pub(super) fn read(mut rows: Vec<Row>, separator: Option<char>) -> Vec<Table> {
    if rows.first().is_some_and(export::is_heading_row) {
        let items = rows.into_iter().map(Item::Entry).collect();
        let roles = export::COLUMNS.map(|(_, role)| role).to_vec();
        return vec![Table {
            items,
            roles,
            has_headings: true,
            is_exact: true,
            is_own: true,
            ..Table::default()
        }];
    }
    rows.retain(|row| !is_decoration(row));
    let mut joined = rows.clone();
    joined.iter_mut().for_each(|row| evidence::gather_parts(&mut row.cells));
    if most(rows.iter().zip(&joined).filter(|(row, _)| row.filled().count() > 2), |(row, joined)| {
        row != joined
    }) {
        rows = joined;
    }
    let first_headings = headings::find(&rows);
    if first_headings.is_none() && rows.iter().all(|row| row.filled().count() == 1) {
        let lines = rows.iter().flat_map(|row| {
            row.filled()
                .flat_map(str::lines)
                .map(|text| Row { line: row.line, cells: vec![text.trim().to_owned()] })
        });
        return vec![prose::read(&lines.filter(|row| !row.cell(0).is_empty()).collect::<Vec<_>>(), false)];
    }
    let mut tables = Vec::new();
    let mut table = Table::default();
    let mut entries = 0;
    for (index, row) in rows.iter().enumerate() {
        let is_above_headings =
            first_headings.is_some_and(|first| index < first) && !row.text().starts_with(char::is_lowercase);
        if first_headings == Some(index)
            || headings::names_lists(row)
            || (entries > 0 && headings::is_repeat(row))
        {
            if table.has_headings && entries == 1 {
                table.upper_headings = take_last_entry(&mut table);
            } else if entries > 0 {
                tables.push(std::mem::take(&mut table));
            }
            if headings::is_doubtful(row) {
                table.items.push(Item::remark(row, Reason::TakenAsHeading));
            }
            table.items.push(Item::Entry(row.clone()));
            table.has_headings = true;
            entries = 1;
        } else if is_title(&rows, index, entries == 0)
            || (is_above_headings && row.filled().count() == 1 && index == 0)
        {
            table.items.extend(is_word(&row.text()).then(|| Item::remark(row, Reason::TakenAsHeading)));
            table.items.push(Item::Title(row.line, row.text().trim_matches(['#', ':', ' ']).to_owned()));
        } else if is_above_headings {
            table.items.push(Item::remark(row, Reason::AboveHeadings));
        } else if is_note(row) {
            table.items.push(Item::remark(row, Reason::Prose));
        } else {
            table.items.push(Item::Entry(row.clone()));
            entries += 1;
        }
    }
    tables.push(table);
    for table in &mut tables {
        assign_roles(table, separator);
    }
    tables
}

fn take_last_entry(table: &mut Table) -> Row {
    let position = table.items.iter().rposition(|item| matches!(item, Item::Entry(_)));
    match position.map(|position| table.items.remove(position)) {
        Some(Item::Entry(row)) => row,
        _ => Row::default(),
    }
}

fn assign_roles(table: &mut Table, separator: Option<char>) {
    table.roles = roles::guess(table);
    if let Some(separator @ (',' | ';')) = separator {
        rejoin_sentences(table, separator);
    }
    let word_columns = table.roles.iter().filter(|role| **role == Role::Word).count();
    if word_columns > 1 && !table.has_headings && table.rows().count() > 1 {
        let remark =
            table.rows().next().map(|row| Remark::new(row.line, &row.text(), Reason::TakenAsWordColumns));
        table.items.extend(remark.map(Item::Remark));
    }
}

/// People who type a CSV, and Quizlet, leave the commas of a last sentence unquoted.
fn rejoin_sentences(table: &mut Table, separator: char) {
    let used_width =
        |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let narrowest = || table.rows().map(|row| row.cells.len()).filter(|width| *width > 1).min();
    let Some(width) = table.headings().map(|row| row.cells.len()).or_else(narrowest) else { return };
    if table.roles.get(width - 1) != Some(&Role::Sentence) {
        return;
    }
    for item in &mut table.items {
        if let Item::Entry(row) = item
            && row.cells.len() > width
        {
            row.cells.truncate(used_width(row).max(width));
            let sentence = row.cells.split_off(width - 1).join(&format!("{separator} "));
            row.cells.push(sentence);
        }
    }
    table.roles.truncate(width);
}

/// A cell alone in its row that names the list below it.
fn is_title(rows: &[Row], index: usize, is_at_the_top: bool) -> bool {
    let row = &rows[index];
    let (Some(text), None) = (row.filled().next(), row.filled().nth(1)) else { return false };
    let next = rows.get(index + 1);
    let leads_in = next.is_some_and(|next| {
        headings::is_repeat(next) || (is_at_the_top && (word_count(text) > 1 || next.line > row.line + 1))
    });
    is_list_name(text)
        || text.ends_with(':')
        || text.starts_with("# ")
        || (leads_in && is_capitalised(text) && !text.ends_with('.'))
}

/// `Date:, 5 May` or `Total, 20`
fn is_note(row: &Row) -> bool {
    let mut cells = row.filled();
    let first = cells.next().unwrap_or_default();
    (first.ends_with(':') && !is_list_name(first))
        || (is_capitalised(first)
            && is_one_of(first, "total totals")
            && !cells.any(|cell| cell.contains(char::is_alphabetic)))
}
