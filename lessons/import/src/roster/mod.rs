//! A class's names from a file or from pasted text.
//!
//! Only a name, a group and the roster's own id come out. Remarks never quote a row's other cells, which
//! may be birth dates, emails and passwords.

mod ended;
mod fields;
mod names;
mod one_roster;
mod recognise;
mod rows;
mod sheet;

pub use fields::Field;
use lessons::WordList;
pub use recognise::recognise;
use serde::Serialize;
use sheet::{Gathering, Sheet};

use super::delimited::{find_separator, split_at_text, split_rows};
use super::formats::{self, Block, BlockKind, Contents, lines_of};
use super::hints::Settled;
use super::shape::{is_one_of, most, word_count};
use super::{Hints, ImportError, Layout, Line, LineRole, Reason, Remark, Row, email};

/// An empty string means that there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pupil {
    pub name: String,
    pub group: String,
    pub roster_id: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Roster {
    pub students: Vec<Pupil>,
    pub skipped: Vec<Remark>,
    /// What was used but could have meant something else.
    pub guesses: Vec<Remark>,
}

/// A roster that has been opened, and how its columns are understood.
#[derive(Clone, Debug, Default)]
pub struct RosterSource {
    sheets: Vec<Sheet>,
    remarks: Vec<Remark>,
    settled: Settled,
    today: Option<jiff::civil::Date>,
}

impl RosterSource {
    pub fn read(bytes: &[u8], file_name: &str, hints: &Hints) -> Result<Self, ImportError> {
        let mut source = Self { today: hints.today, ..Self::default() };
        match formats::open(bytes, hints)? {
            Contents::Text { text, encoding_guess } => {
                source.remarks.extend(encoding_guess);
                let extension = file_name.rsplit('.').next().unwrap_or_default();
                let rows = match hints.separator.as_deref().filter(|separator| !separator.is_empty()) {
                    Some(separator) => split_at_text(&text, separator)?.0,
                    None => source.text_rows(&text, is_one_of(extension, "csv tsv"))?,
                };
                source.sheets.push(Sheet::new(rows, ""));
            }
            Contents::Blocks(blocks) => source.read_blocks(blocks),
            Contents::Archive(archive) => {
                source.sheets.push(Sheet::new(one_roster::read(archive, hints.today)?, ""))
            }
        }
        Ok(source)
    }

    fn text_rows(&mut self, text: &str, is_table: bool) -> Result<Vec<Row>, ImportError> {
        let separator = find_separator(text).unwrap_or(',');
        let rows = split_rows(text, separator)?;
        let has_headings = fields::find_headings(&rows).map(|index| rows[index].cells.len());
        let is_only_names = || most(rows.iter().flat_map(Row::filled), names::looks_like_a_name);
        if has_headings.is_some_and(|width| width > 1) || (has_headings.is_none() && !is_only_names()) {
            return Ok(rows);
        }
        if let Some(names) = names_along_lines(&rows, is_table) {
            return Ok(names);
        }
        let could_be_lines =
            separator == ',' && !text.contains('"') && most(&rows, |row| row.cells.len() <= 2);
        if !could_be_lines || (is_table && has_headings.is_none()) {
            return Ok(rows);
        }
        // The comma of `One, Otter` is part of the name.
        let mut lines = lines_of(text);
        self.remarks.extend(email::strip(&mut lines));
        let has_bare_commas = most(&lines, |row| row.cell(0).contains(',') && !row.cell(0).contains(", "));
        Ok(if has_bare_commas { rows } else { lines })
    }

    fn read_blocks(&mut self, blocks: Vec<Block>) {
        let has_tables = blocks.iter().any(|block| block.kind == BlockKind::Table);
        let has_headed_sheet = blocks.iter().any(|block| fields::find_headings(&block.rows).is_some());
        let is_alone = blocks.len() == 1;
        for Block { kind, rows } in blocks {
            match kind {
                BlockKind::Sheet { name, hidden: true } => {
                    self.remarks.push(Remark::new(1, &name, Reason::HiddenSheet))
                }
                BlockKind::Sheet { name, .. }
                    if has_headed_sheet && fields::find_headings(&rows).is_none() =>
                {
                    self.remarks.push(Remark::new(1, &name, Reason::SheetWithoutNames));
                }
                BlockKind::Sheet { name, .. } => {
                    self.sheets.push(Sheet::new(rows, if is_alone { "" } else { &name }))
                }
                BlockKind::Paragraphs if has_tables => {
                    self.remarks
                        .extend(rows.iter().map(|row| Remark::new(row.line, row.cell(0), Reason::Prose)));
                }
                BlockKind::Paragraphs | BlockKind::Table => self.sheets.push(Sheet::new(rows, "")),
            }
        }
    }

