//! Spelling: a child copies, remembers, unscrambles or hears each word of a list, and spells it.
//!
//! A [`Lesson`] says what to teach. A [`Sitting`] begun from it takes [`Move`]s and gives [`Effect`]s, and
//! its [`View`] is all that a screen may show.

mod board;
mod detail;
mod lesson;
pub mod letters;
mod marking;
mod options;
mod rewards;
mod scramble;
mod sitting;
#[cfg(test)]
mod tests;

pub use board::{Board, Layout};
pub use detail::{ACTIVITY, Detail, Help, Mode, Turn};
pub use lesson::Lesson;
pub use marking::{LetterSequences, Mark, compare, is_correct, letter_sequences};
pub use options::{Case, Options, Plan};
pub use rewards::{STICKERS, Sticker, sticker_for};
pub use sitting::{Effect, Finished, Move, Outcome, Prompt, Saved, Sitting, Summary, View};

/// The [`Pick::key`](crate::Pick::key) of Delete.
pub const DELETE: &str = "delete";
/// The [`Pick::key`](crate::Pick::key) of Done.
pub const DONE: &str = "done";
