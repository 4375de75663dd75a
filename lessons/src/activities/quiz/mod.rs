//! Quotations: a quiz for one to four players.
//!
//! A [`Game`] draws [`Question`]s from a [`Bank`], takes [`Move`]s and the time, and gives [`Effect`]s.

mod asking;
mod bank;
mod detail;
mod draw;
mod entry;
mod game;
mod options;
mod pack;
mod play;
mod question;
mod scoring;
mod sheet;
#[cfg(test)]
mod tests;
mod top_ten;

pub use asking::{Answer, Asking, Line, Part};
pub use bank::Bank;
pub use detail::{ACTIVITY, Challenge, Detail, Judgement, results};
pub use draw::AskedQuestions;
pub use entry::{Entry, Slot};
pub use game::{Game, Saved};
pub use options::{Clock, Credit, Options, Source};
pub use pack::Pack;
pub use play::{Effect, Marked, Move, Player, Stage, Turn};
pub use question::{BLANK, Category, Fault, Kind, Level, Question, QuestionId};
pub use scoring::{BETS, BONUS_THRESHOLDS, QUESTIONS_PER_ROUND, ROUNDS, Terms};
pub use sheet::QuestionColumns;
pub use top_ten::{Score, TopTen};
