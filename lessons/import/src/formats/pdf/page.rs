//! Sets a page's text out in lines, with tabs that keep each cell under its column.

use crate::shape::{is_capitalised, word_count};

/// Each of these is in letter heights.
const SPACE: f64 = 0.15;
const COLUMN_GAP: f64 = 0.9;
const LINE_GAP: f64 = 1.5;
const PARAGRAPH_GAP: f64 = 2.6;
const MOST_COLUMNS: usize = 100;

pub(super) struct Cell {
    pub text: String,
    pub left: f64,
    pub right: f64,
    /// Its first and last lines, from the foot of the page.
    pub top: f64,
    pub base: f64,
    pub height: f64,
}

impl Cell {
    fn middle(&self) -> f64 {
        f64::midpoint(self.top, self.base)
    }

    /// How far it is from being under `other`. Less than nothing is an overlap.
    fn distance(&self, other: &Self) -> f64 {
        self.left.max(other.left) - self.right.min(other.right)
    }

    fn append(&mut self, next: &Self, is_apart: bool) {
        self.text.extend([if is_apart { " " } else { "" }, &next.text]);
        self.right = self.right.max(next.right);
        self.base = self.base.min(next.base);
    }
}

/// Adds text to the last cell if it carries on from that, and otherwise begins another.
pub(super) fn add(cells: &mut Vec<Cell>, next: Cell) {
    let gap = |last: &Cell| (next.left - last.right) / next.height;
    match cells.last_mut() {
        Some(last) if (last.base - next.base).abs() < next.height / 2.0 && gap(last).abs() <= COLUMN_GAP => {
            last.append(&next, gap(last) > SPACE);
        }
        _ => cells.push(next),
    }
}

pub(super) fn write(cells: Vec<Cell>, text: &mut String) {
    let lines = lines(unwrapped(cells));
    let mut columns: &[Cell] = &[];
    for (at, line) in lines.iter().enumerate() {
        let above = at.checked_sub(1).map(|at| &lines[at][0]);
        if above.is_some_and(|above| above.base - line[0].top > PARAGRAPH_GAP * line[0].height) {
            text.push('\n');
            columns = &[];
        }
        if (columns.len()..MOST_COLUMNS).contains(&line.len()) {
            columns = line;
        }
        let mut column = 0;
        for (index, cell) in line.iter().enumerate() {
            let first = column + usize::from(index > 0);
            let distance = |at: &usize| cell.distance(&columns[*at]);
            let nearest =
                (first..columns.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)));
            let under = nearest.filter(|_| word_count(&cell.text) < 4 || line.len() > 1).unwrap_or(first);
            text.extend(std::iter::repeat_n("\t", under - column).chain([cell.text.as_str()]));
            column = under;
        }
        text.push('\n');
    }
}

/// A sentence in a later column goes on in the next line drawn, straight below it.
fn unwrapped(cells: Vec<Cell>) -> Vec<Cell> {
    let margin = cells.iter().map(|cell| cell.left).fold(f64::MAX, f64::min);
    let mut whole: Vec<Cell> = Vec::new();
    for cell in cells {
        let is_begun_in = |above: &Cell| {
            (0.0..LINE_GAP * cell.height).contains(&(above.base - cell.base))
                && (above.left - cell.left).abs() < cell.height / 2.0
                && above.left - margin > 3.0 * cell.height
                && is_capitalised(&above.text)
                && above.text.split(' ').nth(2).is_some()
                && !above.text.ends_with(['.', '!', '?', ':'])
        };
        match whole.last_mut() {
            Some(above) if is_begun_in(above) => above.append(&cell, true),
            _ => whole.push(cell),
        }
    }
    whole
}

/// From the top down, each from the left.
fn lines(mut cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    cells.sort_by(|one, other| other.middle().total_cmp(&one.middle()));
    let mut lines: Vec<Vec<Cell>> = Vec::new();
    for cell in cells {
        match lines.last_mut() {
            Some(line) if line[0].base - cell.top < cell.height / 2.0 => line.push(cell),
            _ => lines.push(vec![cell]),
        }
    }
    let joined = |mut line: Vec<Cell>| {
        line.sort_by(|one, other| one.left.total_cmp(&other.left));
        let mut joined = Vec::new();
        line.into_iter().for_each(|cell| add(&mut joined, cell));
        joined
    };
    lines.into_iter().map(joined).collect()
}
