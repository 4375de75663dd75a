//! The word being traced.

use super::board::free_cells;
use super::{Board, Cell};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    cells: Vec<Cell>,
    /// The Qu face was reached by typing Q, so a U typed next is already there.
    owed_u: bool,
}

impl Trail {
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
