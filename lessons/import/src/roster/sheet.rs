//! One table of names.

use std::collections::HashSet;

use jiff::civil::Date;
use lessons::{Word, one_line};

use super::ended::speaks_of_leaving;
use super::fields::{self, Field};
use super::rows::{Reader, Verdict};
use super::{Pupil, names};
use crate::columns::{self, Layout};
use crate::remark::quoted;
use crate::shape::{is_list_name, is_numbered_name, is_one_of, word_count};
use crate::{ImportError, Line, LineRole, Reason, Remark, Row};

const TITLE_WORDS: &str =
    "class list register roster report names pupils students school academy primary elementary";

#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    pub name: String,
    pub fields: Vec<Field>,
    pub has_headings: bool,
    /// The teacher has said what a column holds.
    pub is_corrected: bool,
    above_headings: Vec<Row>,
    rows: Vec<Row>,
}

/// What the sheets come to.
#[derive(Default)]
pub(super) struct Gathering {
    pub students: Vec<Pupil>,
    pub remarks: Vec<Remark>,
    pub lines: Vec<Line>,
    pub seen: HashSet<Vec<String>>,
}

impl Sheet {
    pub(super) fn new(mut rows: Vec<Row>, name: &str) -> Self {
        rows.retain(|row| !row.filled().all(|cell| cell.starts_with("```") || cell.starts_with("---")));
        let headings = fields::find_headings(&rows);
        let above_headings = rows.drain(..headings.unwrap_or(0)).collect();
        let fields =
            if headings.is_some() { fields::from_headings(&rows) } else { fields::from_cells(&rows) };
        let has_headings = headings.is_some();
        Self { name: name.to_owned(), fields, has_headings, is_corrected: false, above_headings, rows }
    }

    pub(super) fn layout(&self, table: usize) -> Option<Layout<Field>> {
        let mut columns = columns::describe(self.rows.iter(), &self.fields);
        for column in columns.iter_mut().filter(|column| self.has_headings && column.role == Field::Discarded)
        {
            column.samples.truncate(1);
        }
        let first_line = self.rows.first()?.line;
        Some(Layout { table, sheet: self.name.clone(), first_line, has_headings: self.has_headings, columns })
    }

    pub(super) fn is_headed_by_names(&self) -> bool {
        let has_heading = |(at, field): (usize, &Field)| {
            *field != Field::Discarded && fields::names_children(self.rows[0].cell(at))
        };
        self.has_headings && self.fields.iter().enumerate().any(has_heading)
    }

    pub(super) fn gather(
        &self,
        settled: &dyn Fn(usize) -> Option<LineRole>,
        today: Option<Date>,
        into: &mut Gathering,
    ) -> Result<(), ImportError> {
        for row in &self.above_headings {
            let first = row.filled().next().unwrap_or_default();
            into.remarks.push(Remark::new(row.line, first, Reason::AboveHeadings));
        }
        let headings = self.rows.first().filter(|_| self.has_headings);
        let name_columns =
            Vec::from_iter((0..self.fields.len()).filter(|index| self.fields[*index] == Field::Name));
        if name_columns.len() > 1 {
            return name_columns
                .into_iter()
                .try_for_each(|index| self.column_alone(index).gather(settled, today, into));
        }
        let body = &self.rows[usize::from(headings.is_some())..];
        let reader = Reader::new(&self.fields, headings, body, today);
        let mut group_above =
            if self.name.starts_with("Sheet") { String::new() } else { one_line(&self.name) };
        let mut doubt = self.doubt_about_columns();
        for (index, row) in
            body.iter().enumerate().filter(|(_, row)| headings.is_none_or(|it| it.cells != row.cells))
        {
            let written = reader.written_name(row);
            let name = names::name(&written);
            let only = row.filled().next().filter(|_| row.filled().count() == 1).unwrap_or_default();
            let is_title = !self.has_headings && index == 0 && !only.is_empty() && is_titled(body);
            let verdict = match settled(row.line) {
                Some(LineRole::Heading) => Verdict::Group(name.clone()),
                Some(LineRole::LeftOut) => Verdict::Not(Reason::LeftOut),
                Some(_) if !name.is_empty() => Verdict::Child(None),
                _ if heads_leavers(only) => Verdict::Group(one_line(only)),
                _ if let Some(group) = group_heading(only) => Verdict::Group(group),
                _ if heads_leavers(&group_above) => Verdict::Not(Reason::Left),
                _ if is_title => Verdict::Not(Reason::UnusedHeading),
                _ => reader.judge(row, &written, self.is_headed_by_names()),
            };
            let mut remark = |reason| into.remarks.push(Remark::new(row.line, &name, reason));
            let (mut text, mut role) = (quoted(&name), LineRole::LeftOut);
            match verdict {
                Verdict::Group(group) => {
                    text = group.clone();
                    group_above = group;
                    role = LineRole::Heading;
                }
                Verdict::Not(reason) => remark(reason),
                Verdict::Child(oddity) => {
                    let [group, roster_id] =
                        [Field::Group, Field::Id].map(|field| one_line(reader.get(row, field)));
                    if [&name, &group, &roster_id]
                        .iter()
                        .any(|text| text.chars().count() > Word::MOST_CHARACTERS)
                    {
                        return Err(ImportError::EntryTooLong { line: row.line });
                    }
                    let group = if group.is_empty() { group_above.clone() } else { group };
                    let identity = match names::plain_id(&roster_id) {
                        "" => [&row.cells[..], std::slice::from_ref(&group)].concat(),
                        id => vec![id.to_owned(), name.clone()],
                    };
                    if into.seen.insert(identity) || settled(row.line).is_some() {
                        let is_in_doubt = |it: &mut Reason| {
                            *it != Reason::TakenAsNameParts
                                || written.contains(',')
                                || self.fields.contains(&Field::LastName)
                        };
                        doubt.take_if(is_in_doubt).into_iter().chain(oddity).for_each(remark);
                        into.students.push(Pupil { name, group, roster_id });
                        role = LineRole::Entry;
                    } else {
                        remark(Reason::RepeatedStudent);
                    }
                }
            }
            into.lines.push(Line { sheet: String::new(), line: row.line, text, role });
        }
        self.report_other_names(body, &mut into.remarks);
        Ok(())
    }

