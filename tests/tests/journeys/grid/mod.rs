//! Word grid.

mod game;
mod solve;
mod teacher;
mod tracing;

use lessons::activities::grid::{Detail, rounds};
use wordwren_tests::grid_game::BOARD;
use wordwren_tests::journey::Journey;

fn playing(settings: &[(&str, &str)]) -> Journey {
    let mut journey = Journey::with_class();
    settings.iter().for_each(|(key, value)| journey.set("Otter", key, value));
    journey.play_grid(BOARD, 1);
    journey
}

fn last_round(journey: &mut Journey) -> Detail {
    rounds(&journey.attempts("Otter")).pop().expect("a round was recorded").1.clone()
}

/// Leaves the round, and gives the words that were recorded.
fn words_entered(journey: &mut Journey) -> Vec<String> {
    journey.click("Back");
    last_round(journey).words.into_iter().map(|played| played.word).collect()
}
