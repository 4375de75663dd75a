//! The one shape that every source is put into, and that the teacher can correct.

use std::collections::BTreeMap;

use crate::columns::{self, Layout};
use crate::shape::without_markers;
use crate::{LineRole, Reason, Remark, Row};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub(super) fn line(&self) -> usize {
        match self {
            Self::Title(line, _) | Self::Entry(Row { line, .. }) | Self::Remark(Remark { line, .. }) => *line,
        }
    }

    pub(super) fn text(&self) -> String {
        match self {
            Self::Title(_, text) | Self::Remark(Remark { text, .. }) => text.clone(),
            Self::Entry(row) => row.text(),
        }
    }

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
    /// Wordwren wrote it, so nothing in it is in doubt.
    pub is_own: bool,
    /// Running text as it was written, by line.
    pub written: BTreeMap<usize, String>,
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

    pub(super) fn text_of(&self, item: &Item) -> String {
        self.written.get(&item.line()).cloned().unwrap_or_else(|| item.text())
    }

    /// The table with each line that has a role read as that.
    pub(super) fn settled(&self, role_of: impl Fn(usize) -> Option<LineRole>) -> Self {
        let mut roles = self.roles.clone();
        let column = roles.iter().position(|role| *role == Role::Word).unwrap_or(roles.len());
        roles.extend((column == roles.len()).then_some(Role::Word));
        let headings = self.headings().map(|row| row.line);
        let mut items = Vec::new();
        for same in self.items.chunk_by(|one, next| one.line() == next.line()) {
            let (line, entries) =
                (same[0].line(), Vec::from_iter(same.iter().filter(|it| matches!(it, Item::Entry(_)))));
            let text = self.text_of(entries.first().copied().unwrap_or(&same[0]));
            let bare = without_markers(&text).trim_matches(['#', ':', ' ']);
            let entry = |word: &str| {
                Item::Entry(Row {
                    line,
                    cells: [vec![String::new(); column], vec![word.to_owned()]].concat(),
                })
            };
            let has_cells = |item: &Item| matches!(item, Item::Entry(row) if row.filled().count() > 1);
            match role_of(line).filter(|_| Some(line) != headings) {
                Some(LineRole::Heading) => items.push(Item::Title(line, bare.to_owned())),
                Some(LineRole::LeftOut) => {
                    items.push(Item::Remark(Remark::new(line, &text, Reason::LeftOut)))
                }
                Some(LineRole::FirstWord) => {
                    items.extend(bare.split([' ', ',', ';', ':', '(', '\t']).next().map(entry))
                }
                Some(LineRole::Words) => {
                    items.extend(bare.split([' ', ',', ';', '\t']).filter(|it| !it.is_empty()).map(entry))
                }
                Some(_)
                    if entries.iter().any(|it| has_cells(it))
                        || (entries.len() > 1 && bare.contains([',', ';'])) =>
                {
                    items.extend(entries.into_iter().cloned());
                }
                Some(_) => items.push(entry(bare)),
                None => items.extend_from_slice(same),
            }
        }
        Self { items, roles, ..self.clone() }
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
