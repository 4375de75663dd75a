//! The rules of each activity, as state machines that take moves and time and give effects.

pub mod alphabet;
pub mod grid;
pub mod quiz;
pub mod riddles;
pub mod spelling;
pub mod teach;
