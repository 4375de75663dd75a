//! The one shape that every source is put into, and that the teacher can correct.

use crate::import::columns::{self, Layout};
use crate::import::{Reason, Remark, Row};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    Word,
    Sentence,
    Parts,
    SayAs,
    Picture,
    Sound,
    ListName,
    Unused,
}

#[derive(Clone, Debug)]
pub(super) enum Item {
    /// Starts a new list.
    Title(usize, String),
    Entry(Row),
    Remark(Remark),
}

impl Item {
    pub(super) fn remark(row: &Row, reason: Reason) -> Self {
        Self::Remark(Remark::new(row.line, &row.text(), reason))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    pub sheet: String,
    pub items: Vec<Item>,
    pub roles: Vec<Role>,
    /// The first entry is the headings.
    pub has_headings: bool,
    /// Names above the headings, such as `Week 1` over `Word`.
    pub upper_headings: Row,
    /// Cells are taken as they stand, with no looking for bullets, commas and the like.
    pub is_exact: bool,
}

impl Table {
    pub(super) fn of_remarks(remarks: impl IntoIterator<Item = Remark>) -> Self {
        Self { items: remarks.into_iter().map(Item::Remark).collect(), ..Self::default() }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &Row> {
        self.items.iter().filter_map(|item| if let Item::Entry(row) = item { Some(row) } else { None })
    }

    pub(super) fn headings(&self) -> Option<&Row> {
        self.rows().next().filter(|_| self.has_headings)
    }

    pub(super) fn body(&self) -> impl Iterator<Item = &Row> {
        self.rows().skip(usize::from(self.has_headings))
    }

    /// Drops a guess that the teacher has now settled.
    pub(super) fn forget(&mut self, guess: &Reason) {
        self.items.retain(|item| !matches!(item, Item::Remark(remark) if remark.reason == *guess));
    }

    pub(super) fn layout(&self, table: usize) -> Option<Layout<Role>> {
        Some(Layout {
            table,
            sheet: self.sheet.clone(),
            first_line: self.rows().next()?.line,
            has_headings: self.has_headings,
            columns: columns::describe(self.rows(), &self.roles),
        })
    }
}
