//! Picks a control as a child would, by whichever access method is in force.

use std::collections::BTreeSet;
use std::time::Duration;

use devices::{
    DeviceId, DeviceKind, Event, GroupId, Highlight, Key, KeyName, Method, Point, ScanMode, ScanNode,
    TargetId, WindowEvent,
};

use super::Journey;
use super::input::BETWEEN_PRESSES;
use crate::headless::Seen;

const PAD: DeviceId = DeviceId { kind: DeviceKind::Gamepad, number: u32::MAX };
const MOST_STEPS: usize = 2000;

impl Journey {
    pub fn choose(&mut self, name: &str) {
        let target = self.target(name);
        let settings = self.controller().settings();
        match (settings.method, settings.scan.mode) {
            (Method::Direct, _) => self.click_seen(&target),
            (Method::Dwell, _) => self.dwell_on(&target),
            (Method::Step, _) => self.step_to(&target),
            (Method::Scan, ScanMode::Auto) => {
                self.scan_to(target.id);
                self.switch();
            }
            (Method::Scan, mode) => self.scan_by_hand(&target, mode),
        }
    }

    /// Chooses something that could be undone, and lets it stand.
    pub fn insist_on(&mut self, name: &str) {
        self.choose(name);
        let next = TargetId(self.target("Next").id);
        if self.controller().targets().sequence().contains(&next) {
            return self.choose("Next");
        }
        while self.screen().ends_with("::Undo") {
            self.wait(BETWEEN_PRESSES);
        }
    }

    /// One press of switch 1, held for as long as it must be.
    pub fn switch(&mut self) {
        self.presses += 1;
        self.hold_key(KeyName::Space, |_| {});
    }

    /// One press of a gamepad's button, such as `south` or `left`.
    pub fn pad(&mut self, button: &str) {
        self.pause_between_presses();
        for down in [true, false] {
            self.send(PAD, Event::Button { id: button.to_owned(), down });
            let held = if down { self.controller().settings().acceptance } else { Duration::ZERO };
            self.wait(held);
        }
    }

    fn pause_between_presses(&mut self) {
        let pause = BETWEEN_PRESSES.max(self.controller().settings().ignore_repeat);
        self.wait(pause);
    }

    fn hold_key(&mut self, name: KeyName, meanwhile: impl FnOnce(&mut Self)) {
        self.pause_between_presses();
        let acceptance = self.controller().settings().acceptance;
        self.window_event(WindowEvent::Key(Key::named(name)));
        self.wait(acceptance);
        meanwhile(self);
        self.window_event(WindowEvent::Key(Key::named(name).released()));
    }

    fn dwell_on(&mut self, target: &Seen) {
        let settings = self.controller().settings().clone();
        // Going by the corner is what lets one key be picked twice.
        self.move_mouse(Point::default());
        self.wait(BETWEEN_PRESSES);
        self.move_mouse(target.bounds.centre());
        self.wait(settings.dwell.time + settings.pointer.smoothing * 5);
    }

    /// Up and down to the right row, and then along it.
    fn step_to(&mut self, target: &Seen) {
        let mut visited = Vec::new();
        for _ in 0..MOST_STEPS {
            let Some(Highlight::Target(lit)) = self.controller().highlight() else { break };
            if lit.0 == target.id {
                return self.pad("south");
            }
            let (here, goal) = (self.controller().targets().bounds(lit).unwrap(), target.bounds.centre());
            let is_lost = visited.len() > visited.iter().collect::<BTreeSet<_>>().len();
            visited.push(lit);
            self.pad(match () {
                () if is_lost => "right",
                () if goal.y < here.y => "up",
                () if goal.y > here.y + here.height => "down",
                () if goal.x < here.x => "left",
                () => "right",
            });
        }
        panic!("stepping never reaches {:?} on\n{}", target.name, self.outline());
    }

    /// Two-switch, step-dwell and inverse scanning, one level at a time.
    fn scan_by_hand(&mut self, target: &Seen, mode: ScanMode) {
        let wanted = TargetId(target.id);
        let interval = self.controller().settings().scan.interval;
        let advance = |journey: &mut Self| {
            for _ in 0..MOST_STEPS {
                match mode {
                    _ if !journey.controller().is_waiting() && journey.leads_to(wanted) => return,
                    ScanMode::Inverse => journey.wait(interval / 2),
                    _ => journey.switch(),
                }
            }
            panic!("{mode} scanning never reaches {:?} on\n{}", target.name, journey.outline());
        };
        loop {
            let mut is_last = false;
            let mut find = |journey: &mut Self| {
                advance(journey);
                is_last = journey.controller().highlight() == Some(Highlight::Target(wanted));
            };
            match mode {
                ScanMode::Inverse => self.hold_key(KeyName::Space, find),
                ScanMode::TwoSwitch | ScanMode::Partner => {
                    find(self);
                    self.hold_key(KeyName::Enter, |_| {});
                }
                _ => {
                    find(self);
                    self.wait(interval);
                }
            }
            if is_last {
                return;
            }
        }
    }

    /// Whether taking what is lit brings the target nearer.
    pub fn leads_to(&self, wanted: TargetId) -> bool {
        let order = self.controller().targets().order();
        let holds = |group| members(order, group).is_some_and(|targets| targets.contains(&wanted));
        match self.controller().highlight() {
            Some(Highlight::Target(target)) => target == wanted,
            Some(Highlight::Group(group)) => holds(group),
            Some(Highlight::BackOut(group)) => !holds(group),
            None => false,
        }
    }

    /// With one switch and auto scanning, gets the target lit and stops short of selecting it.
    pub fn scan_to(&mut self, id: u64) {
        let wanted = TargetId(id);
        for _ in 0..MOST_STEPS {
            match self.controller().highlight() {
                Some(Highlight::Target(target)) if target == wanted => return,
                _ if self.controller().is_waiting() || self.leads_to(wanted) => self.switch(),
                _ => {
                    let Some(due) = self.deadline() else { break };
                    let time = due.saturating_duration_since(self.now());
                    self.wait(time.max(Duration::from_millis(1)));
                }
            }
        }
        let name = self.seen().into_iter().find(|seen| seen.id == id).map(|seen| seen.name);
        panic!("one switch never reaches {name:?} on\n{}", self.outline());
    }
}

fn members(nodes: &[ScanNode], wanted: GroupId) -> Option<Vec<TargetId>> {
    fn leaves(node: &ScanNode) -> Vec<TargetId> {
        match node {
            ScanNode::Target(target) => vec![*target],
            ScanNode::Group(_, children) => children.iter().flat_map(leaves).collect(),
        }
    }
    nodes.iter().find_map(|node| match node {
        ScanNode::Group(group, _) if *group == wanted => Some(leaves(node)),
        ScanNode::Group(_, children) => members(children, wanted),
        ScanNode::Target(_) => None,
    })
}
