//! Keeps computers and browsers in step through a folder that is not trusted. `docs/sharing.md` gives the design.
//!
//! The folder is a [`Folder`], and what a computer holds is a [`Holding`], so neither a disk nor a server is named here.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

mod batch;
mod code;
mod doors;
mod entering;
mod folder;
mod holding;
pub mod homework;
mod issuing;
mod keys;
pub mod parcels;
mod progress;
mod receive;
mod refusal;
mod ring;
mod round;
pub mod sealing;
mod send;

pub use batch::Batch;
pub use code::check_code;
pub use doors::{has_a_class, open_with};
pub use entering::{Tie, enter};
pub use folder::{Folder, Kind, Look, Name};
pub use holding::{Holding, Link, Mark, Tail};
pub use keys::Keys;
pub use progress::Progress;
pub use refusal::Refusal;
pub use ring::{Bearer, Pass};
pub use round::Round;

/// What the folder is called, in the place that a school has chosen.
pub const FOLDER_NAME: &str = "Wordwren sealed class";
/// Few enough that a save waiting behind them is not held up noticeably.
pub const BATCH_RECORDS: usize = 256;
