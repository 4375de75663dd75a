//! What each of the first steps asks, and when a child moves to another.

use ui::settings::access::FirstStep;

pub(super) const TURNS: usize = 8;
/// A child who always takes the first of two boxes is right four times, since the turns are balanced.
const TO_MOVE_ON: usize = 7;
const TO_MOVE_BACK: usize = 2;

const LADDER: [FirstStep; 6] =
    [FirstStep::Press, FirstStep::Wait, FirstStep::Two, FirstStep::Line, FirstStep::Rows, FirstStep::Off];

/// How many boxes there are across, and down.
pub(super) fn boxes(step: FirstStep) -> (usize, usize) {
    match step {
        FirstStep::Two => (2, 1),
        FirstStep::Line => (4, 1),
        FirstStep::Rows => (3, 3),
        _ => (1, 1),
    }
}

/// The step after a round in which `right` turns were right first time. None goes back to pressing alone.
pub(super) fn after(step: FirstStep, right: usize) -> FirstStep {
    let place = LADDER.iter().position(|other| *other == step).unwrap_or_default();
    match right {
        TO_MOVE_ON.. => LADDER[(place + 1).min(LADDER.len() - 1)],
        ..=TO_MOVE_BACK if place > 1 => LADDER[place - 1],
        _ => step,
    }
}
