//! One attempt, read closely: which wrong picks were the hand's, and what it scores.

mod explain;
mod meant;
mod patterns;
pub(crate) mod slips;
mod tally;

pub use explain::Reading;
pub use patterns::Pattern;
pub(crate) use patterns::are_often_confused;
pub use slips::{Overruled, Slip, SlipKind};
pub(crate) use tally::SURE;
pub use tally::{Score, Tally, Time};
