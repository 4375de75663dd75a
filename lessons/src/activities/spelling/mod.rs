//! Spelling: a child copies, remembers, unscrambles or hears each word of a list, and spells it.
//!
//! A [`Lesson`] says what to teach. A [`Sitting`] begun from it takes [`Move`]s and gives [`Effect`]s, and
//! its [`View`] is all that a screen may show.

mod lesson;
mod options;

mod sitting;
#[cfg(test)]
mod tests;

pub use lesson::Lesson;
pub use options::{Case, Options, Plan};

pub use sitting::{Effect, Finished, Move, Nudge, PassSummary, Prompt, Saved, Sitting, View, WordResult};
