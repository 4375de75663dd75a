//! A highlight that the child moves from target to target.

use web_time::Instant;

use crate::{Direction, Intent, Selection, TargetId, TargetMap};

#[derive(Debug, Default)]
pub(crate) struct Stepper {
    focus: Option<TargetId>,
    /// Stepping is in use, so each new screen starts with its first target lit.
    pub(crate) engaged: bool,
    moves: u32,
}

impl Stepper {
    pub(crate) fn lit(&self, map: &TargetMap) -> Option<TargetId> {
        self.focus.or_else(|| map.sequence().first().copied().filter(|_| self.engaged))
    }

    pub(crate) fn focus_on(&mut self, target: Option<TargetId>) {
        self.focus = target;
        self.moves = 0;
    }

    pub(crate) fn step(&mut self, direction: Direction, map: &TargetMap) {
        let from = self.lit(map);
        self.engaged = true;
        let Some(from) = from else { return };
        // Past the end of a row it goes on in scan order, so that left and right always move.
        let sequence = map.sequence();
        let along = |by: usize| {
            let place = sequence.iter().position(|&id| id == from)?;
            Some(sequence[(place + by) % sequence.len()])
        };
        let in_line = map.neighbour(from, direction).filter(|&next| {
            let (Some(from), Some(next)) = (map.bounds(from), map.bounds(next)) else { return false };
            next.y < from.bottom() && from.y < next.bottom()
        });
        let next = match direction {
            Direction::Right => in_line.or_else(|| along(1)),
            Direction::Left => in_line.or_else(|| along(sequence.len().saturating_sub(1))),
            Direction::Up | Direction::Down => map.neighbour(from, direction),
        };
        if next.is_some() {
            self.focus = next;
            self.moves += 1;
        }
    }

    /// With nothing lit, a press only lights the first target.
    pub(crate) fn select(&mut self, map: &TargetMap, at: Instant) -> Option<Intent> {
        let lit = self.lit(map);
        self.engaged = true;
        let selection = Selection { steps: self.moves + 1, ..Selection::immediate(at) };
        self.focus_on(lit);
        Some(Intent::Select { target: lit?, selection })
    }

    /// If the lit target has gone, the nearest one takes over.
    pub(crate) fn retarget(&mut self, old: &TargetMap, new: &TargetMap) {
        if let Some(gone) = self.focus.filter(|focus| !new.sequence().contains(focus)) {
            self.focus = old.bounds(gone).and_then(|bounds| new.nearest(bounds.centre()));
        }
    }
}
