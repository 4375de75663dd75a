//! Teaching: a short sitting of choices that leads up to spelling whole words.
//!
//! A [`Lesson`] and a child's [`Trail`](crate::path::Trail) make a plan: a placement, a unit of the path, or a teacher's
//! list. A [`Sitting`] follows it, taking [`Move`]s and giving [`Effect`]s, and its [`View`] is what a screen shows.

mod counting;
mod lesson;
mod plan;
mod question;
mod sitting;
mod step;
#[cfg(test)]
mod tests;
mod view;

pub use lesson::Lesson;
pub use question::{Choice, NOTHING};
pub use sitting::{Effect, Ending, Move, News, Round, STEPS_OF_A_GAME, Saved, Sitting};
pub use step::Topic;
pub use view::{Cell, CellKind, Choosing, Hint, Meeting, Sentence, Spelling, View, Worked, cells};
