//! The activities' screens.

pub(crate) mod alphabet;
mod animation;
mod board;
pub(crate) mod grid;
pub(crate) mod quiz;
mod rest;
pub(crate) mod spelling;
pub(super) mod things;

pub(super) use animation::Animation;
