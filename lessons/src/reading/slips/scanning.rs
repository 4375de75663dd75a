//! Slips of a child who scans.

use super::{BOUNCE_WITHIN, Finding, SlipKind, WrongPick};
use crate::median::median;
use crate::task::{CAPITAL, DELETE, DONE};
use crate::writing::Board;
use crate::{Attempt, Pick, ScanPress};

/// A press in this first share of a step may have been meant for the step before. A well-fitted
/// scan has the child pressing about two thirds of the way through.
const LATE_WITHIN: f32 = 0.5;
/// A press in this last share of a step may have been meant for the next.
const EARLY_WITHIN: f32 = 0.35;
/// A bounce also takes less than this share of the child's usual time to press.
const BOUNCE_SHARE: f32 = 0.75;

/// A row, and a place along it. A linear scan has one long row.
type Place = (usize, usize);

/// One wrong pick, placed in the scan.
struct Miss<'a> {
    pick: &'a Pick,
    picked: Place,
    wanted: Place,
    row_length: usize,
    by_rows: bool,
}

pub(super) fn find(attempt: &Attempt, board: &Board, wrong: &WrongPick) -> Option<Finding> {
    let pick = &attempt.picks[wrong.index];
    let by_rows = attempt.setup.scan_pattern != "linear";
    let mut rows: Vec<Vec<&str>> = board.rows().map(Iterator::collect).collect();
    let has_capital = attempt.spelling().is_some_and(|detail| detail.capitals);
    rows.push(if has_capital { vec![DONE, CAPITAL, DELETE] } else { vec![DONE, DELETE] });
    if !by_rows {
        rows = vec![rows.concat()];
    }
    let place = |key| {
        rows.iter()
            .enumerate()
            .find_map(|(row, keys)| Some((row, keys.iter().position(|&other| other == key)?)))
    };
    let (picked, wanted) = (place(pick.key.as_str())?, place(wrong.wanted.unwrap_or(DONE))?);
    let miss = Miss { pick, picked, wanted, row_length: rows[picked.0].len(), by_rows };

    let gap = pick.at - wrong.index.checked_sub(1).map_or(0.0, |before| attempt.picks[before].at);
    if picked == (0, 0) && gap < BOUNCE_WITHIN {
        return Some(Finding::extra_press(gap));
    }
    let usual = median(attempt.picks.iter().flat_map(|pick| &pick.presses).map(|press| press.after));
    if let Some(bounce) = usual.and_then(|usual| miss.bounce(usual)) {
        return Some(bounce);
    }
    if pick.presses.iter().any(|press| press.of > 0.0) {
        return miss.at_boundary();
    }
    (miss.is_one_step_out() && !wrong.is_likely_spelling(&pick.key)).then_some(Finding::NEIGHBOUR)
}

impl Miss<'_> {
    fn key_press(&self) -> Option<ScanPress> {
        self.pick.presses.last().copied()
    }

    fn row_press(&self) -> Option<ScanPress> {
        self.pick.presses.iter().rev().nth(1).copied()
    }

    /// The first key of a row, taken after the scan had gone past the way out of that row and come round.
    fn overshot_way_out(&self) -> bool {
        let straight_there = self.picked.0 + 2;
        self.by_rows && self.picked.1 == 0 && self.pick.steps as usize > straight_there + self.row_length
    }

    /// A second press takes whatever is lit first: the first key of the wanted row, or the first row.
    fn bounce(&self, usual: f32) -> Option<Finding> {
        let press = match self.picked {
            (row, 0) if self.by_rows && row == self.wanted.0 => self.key_press()?,
            (0, _) if self.wanted.0 != 0 => self.row_press()?,
            _ => return None,
        };
        (press.after < BOUNCE_WITHIN.min(usual * BOUNCE_SHARE))
            .then_some(Finding::instead(SlipKind::Bounce, press.after))
    }

    /// Every press that missed its step must have fallen just beside it, on the side where it was.
    fn at_boundary(&self) -> Option<Finding> {
        let key_press = self.key_press()?;
        if self.picked.0 == self.wanted.0 {
            return beside(self.picked.1, self.wanted.1, key_press);
        }
        if self.overshot_way_out() {
            return beside(1, 0, key_press);
        }
        // In a wrong row a child goes on to the usual place, or makes for the way out at its end.
        let aims = [self.wanted.1, self.row_length];
        let key_fits = aims
            .into_iter()
            .any(|aim| aim == self.picked.1 || beside(self.picked.1, aim, key_press).is_some());
        beside(self.picked.0, self.wanted.0, self.row_press()?).filter(|_| key_fits)
    }

    fn is_one_step_out(&self) -> bool {
        let steps_out = self.picked.0.abs_diff(self.wanted.0) + self.picked.1.abs_diff(self.wanted.1);
        steps_out == 1 || (self.picked.0 != self.wanted.0 && self.overshot_way_out())
    }
}

pub(super) fn beside(picked: usize, wanted: usize, ScanPress { after, of }: ScanPress) -> Option<Finding> {
    if picked == wanted + 1 && after <= of * LATE_WITHIN {
        Some(Finding::instead(SlipKind::Late, after))
    } else if picked + 1 == wanted && of - after <= of * EARLY_WITHIN {
        Some(Finding::instead(SlipKind::Early, (of - after).max(0.0)))
    } else {
        None
    }
}
