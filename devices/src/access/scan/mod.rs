//! Scanning: the choices light up in turn, and a switch takes one.

pub(crate) mod plan;
mod position;

use std::time::Duration;

use web_time::Instant;

use self::position::{LevelChoice, ScanPosition};
use crate::filter::PressStage;
use crate::{
    Highlight, Intent, ScanMode, ScanNode, ScanSelect, ScanSettings, ScanStart, StepPress, TargetId,
};

/// With one switch the two do the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Move,
    Choose,
}

#[derive(Clone, Copy, Debug)]
struct HeldSwitch {
    switch: Switch,
    accepted: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Scanner {
    settings: ScanSettings,
    acceptance: Duration,
    plan: Vec<ScanNode>,
    position: ScanPosition,
    /// The step before this one and when it ended, for a press that was made or delivered late.
    previous: Option<(ScanPosition, Instant)>,
    held: Option<HeldSwitch>,
    suspended: bool,
}

impl Scanner {
    pub(crate) fn new(
        settings: ScanSettings,
        acceptance: Duration,
        order: &[ScanNode],
        now: Instant,
    ) -> Self {
        let mut scanner =
            Self { settings, acceptance, plan: plan::plan(order, settings.pattern), ..Self::default() };
        scanner.restart(now);
        scanner
    }

    pub(crate) fn set_order(&mut self, order: &[ScanNode], now: Instant) {
        let plan = plan::plan(order, self.settings.pattern);
        if plan != self.plan {
            self.plan = plan;
            self.restart(now);
        }
    }

    pub(crate) fn restart(&mut self, now: Instant) {
        let waits = match self.settings.mode {
            ScanMode::Auto => self.settings.start == ScanStart::Manual,
            ScanMode::StepDwell => true,
            ScanMode::TwoSwitch | ScanMode::Partner | ScanMode::Inverse => false,
        };
        self.position = ScanPosition::default();
        self.previous = None;
        self.held = None;
        self.position.begin_level(!waits);
        self.update_timer(now);
    }

    pub(crate) fn focus_on(&mut self, target: TargetId, now: Instant) {
        // Lighting a target in step-dwell would go on to select it with no press at all.
        if self.settings.mode == ScanMode::StepDwell {
            return;
        }
        let Some(mut path) = plan::path_to(&self.plan, &ScanNode::Target(target)) else { return };
        self.position = ScanPosition::default();
        self.previous = None;
        self.held = None;
        self.position.light(path.pop());
        let entry = |index| LevelChoice { index, waited: Duration::ZERO, press: None };
        self.position.entered = path.into_iter().map(entry).collect();
        self.update_timer(now);
    }

    pub(crate) fn suspend(&mut self, suspended: bool, now: Instant) {
        self.suspended = suspended;
        self.update_timer(now);
    }

    pub(crate) fn highlight(&self) -> Option<Highlight> {
        self.position.highlight(&self.plan)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.position.lit.is_none() && !self.plan.is_empty()
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.position.timer.reaches(self.step_length()).filter(|_| !self.settings.mode.is_untimed())
    }

    /// Call this with the deadline itself, so that lateness never adds up.
    pub(crate) fn expire(&mut self, due: Instant) -> Option<Intent> {
        self.previous = Some((self.position.clone(), due));
        if self.settings.mode == ScanMode::StepDwell {
            return self.choose(due);
        }
        self.position.advance(&self.plan);
        if self.settings.loops > 0 && self.position.passes >= self.settings.loops {
            // An inverse switch still held after all those passes is stuck, and letting go must choose nothing.
            self.held = None;
            if self.position.entered.pop().is_some() {
                self.position.begin_level(true);
            } else {
                self.position = ScanPosition::default();
            }
        }
        self.update_timer(due);
        None
    }

