//! A file's text, and what became of each piece of it.
//!
//! A rule cannot lose text. It can only [`Mark`] a slice of a row, and a [`Line`] marks whatever no rule did. A mark
//! is reported as skipped unless a result takes it, and taking it for a doubtful use reports a guess.

use std::sync::OnceLock;

use crate::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// It is no row of a table.
    #[default]
    Text,
    Headings,
    Body,
}

#[derive(Debug, Default)]
pub struct Mark {
    pub text: String,
    /// Its place. Until it is in a line, `start` is the address of the slice that it was made from.
    pub column: usize,
    pub start: usize,
    pub(crate) line: usize,
    pub(crate) kind: Kind,
    pub role: Role,
    /// Its role has been stated, by a heading or by the teacher.
    pub(crate) is_sure: bool,
    /// Whether its cell holds more, such as a colon, and whether that begins with a number or a bullet.
    pub(crate) is_set_off: bool,
    pub(crate) is_numbered: bool,
    /// The teacher has said so of its line.
    pub(crate) begins_a_list: bool,
    taken_as: OnceLock<Role>,
    /// What to report if it is not taken, and if it is.
    remarks: [OnceLock<Box<Remark>>; 2],
}

#[derive(Debug)]
pub struct Line {
    pub row: Row,
    pub kind: Kind,
    /// The teacher's word on it.
    pub settled: Option<LineRole>,
    /// In order. They cover all of its text.
    pub marks: Vec<Mark>,
}

/// Lines that share their columns, and the running text among them.
#[derive(Debug, Default)]
pub struct Table {
    /// As in a [`Remark`].
    pub sheet: String,
    /// Each column's. There are none if it is all running text.
    pub roles: Vec<Role>,
    pub headings: Vec<String>,
    pub lines: Vec<Line>,
    /// The sheet's name, even if it is the only one.
    pub(crate) tab: String,
    /// The teacher has said what a column holds.
    pub(crate) is_corrected: bool,
}

impl Mark {
    pub(crate) fn new(slice: &str, role: Role) -> Self {
        Self { text: slice.to_owned(), start: slice.as_ptr().addr(), role, ..Self::default() }
    }

    pub(crate) fn skipped(slice: &str, reason: Reason) -> Self {
        Self::new(slice, Role::Unused).noting(Some(reason), slice)
    }

    pub(crate) fn noting(self, reason: Option<impl Into<Reason>>, quote: &str) -> Self {
        reason.into_iter().for_each(|reason| self.remark_on(reason, quote));
        self
    }

    pub(crate) fn sure(self, is_sure: bool) -> Self {
        Self { is_sure, ..self }
    }

    /// Text that is used without being taken is still reported as skipped.
    pub(crate) fn take_as(&self, role: Role) {
        self.taken_as.get_or_init(|| role);
        if role.is_label() && could_be_words(&self.text, self.is_set_off) {
            self.remark(Guess::TakenAsHeading);
        } else if role == Role::Sentence && is_row_of_words(&self.text) {
            self.remark(Guess::TakenAsMeaning);
        }
    }

    pub(crate) fn remark(&self, reason: impl Into<Reason>) {
        self.remark_on(reason, &self.text);
    }

    /// The first guess, and the first reason for skipping it, are the ones that stand.
    pub(crate) fn remark_on(&self, reason: impl Into<Reason>, quote: &str) {
        let reason = reason.into();
        self.remarks[usize::from(matches!(reason, Reason::Guess(_)))]
            .get_or_init(|| Remark::new(0, quote, reason).into());
    }

    pub fn taken_as(&self) -> Option<Role> {
        self.taken_as.get().copied().or((self.role == Role::Caption).then_some(Role::Caption))
    }

    /// Why it was skipped, or what is in doubt about it.
    pub fn verdict(&self) -> Option<Remark> {
        let stated = self.remarks[usize::from(self.taken_as().is_some())].get().map(|it| (**it).clone());
        let usual = match self.role {
            _ if self.taken_as().is_some() => {
                return stated.filter(|it| !self.is_sure || it.reason == Guess::CutShort.into());
            }
            role if role.is_label() => Reason::UnusedHeading,
            Role::Word | Role::Unused => Reason::Note,
            _ => Reason::NoWord,
        };
        stated.or_else(|| Some(Remark::new(0, &self.text, usual)))
    }

