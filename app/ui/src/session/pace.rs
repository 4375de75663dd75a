//! Lets the scan's interval follow a child's own presses, where their teacher allows it.

use devices::{ScanPacer, Selection, TargetId};
use uuid::Uuid;

use super::{Context, Session};
use crate::scene::Id;
use crate::settings::access;

#[derive(Default)]
pub(super) struct Pace {
    child: Option<Uuid>,
    pacer: ScanPacer,
    /// The selection being handled was not the right one.
    has_missed: bool,
}

impl<M: Send + 'static> Context<'_, M> {
    /// The choice being handled was a wrong one, so the press may have been late.
    pub fn note_miss(&mut self) {
        self.world.pace.has_missed = true;
    }
}

impl Session {
    /// Acts on a selection, and then learns from how it went.
    pub(super) fn select_and_pace(&mut self, target: Id, selection: Selection) {
        let (scan, targets) = (self.world.access.scan, self.controller.targets());
        let fewest_steps = targets.scan_steps(TargetId(target.0), scan.pattern);
        let own = self.world.player.map(|player| self.world.settings_of(player)).filter(access::adapts);
        // Under borrowed settings the presses may be another child's.
        let is_own_turn = self.world.lender() == self.world.player;
        let own = own.filter(|own| is_own_turn && access::of(own).scan == scan);
        let child = self.world.player;
        self.world.pace.has_missed = false;
        self.select(target, Some(selection.clone()));

        let (Some(own), Some(student)) = (own, child) else { return };
        let pace = &mut self.world.pace;
        if std::mem::replace(&mut pace.child, child) != child {
            pace.pacer = ScanPacer::default();
        }
        let went_round = fewest_steps.is_some_and(|fewest| selection.steps as usize > fewest);
        pace.pacer.note(&selection, &scan, pace.has_missed || went_round);
        let bounds = own.get(&access::FASTEST)..=own.get(&access::SLOWEST);
        if let Some(interval) = pace.pacer.propose(&scan, bounds) {
            self.save(self.world.adapting(student, access::INTERVAL.to(interval)).into());
        }
    }
}
