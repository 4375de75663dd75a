use devices::{DeviceKind, DeviceNotice, Event, Problem};

use super::Tour;
use super::Whose::*;
use crate::journey::Journey;

pub(super) const TOURS: &[Tour] = &[
    Tour::new("devices-none", Teacher, |journey| journey.click_through(&["Teacher", "Settings", "Devices"])),
    Tour::new("devices-busy", Teacher, |journey| {
        journey.click_through(&["Teacher", "Settings", "Devices"]);
        journey.fill("Plug-in command", "python3 /opt/gaze/tracker.py --port 4242\n");
        let pen = journey.plug(DeviceKind::Pen, "Light pen");
        journey.plug(DeviceKind::Gamepad, "Xbox Adaptive Controller");
        let switches = journey.plug(DeviceKind::SwitchBox, "Switch interface");
        journey.device_notice(DeviceNotice::Problem(Problem {
            kind: DeviceKind::Plugin,
            device: "Eye tracker".into(),
            cause: "the plug-in was dropped because it stalled and missed its heartbeat".into(),
            remedy: "Start it again from the Devices screen.".into(),
        }));
        journey.send(switches, Event::Button { id: "1".into(), down: true });
        journey.send(pen, Event::Pointer { x: 0.8, y: 0.9, down: false });
        journey.wait(std::time::Duration::from_millis(200));
    }),
    Tour::new("devices-access", Teacher, |journey| {
        journey.set("Otter", "access.method", "scan");
        journey.open_access("Access");
    }),
    Tour::new("devices-pen-and-pad", Teacher, |journey| journey.open_access("Pen and pad")),
    Tour::new("devices-switches", Teacher, |journey| from_access(journey, &["Switches and buttons"])),
    Tour::new("devices-listening", Teacher, |journey| {
        from_access(journey, &["Switches and buttons", "Change Switch 1"])
    }),
    Tour::new("devices-practice", Player, |journey| from_access(journey, &["Try it out", "pig"])),
    Tour::new("devices-fitting", Player, |journey| from_access(journey, &["Fitting wizard"])),
    Tour::new("devices-fitting-finished", Player, play),
    Tour::new("devices-proposal", Teacher, |journey| {
        play(journey);
        journey.click("See the results");
    }),
    Tour::new("devices-calibration-no-pen", Player, calibrate),
    Tour::new("devices-calibration", Player, |journey| {
        journey.plug(DeviceKind::Pen, "Light pen");
        calibrate(journey);
    }),
];

fn from_access(journey: &mut Journey, names: &[&str]) {
    journey.open_access("Access");
    journey.click_through(names);
}

fn calibrate(journey: &mut Journey) {
    journey.open_access("Pen and pad");
    journey.click("Calibrate pen");
}

fn play(journey: &mut Journey) {
    from_access(journey, &["Fitting wizard", "Start"]);
    journey.pop_balloons(&[(900, 250)]);
}
