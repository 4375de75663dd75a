//! A school's own scheme, as an order of units.

use import::{Kind, Role, Source, Table};
use itertools::Itertools;
use jiff::Timestamp;
use lessons::Variety;
use lessons::path::{Arranged, Course, Unit, units_named};
use ui::Failure;

use super::arrivals::{place_of, shortened};
use crate::activities::spelling::numbered;

/// Under such a heading a column says what is taught, and any others hold its example words.
const HEADINGS: [&str; 8] = ["pattern", "focus", "rule", "grapheme", "sound", "gpc", "objective", "unit"];

/// Seven years of weeks, with room for several lines each.
const MOST_LINES: usize = 1000;

#[derive(Clone, Debug)]
pub struct Scheme {
    pub lines: Vec<Line>,
    pub arranged: Arranged,
    variety: Variety,
}

/// One cell that says what is taught.
#[derive(Clone, Debug)]
pub struct Line {
    sheet: String,
    pub line: usize,
    column: usize,
    pub text: String,
    pub units: Vec<&'static Unit>,
}

impl Scheme {
    pub fn read(source: &Source, id: String, variety: Variety) -> Result<Self, Failure> {
        let reading = source.read()?;
        let (mut lines, examples): (Vec<_>, Vec<_>) = reading.tables.iter().flat_map(lines_of).unzip();
        if lines.len() > MOST_LINES {
            return Err(refusal!("course-too-long", most = MOST_LINES));
        }
        let described =
            lines.iter().zip(&examples).map(|(line, examples)| (line.text.as_str(), examples.as_str()));
        let named = units_named(&described.collect_vec(), variety);
        lines.iter_mut().zip(named).for_each(|(line, units)| line.units = units);
        if lines.iter().all(|line| line.units.is_empty()) {
            return Err(refusal!("course-nothing-found"));
        }
        Ok(Self { arranged: arranged(&lines, id, variety), lines, variety })
    }

    /// Gives a line a unit, or takes it away if it has it.
    pub fn toggle(&mut self, line: usize, unit: &'static Unit, id: String) {
        let units = &mut self.lines[line].units;
        if units.extract_if(.., |own| *own == unit).count() == 0 {
            units.push(unit);
        }
        self.arranged = arranged(&self.lines, id, self.variety);
    }

    pub fn unmatched(&self) -> impl Iterator<Item = String> {
        let unmatched = self.lines.iter().filter(|line| line.units.is_empty());
        unmatched.map(|it| {
            t!("course-no-unit.at", place = place_of(&it.sheet, it.line), text = shortened(&it.text))
        })
    }
}

impl Line {
    pub fn units_in_words(&self) -> String {
        if self.units.is_empty() {
            t!("course-no-unit")
        } else {
            self.units.iter().map(|unit| numbered(unit)).join("; ")
        }
    }
}

fn arranged(lines: &[Line], id: String, variety: Variety) -> Arranged {
    Course::arranged(id, &lines.iter().flat_map(|line| line.units.clone()).collect_vec(), variety)
}

/// Each with its example words. A scheme may have a week a row, or a week a column.
fn lines_of(table: &Table) -> Vec<(Line, String)> {
    let says_what = |cell: &str| {
        cell.split(' ').count() <= 7
            && !cell.contains(" /")
            && HEADINGS.iter().any(|it| cell.to_lowercase().contains(it))
    };
    // `1, The long a sound` is a week, and no heading.
    let has_a_column = |line: &import::Line| match &line.row.cells[..] {
        [first, _, ..] => !first.contains(char::is_numeric) && line.row.cells.iter().any(|it| says_what(it)),
        _ => false,
    };
    let headings = table.lines.iter().take(3).position(has_a_column);
    let is_named = |column: usize| {
        headings.and_then(|at| table.lines[at].row.cells.get(column)).is_some_and(|it| says_what(it))
    };
    let is_a_time =
        |column: usize| matches!(table.roles.get(column), Some(Role::Title | Role::Date | Role::Group));
    let body = table
        .lines
        .iter()
        .skip(headings.map_or(0, |at| at + 1))
        .filter(|line| line.kind != Kind::Headings || headings.is_some());
    let of_row = |line: &import::Line| {
        let cells = line.row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let (taught, rest): (Vec<_>, Vec<_>) =
            cells.partition(
                |(column, _)| if headings.is_some() { is_named(*column) } else { !is_a_time(*column) },
            );
        let examples = rest.into_iter().map(|(_, cell)| cell).join(" ");
        let one = |(column, text): (usize, &String)| Line {
            sheet: table.sheet.clone(),
            line: line.row.line,
            column,
            text: lessons::one_line(text),
            units: Vec::new(),
        };
        taught.into_iter().map(|cell| (one(cell), examples.clone())).collect_vec()
    };
    let mut lines = body.flat_map(of_row).collect_vec();
    // Several years side by side are taught one after another.
    if table.lines.iter().take(2).any(|line| {
        line.row.cells.iter().filter(|cell| cell.starts_with("Year ") || cell.starts_with("Grade ")).count()
            > 1
    }) {
        lines.sort_by_key(|(line, _)| line.column);
    }
    lines
}

pub fn new_id(now: Timestamp) -> String {
    format!("own-{}", now.as_second())
}

/// Where the order that was wanted could not be kept, and why.
pub fn notes(arranged: &Arranged) -> Vec<String> {
    let by_reason = arranged.brought_forward.iter().chunk_by(|(_, needed_by)| *needed_by);
    let note = |(needed_by, units): (Option<&Unit>, Vec<String>)| match needed_by {
        Some(later) => t!("course-sooner", units = units.join("; "), later = numbered(later)),
        None => t!("course-sooner.revision", units = units.join("; ")),
    };
    by_reason
        .into_iter()
        .map(|(reason, units)| note((reason, units.map(|(unit, _)| numbered(unit)).collect())))
        .collect()
}
