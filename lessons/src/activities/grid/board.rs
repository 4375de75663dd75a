//! Sixteen letters, and which touch which.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub const SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;

/// Counted along each row from the top left, on the board as it was dealt.
pub type Cell = usize;

/// For each cell, a bit for every cell that touches it.
pub(super) const NEIGHBOURS: [u16; CELLS] = {
    let mut masks = [0; CELLS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let (a, b) = (pair / CELLS, pair % CELLS);
        if a != b && (a / SIDE).abs_diff(b / SIDE) <= 1 && (a % SIDE).abs_diff(b % SIDE) <= 1 {
            masks[a] |= 1 << b;
        }
        pair += 1;
    }
    masks
};

/// The cells that may follow `path`: any at first, and then the unused ones that touch its end.
pub(super) fn free_cells(path: &[Cell]) -> impl Iterator<Item = Cell> + use<> {
    let near = path.last().map_or(u16::MAX, |&last| NEIGHBOURS[last]);
    let free = path.iter().fold(near, |free, cell| free & !(1 << cell));
    (0..CELLS).filter(move |cell| free >> cell & 1 == 1)
}

/// The faces that spell a word, with `q` for Qu. `None` if no board could spell it.
pub(super) fn faces_of(word: &str) -> Option<Vec<u8>> {
    let mut faces = Vec::with_capacity(word.len());
    let mut letters = word.bytes();
    while let Some(letter) = letters.next() {
        if !letter.is_ascii_lowercase() || letter == b'q' && letters.next() != Some(b'u') {
            return None;
        }
        faces.push(letter);
    }
    (faces.len() <= CELLS).then_some(faces)
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("a board is 16 letters, with q for Qu, but this has {0}")]
    Length(usize),
    #[error("a board takes only the letters a to z, but this has {0:?}")]
    NotALetter(char),
}

/// Written as sixteen letters, row by row, with `q` for Qu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board(pub(super) [u8; CELLS]);

impl Board {
    /// What a cell spells, in lower case.
    pub fn face(&self, cell: Cell) -> &'static str {
        let index = usize::from(self.0[cell] - b'a');
        if self.0[cell] == b'q' { "qu" } else { &"abcdefghijklmnopqrstuvwxyz"[index..=index] }
    }

    pub fn spell(&self, path: &[Cell]) -> String {
        path.iter().map(|&cell| self.face(cell)).collect()
    }

    /// A path that spells the word, if there is one.
    pub fn trace(&self, word: &str) -> Option<Vec<Cell>> {
        let mut path = Vec::new();
        self.extend(&mut path, &faces_of(word)?).then_some(path)
    }

    fn extend(&self, path: &mut Vec<Cell>, faces: &[u8]) -> bool {
        let Some((face, rest)) = faces.split_first() else { return true };
        for cell in free_cells(path).filter(|&cell| self.0[cell] == *face) {
            path.push(cell);
            if self.extend(path, rest) {
                return true;
            }
            path.pop();
        }
        false
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if let Some(other) = text.chars().find(|c| !c.is_ascii_alphabetic()) {
            return Err(BoardError::NotALetter(other));
        }
        let letters = text.to_ascii_lowercase().into_bytes();
        letters.try_into().map(Self).map_err(|_| BoardError::Length(text.len()))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

/// How far the board has been turned. Only the view changes, so paths are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn(u8);

impl Turn {
    pub fn right(self) -> Self {
        Self((self.0 + 1) % 4)
    }

    pub fn left(self) -> Self {
        Self((self.0 + 3) % 4)
    }

    /// The cell now seen at this place.
    pub fn cell_at(self, row: usize, column: usize) -> Cell {
        let (row, column) = (0..self.0).fold((row, column), |(row, column), _| (SIDE - 1 - column, row));
        row * SIDE + column
    }

    /// The row and column at which a cell is now seen.
    pub fn place_of(self, cell: Cell) -> (usize, usize) {
        (0..self.0).fold((cell / SIDE, cell % SIDE), |(row, column), _| (column, SIDE - 1 - row))
    }
}