    fn doubt_about_columns(&self) -> Option<Reason> {
        let is_filled = |at: usize| self.rows.iter().skip(1).any(|row| !row.cell(at).is_empty());
        let has = |field| self.fields.iter().enumerate().any(|(at, it)| *it == field && is_filled(at));
        match () {
            () if !self.has_headings => Some(Reason::TakenAsNameParts),
            () if self.is_corrected => None,
            () if !self.is_headed_by_names() => Some(Reason::TakenAsNames),
            () => (!has(Field::Name) && !has(Field::FirstName)).then_some(Reason::TakenAsWholeNames),
        }
    }

    /// One of several columns of whole names, such as a class under its own heading.
    fn column_alone(&self, index: usize) -> Self {
        let rows =
            self.rows.iter().map(|row| Row { line: row.line, cells: vec![row.cell(index).to_owned()] });
        let mut rows: Vec<_> = rows.collect();
        let heading = self.has_headings.then(|| rows.remove(0).text());
        rows.retain(|row| !row.cell(0).is_empty());
        let name = heading.as_deref().and_then(group_heading).unwrap_or_else(|| self.name.clone());
        Self { name, fields: vec![Field::Name], rows, ..Self::default() }
    }

    /// Without headings, a discarded column of names may be more of the class.
    fn report_other_names(&self, body: &[Row], remarks: &mut Vec<Remark>) {
        for (index, field) in self.fields.iter().enumerate().take(100) {
            if let Some(row) = body.iter().find(|row| row.cell(index).contains(char::is_alphabetic))
                && *field == Field::Discarded
                && !self.has_headings
            {
                remarks.push(Remark::new(row.line, &format!("column {}", index + 1), Reason::UnusedColumn));
            }
        }
    }
}

/// `Leavers` or `Former pupils`, over their names.
fn heads_leavers(text: &str) -> bool {
    word_count(text) <= 3 && text.split(' ').next().is_some_and(speaks_of_leaving)
}

/// `Class 3B` or `Red group:` on a line of its own.
fn group_heading(text: &str) -> Option<String> {
    let bare = one_line(text.trim_matches(['#', ':', ' ']));
    let is_heading =
        is_numbered_name(text) || is_list_name(text) || text.ends_with(':') || text.starts_with("# ");
    (is_heading && word_count(&bare) <= 3 && bare.len() <= Word::MOST_CHARACTERS).then_some(bare)
}

/// Whether the first row reads as a title, or has a gap below it and is unlike the rows that follow.
fn is_titled(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_unlike = |row: &Row| {
        row.filled().count() > 1 || (word_count(&row.text()) == 1 && word_count(&first.text()) > 1)
    };
    first.text().split(' ').any(|word| is_one_of(word, TITLE_WORDS))
        || (rest.first().is_some_and(|next| next.line > first.line + 1) && rest.iter().take(5).all(is_unlike))
}
