//! Word grid: trace words through a board of sixteen dice, against the computer.

mod board;
mod computer;
mod deal;
mod dice;
mod fame;
mod game;
mod lexicon;
mod moves;
mod record;
mod route;
mod solver;
#[cfg(test)]
mod tests;

pub use board::{Board, BoardError, CELLS, Cell, SIDE, Turn};
pub use computer::Level;
pub use deal::{Deal, NoGoodBoard, deal};
pub use dice::{Dice, DiceError};
pub use fame::{Fame, HallOfFame, InitialsError, check_initials};
pub use game::{Game, Hint, Phase, ROUNDS, Rules, Saved};
pub use lexicon::Lexicon;
pub use moves::{Effect, Move, Refusal};
pub use record::{ACTIVITY, Detail, Played, Verdict, rounds};
pub use route::Route;
pub use solver::Solver;

pub const SHORTEST_WORD: usize = 3;

/// A word scores its length less two. Qu is two letters.
pub fn points(word: &str) -> u32 {
    word.len().saturating_sub(2) as u32
}
