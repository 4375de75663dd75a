//! Tells a wrong pick that may be the hand's from one that is the speller's.

use serde::Serialize;

use super::patterns::are_often_confused;
use crate::activities::spelling::{Board, Layout};
use crate::{Attempt, Pick, ScanPress};

/// A press in this first share of a step may have been meant for the step before. A well-fitted
/// scan has the child pressing about two thirds of the way through.
const LATE_WITHIN: f32 = 0.45;
/// A press in this last share of a step may have been meant for the next.
const EARLY_WITHIN: f32 = 0.25;
/// Seconds in which a second press is too quick to have been a fresh decision.
const BOUNCE_WITHIN: f32 = 0.5;
/// A repeated key must also be this many times quicker than the word's other picks, since a fluent
/// typist doubles letters quickly on purpose.
const BOUNCE_QUICKER: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SlipKind {
    /// The press fell just after the wanted key or row went dark.
    Late,
    /// The press fell just before it lit up.
    Early,
    Bounce,
    Neighbour,
}

impl SlipKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Late => "late",
            Self::Early => "early",
            Self::Bounce => "bounce",
            Self::Neighbour => "neighbour",
        }
    }
}

/// A possible access slip. It is a flag for a teacher to judge, and never changes the raw score.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Slip {
    /// Its place in [`Attempt::picks`].
    pub pick: usize,
    pub picked: String,
    /// Empty where the pick was simply one too many.
    pub wanted: String,
    pub kind: SlipKind,
    /// How late or early the press was, or how soon the bounce came. Zero for a neighbour.
    pub seconds: f32,
    /// The teacher says that it was a spelling error after all.
    pub overruled: bool,
}

/// A wrong pick, and what is known of the letters that should have come.
pub(super) struct WrongPick<'a> {
    pub(super) index: usize,
    pub(super) wanted: Option<&'a str>,
    /// The letter after that. Picking it looks just like leaving one out.
    pub(super) following: Option<&'a str>,
}

pub(super) fn slip(attempt: &Attempt, board: &Board, wrong: &WrongPick) -> Option<Slip> {
    let pick = attempt.picks.get(wrong.index)?;
    let flag = |(kind, seconds), wanted: &str| Slip {
        pick: wrong.index,
        picked: pick.key.clone(),
        wanted: wanted.to_owned(),
        kind,
        seconds,
        overruled: false,
    };
    if let Some(seconds) = stray_bounce(attempt, board, wrong.index) {
        return Some(flag((SlipKind::Bounce, seconds), ""));
    }
    let wanted = wrong.wanted?;
    let scanned = attempt.access == "scan" && !pick.typed;
    let steps_past = || steps_past(board, &pick.key, wanted, attempt.setup.scan_pattern != "linear");
    if scanned && let Some(seconds) = bounce_within_row(pick, board, wanted) {
        return Some(flag((SlipKind::Bounce, seconds), wanted));
    }
    if scanned && !pick.presses.is_empty() {
        return Some(flag(at_boundary(pick, steps_past()?)?, wanted));
    }
    // With no timing to go by, a likely spelling error is taken to be one.
    if are_often_confused(wanted, &pick.key) || wrong.following == Some(&pick.key) {
        return None;
    }
    let is_neighbour = if pick.typed {
        touch_on_keyboard(&pick.key, wanted)
    } else if scanned {
        matches!(steps_past()?, [0, 1 | -1] | [1 | -1, 0])
    } else {
        touch_on_board(board, &pick.key, wanted)
    };
    is_neighbour.then(|| flag((SlipKind::Neighbour, 0.0), wanted))
}

/// A second press that makes a pick of its own: the same key again, or the first key of a scan.
fn stray_bounce(attempt: &Attempt, board: &Board, index: usize) -> Option<f32> {
    let (before, pick) = (attempt.picks.get(index.checked_sub(1)?)?, attempt.picks.get(index)?);
    let gap = pick.at - before.at;
    if gap >= BOUNCE_WITHIN {
        return None;
    }
    if attempt.access == "scan" && !pick.typed {
        return (board.position(&pick.key) == Some((0, 0))).then_some(gap);
    }
    let mut gaps: Vec<f32> = attempt.picks.windows(2).map(|pair| pair[1].at - pair[0].at).collect();
    gaps.sort_by(f32::total_cmp);
    (pick.key == before.key && gap * BOUNCE_QUICKER < gaps[gaps.len() / 2]).then_some(gap)
}

/// The right row was chosen, and a second press took its first key.
fn bounce_within_row(pick: &Pick, board: &Board, wanted: &str) -> Option<f32> {
    let [.., _, press] = pick.presses[..] else { return None };
    let ((row, column), (wanted_row, _)) = (board.position(&pick.key)?, board.position(wanted)?);
    let too_quick = press.after < BOUNCE_WITHIN.min(press.of * LATE_WITHIN);
    (row == wanted_row && column == 0 && too_quick).then_some(press.after)
}

/// Every press that missed its step must have fallen just beside it, on the side where it was.
fn at_boundary(pick: &Pick, steps_past: [isize; 2]) -> Option<(SlipKind, f32)> {
    let mut found = None;
    for (level, past) in steps_past.into_iter().rev().enumerate().filter(|&(_, past)| past != 0) {
        let &ScanPress { after, of } = pick.presses.iter().rev().nth(level)?;
        found = Some(match past {
            1 if after <= of * LATE_WITHIN => (SlipKind::Late, after),
            -1 if of - after <= of * EARLY_WITHIN => (SlipKind::Early, (of - after).max(0.0)),
            _ => return None,
        });
    }
    found
}

/// How many steps past the wanted key a pick was: among the rows, and then along its row. A child
/// who has not noticed a wrong row goes on to the usual place in it.
fn steps_past(board: &Board, picked: &str, wanted: &str, by_rows: bool) -> Option<[isize; 2]> {
    let place = |key| match by_rows {
        true => board.position(key),
        false => Some((0, board.rows().flatten().position(|other| other == key)?)),
    };
    let ((row, column), (wanted_row, wanted_column)) = (place(picked)?, place(wanted)?);
    Some([row as isize - wanted_row as isize, column as isize - wanted_column as isize])
}

/// Side by side or one over the other, on a board whose rows are centred.
fn touch_on_board(board: &Board, picked: &str, wanted: &str) -> bool {
    let place = |key| {
        let (row, column) = board.position(key)?;
        Some((row, column as f32 - board.rows().nth(row)?.count() as f32 / 2.0))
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
