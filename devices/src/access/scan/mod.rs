//! Scanning: the choices light up in turn, and a switch takes one.

mod place;
pub(crate) mod plan;

use std::time::{Duration, Instant};

use self::place::{Entry, Place};
use crate::filter::Stage;
use crate::{
    Highlight, ScanMode, ScanNode, ScanSelect, ScanSettings, ScanStart, Selection, StepPress, TargetId,
};

type Chosen = Option<(TargetId, Selection)>;

/// With one switch the two do the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Move,
    Choose,
}

#[derive(Clone, Copy, Debug)]
struct Held {
    switch: Switch,
    accepted: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Scanner {
    settings: ScanSettings,
    acceptance: Duration,
    plan: Vec<ScanNode>,
    place: Place,
    /// The step before this one and when it ended, for a press that was made or delivered late.
    previous: Option<(Place, Instant)>,
    held: Option<Held>,
    suspended: bool,
    /// How long after a step ends a press still counts for it.
    pub(crate) grace: Duration,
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
            ScanMode::TwoSwitch | ScanMode::Inverse => false,
        };
        (self.place, self.previous, self.held) = (Place::default(), None, None);
        self.place.begin_level(!waits);
        self.set_watch(now);
    }

    pub(crate) fn focus_on(&mut self, target: TargetId, now: Instant) {
        // Lighting a target in step-dwell would go on to select it with no press at all.
        if self.settings.mode == ScanMode::StepDwell {
            return;
        }
        let Some(mut path) = plan::path_to(&self.plan, &ScanNode::Target(target)) else { return };
        (self.place, self.previous, self.held) = (Place::default(), None, None);
        self.place.light(path.pop());
        let entry = |index| Entry { index, waited: Duration::ZERO, press: None };
        self.place.entered = path.into_iter().map(entry).collect();
        self.set_watch(now);
    }

    pub(crate) fn suspend(&mut self, suspended: bool, now: Instant) {
        self.suspended = suspended;
        self.set_watch(now);
    }

    pub(crate) fn highlight(&self) -> Option<Highlight> {
        self.place.highlight(&self.plan)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.place.lit.is_none() && !self.plan.is_empty()
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.place.watch.reaches(self.step_length()).filter(|_| self.settings.mode != ScanMode::TwoSwitch)
    }

    /// Call this with the deadline itself, so that lateness never adds up.
    pub(crate) fn expire(&mut self, due: Instant) -> Chosen {
        self.previous = Some((self.place.clone(), due));
        if self.settings.mode == ScanMode::StepDwell {
            return self.choose(due);
        }
        self.place.advance(&self.plan);
        if self.settings.loops > 0 && self.place.passes >= self.settings.loops {
            // An inverse switch still held after all those passes is stuck, and letting go must choose nothing.
            self.held = None;
            if self.place.entered.pop().is_some() {
                self.place.begin_level(true);
            } else {
                self.place = Place::default();
            }
        }
        self.set_watch(due);
        None
    }

    /// `at` is when it happened, which may be a little before the last step was taken.
    pub(crate) fn switch(&mut self, switch: Switch, stage: Stage, at: Instant) -> Chosen {
        let is_held = self.held.is_some_and(|held| held.switch == switch);
        let acts_on_release =
            self.settings.select_on == ScanSelect::Release || self.settings.mode == ScanMode::Inverse;
        let mut chosen = None;
        match stage {
            // The newest press takes over, so that a hand resting on one switch does not block the other.
            Stage::Began => {
                self.rewind_to(at);
                self.held = Some(Held { switch, accepted: false });
            }
            _ if !is_held => {}
            Stage::Accepted if acts_on_release => {
                self.held = Some(Held { switch, accepted: true });
                if self.settings.mode == ScanMode::Inverse && self.is_waiting() {
                    self.place.begin_level(true);
                }
            }
            Stage::Accepted | Stage::Released => {
                if self.settings.mode == ScanMode::Inverse {
                    self.rewind_to(at);
                }
                self.held = None;
                chosen = self.act(switch, at);
            }
            Stage::Abandoned => self.held = None,
        }
        self.set_watch(at);
        chosen
    }

    fn rewind_to(&mut self, at: Instant) {
        if let Some((place, _)) = self.previous.take().filter(|(_, ended)| at < *ended + self.grace) {
            self.place = place;
        }
    }

    fn act(&mut self, switch: Switch, at: Instant) -> Chosen {
        let moves_by_hand = matches!(self.settings.mode, ScanMode::TwoSwitch | ScanMode::StepDwell);
        if self.is_waiting() || (moves_by_hand && switch == Switch::Move) {
            self.place.advance(&self.plan);
            return None;
        }
        self.choose(at)
    }

    fn choose(&mut self, at: Instant) -> Chosen {
        let entry = self.entry(self.place.lit?, at);
        let lights_first = self.settings.mode != ScanMode::StepDwell;
        self.previous = None;
        match self.highlight()? {
            Highlight::Target(target) => {
                let chosen = self.place.selection(target, entry, at);
                self.restart(at);
                return Some(chosen);
            }
            Highlight::Group(_) => self.place.entered.push(entry),
            Highlight::BackOut(_) => {
                self.place.entered.pop();
            }
        }
        self.place.begin_level(lights_first);
        self.set_watch(at);
        None
    }

    /// What it cost to take the item at `index` of this level.
    fn entry(&self, index: usize, at: Instant) -> Entry {
        let ScanSettings { mode, interval, first_delay, .. } = self.settings;
        let passed = index as u32;
        let after = self.place.watch.elapsed(at);
        let (waited, press) = match mode {
            ScanMode::Auto | ScanMode::Inverse => {
                let waited = interval * passed + first_delay * passed.min(1) + self.acceptance;
                (waited, Some(StepPress { after, of: self.step_length() }))
            }
            ScanMode::TwoSwitch => {
                (self.acceptance * (passed + 1), Some(StepPress { after, of: Duration::ZERO }))
            }
            ScanMode::StepDwell => (self.acceptance * (passed + 1) + interval, None),
        };
        Entry { index, waited, press }
    }

    fn step_length(&self) -> Duration {
        let is_first = self.place.lit == Some(0) && self.settings.mode != ScanMode::StepDwell;
        self.settings.interval + if is_first { self.settings.first_delay } else { Duration::ZERO }
    }

    /// The highlight stands still under a press, so the press belongs to what was lit when it began.
    fn set_watch(&mut self, now: Instant) {
        let moving = match self.settings.mode {
            ScanMode::Inverse => self.held.is_some_and(|held| held.accepted),
            _ => self.held.is_none(),
        };
        let lit = self.place.lit.is_some() && !self.plan.is_empty();
        self.place.watch.run(moving && lit && !self.suspended, now);
    }
}
