//! Spelling: a child copies, remembers, unscrambles or hears each word of a list, and spells it.

mod board;
mod detail;
pub mod letters;
mod marking;

pub use board::{Board, Layout};
pub use detail::{ACTIVITY, Detail, Help, Mode, Turn};
pub use marking::{LetterSequences, Mark, compare, is_correct, letter_sequences};
