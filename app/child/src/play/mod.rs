//! The activities' screens.

pub mod alphabet;
mod animation;
mod board;
pub mod grid;
pub mod quiz;
mod rest;
pub mod spelling;
pub(crate) mod things;

pub(crate) use animation::Animation;
