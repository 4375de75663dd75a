//! How a table's columns are being read, for the teacher to check and correct.

use lessons::one_line;

use crate::Row;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout<Role> {
    /// Which table this is, for making corrections.
    pub table: usize,
    pub sheet: String,
    pub first_line: usize,
    pub has_headings: bool,
    /// Only those that hold something.
    pub columns: Vec<Column<Role>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column<Role> {
    /// Counted from 0.
    pub index: usize,
    /// Its first few cells, the heading among them.
    pub samples: Vec<String>,
    pub role: Role,
}

pub(crate) fn describe<'row, Role: Copy>(
    rows: impl Iterator<Item = &'row Row>,
    roles: &[Role],
) -> Vec<Column<Role>> {
    let columns = filled_cells_by_column(rows, 3).into_iter().zip(roles).enumerate();
    columns
        .filter(|(_, (cells, _))| !cells.is_empty())
        .map(|(index, (cells, role))| Column {
            index,
            samples: cells.into_iter().map(one_line).collect(),
            role: *role,
        })
        .collect()
}

/// The first `most` filled cells of each column.
pub(crate) fn filled_cells_by_column<'row>(
    rows: impl Iterator<Item = &'row Row>,
    most: usize,
) -> Vec<Vec<&'row str>> {
    let mut columns: Vec<Vec<&str>> = Vec::new();
    for row in rows {
        columns.resize(columns.len().max(row.cells.len()), Vec::new());
        for (column, cell) in columns.iter_mut().zip(&row.cells) {
            if !cell.is_empty() && column.len() < most {
                column.push(cell);
            }
        }
    }
    columns
}
