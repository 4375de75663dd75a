//! The word being traced.

use std::cmp::Ordering;

use super::board::free_cells;
use super::{Board, CELLS, Cell, SIDE};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    cells: Vec<Cell>,
    /// The Qu face was reached by typing Q, so a U typed next is already there.
    owed_u: bool,
}

impl Route {
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The cells that could come next.
    pub fn free(&self) -> impl Iterator<Item = Cell> + use<> {
        free_cells(&self.cells)
    }

    pub(super) fn push(&mut self, cell: Cell) -> bool {
        let free = self.free().any(|free| free == cell);
        if free {
            self.cells.push(cell);
            self.owed_u = false;
        }
        free
    }

    pub(super) fn pop(&mut self) -> Option<Cell> {
        self.owed_u = false;
        self.cells.pop()
    }

    /// Follows a drag to `cell`, and says whether the route grew or shrank.
    pub(super) fn slide(&mut self, cell: Cell) -> Ordering {
        let before = self.cells.len();
        for cell in straight_run(self.cells.last().copied().unwrap_or(cell), cell) {
            if self.cells.iter().rev().nth(1) == Some(&cell) {
                self.pop();
            } else if !self.push(cell) {
                break;
            }
        }
        self.cells.len().cmp(&before)
    }

    /// Typing names a letter and not a cell, so the whole path moves if only another route can take it.
    pub(super) fn type_letter(&mut self, letter: char, board: &Board) -> bool {
        let letter = letter.to_ascii_lowercase();
        if letter == 'u' && std::mem::take(&mut self.owed_u) {
            return true;
        }
        let face = if letter == 'q' { "qu".into() } else { letter.to_string() };
        if let Some(cell) = self.free().find(|&cell| board.face(cell) == face) {
            self.cells.push(cell);
        } else if let Some(cells) = board.trace(&(board.spell(&self.cells) + &face)) {
            self.cells = cells;
        } else {
            return false;
        }
        self.owed_u = letter == 'q';
        true
    }
}

/// The cells after `from`, up to `to`, if the two are in line. A quick pointer is not seen in every cell.
fn straight_run(from: Cell, to: Cell) -> Vec<Cell> {
    let (down, across) = ((from / SIDE).abs_diff(to / SIDE), (from % SIDE).abs_diff(to % SIDE));
    let steps = down.max(across);
    if to >= CELLS || steps < 2 || down != across && down.min(across) != 0 {
        return vec![to];
    }
    (1..=steps).map(|step| (from * (steps - step) + to * step) / steps).collect()
}
