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
    let mut faults = Vec::new();
    for tour in tours::all() {
        let journey = tour.take(&[("access.method", "step")]);
        let map = journey.controller().targets();
        let reached = within_reach_of_a_d_pad(map);
        for target in journey.targets().iter().filter(|_| journey.is_for_child()) {
            let id = TargetId(target.id);
            if map.sequence().contains(&id) && !reached.contains(&id) {
                faults.push(format!("{}: no step leads to {:?}", tour.name, target.name));
            }
            if map.target_at(target.bounds.centre()) != Some(id) {
                faults.push(format!("{}: something covers {:?}", tour.name, target.name));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
