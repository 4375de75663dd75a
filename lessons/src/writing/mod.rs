//! Letters, the keys that enter them, and how an attempt lines up with its word.
//!
//! A *letter* is what a reader sees as one, with its accents. A *unit* is what one key enters: a letter, or several
//! such as `sh`.

mod align;
pub mod board;
mod joining;
pub mod letters;
mod marking;

pub(crate) use align::{Aim, Edit, edits};
pub use board::{Board, Layout};
pub(crate) use joining::forms_before;
pub use joining::{Rule, joining_rules};
pub use marking::{LetterSequences, Mark, compare, is_correct, letter_sequences};
