//! Bringing in lists and rosters: the text or file, how it was understood, and what was left out.

mod intake;
mod lists;
mod review;
mod roster;
mod settling;

pub(super) use intake::Given;
pub(super) use lists::open as lists;
pub(super) use review::remarks;
pub(super) use roster::open as roster;