    /// The students, under the columns as they now stand. There may be none.
    pub fn roster(&self) -> Result<Roster, ImportError> {
        let Gathering { students, remarks, .. } = self.gathered()?;
        if students.len() > WordList::MOST_WORDS {
            return Err(ImportError::TooManyEntries);
        }
        let (guesses, skipped) = remarks.into_iter().partition(|remark| remark.reason.is_guess());
        Ok(Roster { students, skipped, guesses })
    }

    /// Every row below the headings, by its name alone, and what it is taken for.
    pub fn lines(&self) -> Vec<Line> {
        self.gathered().map(|gathering| gathering.lines).unwrap_or_default()
    }

    /// `sheet` is as in a [`Line`] or a [`Remark`].
    pub fn set_line(&mut self, sheet: &str, line: usize, role: LineRole) {
        self.settled.insert((sheet.to_owned(), line), role);
    }

    /// Whether a row of headings says that it holds people's names.
    pub fn has_name_headings(&self) -> bool {
        self.sheets.iter().any(Sheet::is_headed_by_names)
    }

    fn gathered(&self) -> Result<Gathering, ImportError> {
        let mut gathering = Gathering { remarks: self.remarks.clone(), ..Gathering::default() };
        for sheet in &self.sheets {
            let (remarks, lines) = (gathering.remarks.len(), gathering.lines.len());
            let settled = |line| self.settled.get(&(sheet.name.clone(), line)).copied();
            sheet.gather(&settled, self.today, &mut gathering)?;
            gathering.remarks[remarks..].iter_mut().for_each(|remark| remark.sheet.clone_from(&sheet.name));
            gathering.lines[lines..].iter_mut().for_each(|line| line.sheet.clone_from(&sheet.name));
        }
        Ok(gathering)
    }

    /// The same students, each with what their [`Field::Class`] column holds in place of their group. `None` if
    /// there is no such column.
    pub fn by_class(&self) -> Option<Vec<Pupil>> {
        let mut source = self.clone();
        source.sheets.iter().find(|sheet| sheet.fields.contains(&Field::Class))?;
        for field in source.sheets.iter_mut().flat_map(|sheet| &mut sheet.fields) {
            *field = match *field {
                Field::Class => Field::Group,
                Field::Group => Field::Discarded,
                other => other,
            };
        }
        source.roster().ok().map(|roster| roster.students)
    }

    pub fn layouts(&self) -> Vec<Layout<Field>> {
        self.sheets.iter().enumerate().filter_map(|(index, sheet)| sheet.layout(index)).collect()
    }

    pub fn set_field(&mut self, table: usize, column: usize, field: Field) {
        if let Some(sheet) = self.sheets.get_mut(table).filter(|sheet| column < sheet.fields.len()) {
            sheet.fields[column] = field;
            sheet.is_corrected = true;
        }
    }

    pub fn set_has_headings(&mut self, table: usize, has_headings: bool) {
        if let Some(sheet) = self.sheets.get_mut(table) {
            sheet.has_headings = has_headings;
        }
    }
}

/// `Otter, Heron, Wren` or `Otter One; Heron Two`, as a row for each name.
fn names_along_lines(rows: &[Row], is_table: bool) -> Option<Vec<Row>> {
    let is_a_run = |row: &Row| {
        row.filled().all(names::looks_like_a_name)
            && (row.filled().count() > 3
                || (rows.len() == 1 && row.filled().count() == 3)
                || (row.filled().count() > 1
                    && rows.len() == 1
                    && row.filled().all(|cell| word_count(cell) > 1)))
    };
    let each = |row: &Row| {
        row.filled()
            .map(|name| Row { line: row.line, cells: vec![name.trim_start_matches("and ").to_owned()] })
            .collect::<Vec<_>>()
    };
    ((!is_table || rows.len() == 1) && rows.iter().any(is_a_run))
        .then(|| rows.iter().flat_map(each).collect())
}
