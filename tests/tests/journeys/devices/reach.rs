//! Every child's screen, by the methods that do not scan.

use std::time::Instant;

use devices::{AccessSettings, Controller, DeviceKind, Highlight, Input, TargetId, TargetMap};
use wordwren_tests::tours;

use super::*;

fn within_reach_of_a_d_pad(map: &TargetMap) -> Vec<TargetId> {
    let (at, device) = (Instant::now(), DeviceId::fresh(DeviceKind::Gamepad));
    let mut controller = Controller::new(AccessSettings::default(), at);
    controller.set_targets(map.clone(), at);
    let mut reached: Vec<TargetId> = map.sequence().iter().copied().take(1).collect();
    let mut explored = 0;
    while let Some(&from) = reached.get(explored) {
        for way in ["up", "down", "left", "right"] {
            controller.focus_on(from);
            for down in [true, false] {
                controller.input(Input { device, at, event: Event::Button { id: way.to_owned(), down } });
            }
            match controller.highlight() {
                Some(Highlight::Target(next)) if !reached.contains(&next) => reached.push(next),
                _ => {}
            }
        }
        explored += 1;
    }
    reached
}

#[test]
fn stepping_and_dwell_reach_every_control_of_every_childs_screen() {
    tours::check(tours::CHILDRENS, &[("access.method", "step")], |_, journey| {
        let mut faults = Vec::new();
        let map = journey.controller().targets();
        let reached = within_reach_of_a_d_pad(map);
        for target in journey.targets() {
            let id = TargetId(target.id);
            if map.sequence().contains(&id) && !reached.contains(&id) {
                faults.push(format!("no step leads to {:?}", target.name));
            }
            if map.target_at(target.bounds.centre()) != Some(id) {
                faults.push(format!("something covers {:?}", target.name));
            }
        }
        Some(faults)
    });
}
