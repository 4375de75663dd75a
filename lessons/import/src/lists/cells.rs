//! Marks the cells of a table, by what their columns hold.

use super::line::{self, Reading};
use super::roles::{caption, is_caption, is_general, named};
use crate::prelude::*;

pub(crate) struct Cells<'table> {
    sheet: &'table Sheet<'table>,
    grid: &'table Grid<'table>,
    table: &'table Table,
    /// For each column: whether most of its cells hold one word, or words with only spaces between.
    habits: Vec<(bool, bool)>,
    word_columns: usize,
}

impl<'table> Cells<'table> {
    pub(crate) fn new(sheet: &'table Sheet<'_>, grid: &'table Grid<'_>, table: &'table Table) -> Self {
        let word_columns = table.roles.iter().filter(|role| **role == Role::Word).count();
        let is_a_run =
            |cell: &&str| !cell.contains('\n') && is_run_of_words(cell, if word_columns > 1 { 2 } else { 3 });
        let habits =
            grid.columns.iter().map(|cells| (most(cells, |it| is_one_word(it)), most(cells, is_a_run)));
        Self { sheet, grid, table, habits: habits.collect(), word_columns }
    }

    pub(crate) fn of_headings(&self, row: &Row) -> Vec<Mark> {
        let Table { roles, is_corrected, .. } = self.table;
        let has_named_rows = roles.iter().any(|role| role.is_label());
        let is_plain = row.filled().any(|cell| is_list_name(cell) || named(cell).is_some() || !is_word(cell));
        let is_spelt =
            |cell: &str| is_word(cell) && is_lower_case(cell) && named(cell) != Some(Role::Sentence);
        let doubt = (row.lone().is_none() && row.filled().all(is_spelt)).then_some(Guess::TakenAsHeading);
        let across = named(row.cell(0)).filter(|role| role.is_label() && roles[0] == Role::Unused);
        let role = across.unwrap_or(if self.sheet.purpose == Purpose::Plan && has_named_rows {
            Role::Group
        } else {
            Role::Title
        });
        // Beside a week, `Sight words` and `Challenge words` are all that week's.
        let is_a_kind = |cell| named(cell).is_some() || is_one_of(cell, WEEKDAYS) || self.word_columns == 1;
        let mark = |(column, cell)| match roles[column] {
            Role::Unused if self.is_reported(column) => Mark::skipped(cell, Reason::UnusedColumn),
            _ if is_caption(cell) => caption(cell).noting(doubt.clone(), cell),
            Role::Word if !has_named_rows || !is_a_kind(cell) || is_a_group(cell) => {
                Mark::new(cell, role).sure(is_plain || *is_corrected)
            }
            Role::Unused => Mark::new(cell, role),
            Role::Word if self.word_columns > 1 => Mark::skipped(cell, Reason::UnusedHeading),
            _ if named(cell).is_some() && is_general(cell) => caption(cell),
            _ => Mark::skipped(cell, Reason::UnusedHeading),
        };
        row.placed().map(mark).collect()
    }

    /// An unused column is, unless it only numbers the rows.
    fn is_reported(&self, column: usize) -> bool {
        self.grid.columns[column].iter().any(|cell| !is_numbering(cell))
    }

    pub(crate) fn of_body(&self, row: &Row) -> Vec<Mark> {
        let is_stated = self.table.is_corrected || !self.grid.headings.is_empty();
        let begins_pairs =
            self.word_columns == 2 && !is_stated && self.grid.body.len() > 1 && self.grid.body[0] == row;
        let marks = |(column, cell)| match self.table.roles[column] {
            role if self.sheet.is_own => vec![Mark::new(cell, role).sure(true)],
            Role::Word => {
                let doubt = || (begins_pairs && column > 0).then_some(Guess::TakenAsWordColumns);
                self.words(row, column, is_stated)
                    .into_iter()
                    .map(|mark| mark.noting(doubt(), cell))
                    .collect()
            }
            _ if self.sheet.purpose == Purpose::Plan && dates::is_holiday(cell) => {
                vec![Mark::new(cell, Role::Focus).sure(true)]
            }
            Role::Unused if is_numbering(cell) && !self.is_reported(column) => {
                vec![Mark::new(cell, Role::Caption)]
            }
            Role::Unused => vec![Mark::skipped(cell, Reason::UnusedColumn)],
            role => vec![Mark::new(cell, role).sure(is_stated)],
        };
        row.placed().flat_map(marks).collect()
    }

    fn words(&self, row: &Row, column: usize, is_stated: bool) -> Vec<Mark> {
        let (cell, (has_one_a_cell, has_runs)) = (row.cell(column), self.habits[column]);
        let has_sentence =
            self.table.roles.get(column + 1) == Some(&Role::Sentence) && !row.cell(column + 1).is_empty();
        let is_whole =
            word_count(cell) == 1 || (is_stated && has_sentence && !has_runs && !cell.contains('\n'));
        let read = |text| match self.sheet.settled.get(&row.line) {
            Some(role) => line::read_as(text, *role),
            None if is_whole && spelling(cell).is_ok() && !is_marked(cell) => Reading::words(vec![text]),
            None if has_runs && is_run_of_words(text, 2) => Reading::run(text),
            None => line::read(text),
        };
        let lines = cell.lines().map(str::trim).filter(|text| !text.is_empty());
        lines.flat_map(|text| read(text).marks(text, has_one_a_cell)).collect()
    }
}

fn is_numbering(cell: &str) -> bool {
    cell.len() < 5 && !cell.contains(char::is_alphabetic)
}
