//! Where in the tree a scan has got to, and what it has cost so far.

use std::time::Duration;

use web_time::Instant;

use crate::access::timer::Timer;
use crate::{GroupId, Highlight, ScanNode, Selection, StepPress};

/// A group that has been entered.
#[derive(Clone, Copy, Debug)]
pub(super) struct LevelChoice {
    pub(super) index: usize,
    pub(super) waited: Duration,
    pub(super) press: Option<StepPress>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct ScanPosition {
    pub(super) entered: Vec<LevelChoice>,
    /// The lit item of the innermost group, or none while the scan waits for a press. One past the last backs out.
    pub(super) lit: Option<usize>,
    pub(super) passes: u32,
    pub(super) steps: u32,
    /// How long the item has been lit.
    pub(super) timer: Timer,
}

impl ScanPosition {
    fn level<'a>(&self, plan: &'a [ScanNode]) -> (Option<GroupId>, &'a [ScanNode]) {
        self.entered.iter().fold((None, plan), |(group, nodes), entry| match nodes.get(entry.index) {
            Some(ScanNode::Group(id, children)) => (Some(*id), children),
            _ => (group, nodes),
        })
    }

    pub(super) fn highlight(&self, plan: &[ScanNode]) -> Option<Highlight> {
        let (group, nodes) = self.level(plan);
        let Some(lit) = self.lit else { return group.map(Highlight::Group) };
        match nodes.get(lit) {
            Some(ScanNode::Target(id)) => Some(Highlight::Target(*id)),
            Some(ScanNode::Group(id, _)) => Some(Highlight::Group(*id)),
            None => group.map(Highlight::BackOut),
        }
    }

    pub(super) fn light(&mut self, index: Option<usize>) {
        self.lit = index;
        self.steps = self.steps.saturating_add(index.is_some().into());
        self.timer = Timer::default();
    }

    pub(super) fn begin_level(&mut self, lit: bool) {
        self.passes = 0;
        self.light(lit.then_some(0));
    }

    pub(super) fn advance(&mut self, plan: &[ScanNode]) {
        let (group, nodes) = self.level(plan);
        let count = nodes.len() + usize::from(group.is_some());
        let next = self.lit.map_or(0, |lit| lit + 1);
        if next >= count {
            self.passes = self.passes.saturating_add(1);
        }
        self.light(Some(if next < count { next } else { 0 }));
    }

    pub(super) fn selection(&self, last: LevelChoice, at: Instant) -> Selection {
        let levels = || self.entered.iter().chain([&last]);
        let waited = levels().map(|entry| entry.waited).sum();
        let presses = levels().filter_map(|entry| entry.press).collect();
        Selection { at, steps: self.steps, waited, presses }
    }
}
