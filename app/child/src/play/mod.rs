//! The activities' screens.

pub mod alphabet;
pub(crate) mod animation;
mod board;
pub mod grid;
pub mod quiz;
mod rest;
pub mod spelling;
pub(crate) mod things;
