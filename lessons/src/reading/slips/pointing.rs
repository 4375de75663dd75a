//! Slips of a child who points, steps or types.

use super::{BOUNCE_WITHIN, Finding, WrongPick};
use crate::Attempt;
use crate::median::median;
use crate::task::DELETE;
use crate::writing::{Board, Layout};

/// A repeated key must be this many times quicker than the word's other picks, since a fluent
/// typist doubles letters quickly on purpose.
const BOUNCE_QUICKER: f32 = 3.0;

pub(super) fn find(attempt: &Attempt, board: &Board, wrong: &WrongPick) -> Option<Finding> {
    if let Some(gap) = bounce(attempt, wrong.index) {
        return Some(Finding::extra_press(gap));
    }
    let pick = &attempt.picks[wrong.index];
    let Some(wanted) = wrong.wanted else {
        // Delete is the key next to Done.
        return (pick.key == DELETE && !pick.typed).then_some(Finding::NEIGHBOUR);
    };
    let touches = if pick.typed {
        touch_on_keyboard(&pick.key, wanted)
    } else {
        touch_on_board(board, &pick.key, wanted)
    };
    (touches && !wrong.is_likely_spelling(&pick.key)).then_some(Finding::NEIGHBOUR)
}

fn bounce(attempt: &Attempt, index: usize) -> Option<f32> {
    let (before, pick) = (&attempt.picks[index.checked_sub(1)?], &attempt.picks[index]);
    let gap = pick.at - before.at;
    let usual = median(attempt.picks.windows(2).map(|pair| pair[1].at - pair[0].at))?;
    (pick.key == before.key && gap < BOUNCE_WITHIN && gap * BOUNCE_QUICKER < usual).then_some(gap)
}

/// Side by side, or one over the other. Rows start at the left, but for QWERTY's, which are centred.
fn touch_on_board(board: &Board, picked: &str, wanted: &str) -> bool {
    let is_centred = board.position("q") == Some((0, 0));
    let place = |key| {
        let (row, column) = board.position(key)?;
        let middle = if is_centred { board.rows().nth(row)?.count() as f32 / 2.0 } else { 0.0 };
        Some((row, column as f32 - middle))
    };
    touch(place(picked), place(wanted))
}

fn touch_on_keyboard(picked: &str, wanted: &str) -> bool {
    const STAGGER: [f32; 3] = [0.0, 0.25, 0.75];
    let keyboard = Board::new(Layout::Qwerty);
    let place = |key| {
        let (row, column) = keyboard.position(key)?;
        Some((row, column as f32 + STAGGER.get(row)?))
    };
    touch(place(picked), place(wanted))
}

/// Each place is a row, and a distance along it in key widths.
fn touch(one: Option<(usize, f32)>, other: Option<(usize, f32)>) -> bool {
    one.zip(other).is_some_and(|((row, along), (other_row, other_along))| match row.abs_diff(other_row) {
        0 => (along - other_along).abs() <= 1.0,
        1 => (along - other_along).abs() < 1.0,
        _ => false,
    })
}
