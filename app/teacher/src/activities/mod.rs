//! The teacher's side of each activity: its chapter of the reports, its made-up play, and its upkeep.

mod alphabet;
pub mod grid;
pub mod quiz;
pub mod spelling;

use crate::report::Chapter;
use crate::sample::Play;

pub(crate) static CHAPTERS: &[&Chapter] =
    &[&spelling::report::CHAPTER, &alphabet::report::CHAPTER, &grid::report::CHAPTER, &quiz::report::CHAPTER];

pub(crate) static PLAYS: &[Play] = &[
    Play::Daily(spelling::sample::learner),
    Play::Game(alphabet::sample::play),
    Play::Game(grid::sample::play),
    Play::Game(quiz::sample::play),
];
