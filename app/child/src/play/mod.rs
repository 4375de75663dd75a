//! The activities' screens.

pub mod alphabet;
pub(crate) mod animation;
mod board;
pub mod games;
pub mod grid;
pub mod lands;
pub mod quiz;
mod rest;
mod riddles;
pub mod spelling;
pub(crate) mod things;