    /// `at` is when it happened, which may be a little before the last step was taken.
    pub(crate) fn switch(&mut self, switch: Switch, stage: PressStage, at: Instant) -> Option<Intent> {
        let is_held = self.held.is_some_and(|held| held.switch == switch);
        let acts_on_release =
            self.settings.select_on == ScanSelect::Release || self.settings.mode == ScanMode::Inverse;
        let mut chosen = None;
        match stage {
            // The newest press takes over, so that a hand resting on one switch does not block the other.
            PressStage::Began => {
                self.rewind_to(at);
                self.held = Some(HeldSwitch { switch, accepted: false });
            }
            _ if !is_held => {}
            PressStage::Accepted if acts_on_release => {
                self.held = Some(HeldSwitch { switch, accepted: true });
                if self.settings.mode == ScanMode::Inverse && self.is_waiting() {
                    self.position.begin_level(true);
                }
            }
            PressStage::Accepted | PressStage::Released => {
                if self.settings.mode == ScanMode::Inverse {
                    self.rewind_to(at);
                }
                self.held = None;
                chosen = self.act(switch, at);
            }
            PressStage::Abandoned => self.held = None,
        }
        self.update_timer(at);
        chosen
    }

    fn rewind_to(&mut self, at: Instant) {
        if let Some((position, _)) =
            self.previous.take().filter(|(_, ended)| at < *ended + self.settings.grace)
        {
            self.position = position;
        }
    }

    fn act(&mut self, switch: Switch, at: Instant) -> Option<Intent> {
        let moves_by_hand =
            matches!(self.settings.mode, ScanMode::TwoSwitch | ScanMode::Partner | ScanMode::StepDwell);
        if self.is_waiting() || (moves_by_hand && switch == Switch::Move) {
            self.position.advance(&self.plan);
            return None;
        }
        self.choose(at)
    }

    fn choose(&mut self, at: Instant) -> Option<Intent> {
        let entry = self.entry(self.position.lit?, at);
        let lights_first = self.settings.mode != ScanMode::StepDwell;
        self.previous = None;
        match self.highlight()? {
            Highlight::Target(target) => {
                let selection = self.position.selection(entry, at);
                self.restart(at);
                return Some(Intent::Select { target, selection });
            }
            Highlight::Group(_) => self.position.entered.push(entry),
            Highlight::BackOut(_) => {
                self.position.entered.pop();
            }
        }
        self.position.begin_level(lights_first);
        self.update_timer(at);
        None
    }

    /// What it cost to take the item at `index` of this level.
    fn entry(&self, index: usize, at: Instant) -> LevelChoice {
        let ScanSettings { mode, interval, first_delay, .. } = self.settings;
        let passed = index as u32;
        let after = self.position.timer.elapsed(at);
        let (waited, press) = match mode {
            ScanMode::Auto | ScanMode::Inverse => {
                let waited = interval * passed + first_delay * passed.min(1) + self.acceptance;
                (waited, Some(StepPress { after, of: self.step_length() }))
            }
            ScanMode::TwoSwitch | ScanMode::Partner => {
                (self.acceptance * (passed + 1), Some(StepPress { after, of: Duration::ZERO }))
            }
            ScanMode::StepDwell => (self.acceptance * (passed + 1) + interval, None),
        };
        LevelChoice { index, waited, press }
    }

    fn step_length(&self) -> Duration {
        let is_first = self.position.lit == Some(0) && self.settings.mode != ScanMode::StepDwell;
        self.settings.interval + if is_first { self.settings.first_delay } else { Duration::ZERO }
    }

    /// The highlight stands still under a press, so the press belongs to what was lit when it began.
    fn update_timer(&mut self, now: Instant) {
        let moving = match self.settings.mode {
            ScanMode::Inverse => self.held.is_some_and(|held| held.accepted),
            _ => self.held.is_none(),
        };
        let lit = self.position.lit.is_some() && !self.plan.is_empty();
        self.position.timer.run(moving && lit && !self.suspended, now);
    }
}
