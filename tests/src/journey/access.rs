//! Picks a control as a child would, by whichever access method is in force.

use std::time::Duration;

use devices::{GroupId, Highlight, Key, KeyName, Method, ScanMode, ScanNode, TargetId};

use super::Journey;
use super::input::BETWEEN_PRESSES;

impl Journey {
    pub fn choose(&mut self, name: &str) {
        let target = self.target(name);
        let settings = self.controller().settings();
        match (settings.method, settings.scan.mode) {
            (Method::Direct, _) => self.click_seen(&target),
            (Method::Scan, ScanMode::Auto) => {
                self.scan_to(target.id);
                self.switch();
            }
            other => panic!("journeys cannot yet choose by {other:?}"),
        }
    }

    /// One press of switch 1.
    pub fn switch(&mut self) {
        self.wait(BETWEEN_PRESSES);
        self.tap(Key::named(KeyName::Space));
    }

    /// With one switch and auto scanning, gets the target lit and stops short of selecting it.
    /// A group of one is selected in one press, so its target counts as lit.
    pub fn scan_to(&mut self, id: u64) {
        let wanted = TargetId(id);
        for _ in 0..2000 {
            let order = self.controller().targets().order().to_vec();
            let holds = |group| members(&order, group).is_some_and(|targets| targets.contains(&wanted));
            match self.controller().highlight() {
                _ if self.controller().is_waiting() => self.switch(),
                Some(Highlight::Target(target)) if target == wanted => return,
                Some(Highlight::Group(group)) if members(&order, group) == Some(vec![wanted]) => return,
                Some(Highlight::Group(group)) if holds(group) => self.switch(),
                Some(Highlight::BackOut(group)) if !holds(group) => self.switch(),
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
