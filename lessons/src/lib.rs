//! What Wordwren teaches. Everything here is pure: time, chance and file contents are passed in.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

pub mod activities;
mod attempt;
pub mod bundled;
pub mod diagnosis;
pub mod dictionary;
pub mod editing;
pub mod library;
mod list;
pub mod matching;
mod median;
pub mod path;
pub mod progress;
pub mod reading;
pub mod review;
pub mod sounds;
mod stopwatch;
pub mod task;
mod word;
pub mod writing;

pub use attempt::{AnyDetail, Attempt, Pick, ScanPress, Setup, UnknownFields};
pub use list::{ListId, WordList, free_name, name_order};
pub use stopwatch::Stopwatch;
pub use word::{MediaId, Picture, Variety, Word, WordProblem, one_line, spelling};

/// The random source of every activity. A seed gives the same game on every platform.
pub type Chance = rand_pcg::Pcg64Mcg;