    /// An entry whole, and anything else a word at a time, each with its start in the cell.
    pub fn parts(&self) -> Vec<(usize, &str)> {
        let parts = if (self.role == Role::Word && !self.text.contains(':')) || self.role.is_name() {
            vec![&*self.text]
        } else {
            tokens(&self.text).collect()
        };
        parts
            .into_iter()
            .map(|it| (self.start + it.as_ptr().addr() - self.text.as_ptr().addr(), it))
            .collect()
    }
}

impl Line {
    /// A mark that is no slice of `row`, or that overlaps an earlier one, is dropped.
    pub(crate) fn new(row: &Row, kind: Kind, settled: Option<LineRole>, marks: Vec<Mark>) -> Self {
        let mut marks =
            BTreeMap::from_iter(marks.into_iter().filter(|it| !it.text.is_empty()).map(|it| (it.start, it)));
        let (mut placed, line, begins_a_list) = (Vec::new(), row.line, settled == Some(LineRole::Next));
        for (column, cell) in row.cells.iter().enumerate() {
            let (address, is_numbered, mut end) = (cell.as_ptr().addr(), is_marked(cell), 0);
            let mut place = |mark: Mark| {
                let (start, is_set_off) = (mark.start - address, mark.text != *cell);
                placed.push(Mark {
                    column,
                    start,
                    line,
                    kind,
                    is_set_off,
                    is_numbered,
                    begins_a_list,
                    ..mark
                });
            };
            while let Some((&start, _)) = marks.range(address + end..address + cell.len()).next()
                && let Some(mark) = marks.remove(&start)
            {
                let gap = &cell[end..start - address];
                end = start - address + mark.text.len();
                unmarked(gap, is_layout(gap)).into_iter().chain([mark]).for_each(&mut place);
            }
            let is_numbering =
                kind == Kind::Text && column + end == 0 && row.lone().is_none() && is_layout(cell);
            unmarked(&cell[end..], is_numbering).into_iter().for_each(place);
        }
        Self { row: row.clone(), kind, settled, marks: placed }
    }
}

fn unmarked(gap: &str, is_layout: bool) -> Option<Mark> {
    let rest = gap.trim_matches(|letter: char| letter.is_whitespace() || ",;:".contains(letter));
    let says_nothing = is_layout || !rest.contains(char::is_alphanumeric);
    (!rest.is_empty()).then(|| Mark::new(rest, if says_nothing { Role::Caption } else { Role::Unused }))
}

impl Table {
    pub(crate) fn rows(&self, kind: Kind) -> impl Iterator<Item = &Row> {
        self.lines.iter().filter(move |line| line.kind == kind).map(|line| &line.row)
    }

    /// On all that was not taken, or is in doubt. Each unused column has one, or if they `are_private`, one names them.
    pub(crate) fn remarks(&self, are_private: bool) -> Vec<Remark> {
        let (mut remarks, mut joined) = (Vec::<Remark>::new(), HashMap::new());
        for mark in self.lines.iter().flat_map(|line| &line.marks) {
            let Some(remark) = mark.verdict() else { continue };
            let mut remark = Remark { sheet: self.sheet.clone(), line: mark.line, ..remark };
            let with = match remark.reason {
                Reason::UnusedColumn
                    if are_private && joined.insert((mark.column, usize::MAX), 0).is_some() =>
                {
                    continue;
                }
                Reason::UnusedColumn if are_private => {
                    let heading = Some(self.headings[mark.column].clone()).filter(|it| !it.is_empty());
                    remark.text = heading.unwrap_or_else(|| format!("column {}", mark.column + 1));
                    Some((0, 0))
                }
                Reason::UnusedColumn => Some((mark.column, 0)),
                Reason::Note => Some((usize::MAX, mark.line)),
                _ => None,
            };
            match with
                .map(|with| *joined.entry(with).or_insert(remarks.len()))
                .and_then(|at| remarks.get_mut(at))
            {
                Some(earlier) => earlier.text.extend([", ", &remark.text]),
                None => remarks.push(remark),
            }
        }
        remarks.dedup();
        remarks
    }
}
