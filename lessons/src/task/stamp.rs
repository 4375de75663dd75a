//! What an answer in a test adds to its [`Detail`](super::Detail).

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// Which test an attempt belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    /// The day that it was set for.
    pub day: Date,
    /// How many times it had been reopened.
    pub round: u32,
    pub words: usize,
}
