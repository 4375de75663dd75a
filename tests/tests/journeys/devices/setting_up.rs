use devices::{DeviceKind, DeviceNotice, Key, KeyName, Problem, WindowEvent};

use super::*;

fn at_switches() -> Journey {
    let mut journey = class_with(&[("method", "scan"), ("scan.pattern", "linear")]);
    journey.open_access("Access");
    journey.click("Switches and buttons");
    journey
}

#[test]
fn any_key_click_or_button_is_bound_by_pressing_it_and_then_selects() {
    type Press = fn(&mut Journey);
    let presses: [(&str, Press); 6] = [
        ("key:Digit1", |journey| journey.key(KeyName::Character('1'))),
        ("key:Tab", |journey| journey.key(KeyName::Tab)),
        ("mouse:left", |journey| [true, false].into_iter().for_each(|down| journey.mouse_button(down))),
        ("pad:east", |journey| journey.pad("east")),
        ("box:5", |journey| press(journey, DeviceId::fresh(DeviceKind::SwitchBox), "5")),
        ("pad:stick-left", |journey| {
            let pad = DeviceId::fresh(DeviceKind::Gamepad);
            [-1.0, 0.0].into_iter().for_each(|x| journey.send(pad, Event::Stick { x, y: 0.0 }));
        }),
    ];
    for (control, press) in presses {
        let mut journey = at_switches();
        journey.click("Change Switch 1");
        journey.expect("Press your switch now");
        press(&mut journey);
        assert_eq!(setting(&journey, "bind.switch-1").as_deref(), Some(control));
        assert_eq!(journey.focused().as_deref(), Some("Change Switch 1"));

        journey.restart();
        journey.scan_to(journey.target("Otter").id);
        press(&mut journey);
        assert_eq!(journey.title(), "Hello, Otter!", "{control}");
    }
}

#[test]
fn a_control_does_one_thing_and_the_usual_ones_can_be_put_back() {
    let mut journey = at_switches();
    journey.press("Add to Say again");
    journey.pad("west");
    assert_eq!(setting(&journey, "bind.say-again").as_deref(), Some("pad:north,pad:west"));
    assert_eq!(setting(&journey, "bind.delete").as_deref(), Some("none"));
    journey.click("Back to the usual ones");
    assert_eq!((setting(&journey, "bind.say-again"), setting(&journey, "bind.delete")), (None, None));
}

#[test]
fn a_second_box_does_what_the_first_does_until_it_is_given_a_job_of_its_own() {
    let mut journey = class_with(&[("method", "scan"), ("scan.mode", "two-switch"), ("ignore-repeat", "0")]);
    let [first, second] = ["Box", "Box (box 2)"].map(|name| journey.plug(DeviceKind::SwitchBox, name));
    let action = |journey: &Journey, control: &str| {
        journey.controller().settings().bindings.action_of(&control.parse().unwrap())
    };
    assert_eq!(action(&journey, "box:1@2"), Some(devices::Action::Switch1));
    journey.open_access("Access");
    journey.click_through(&["Switches and buttons", "Change Switch 2"]);
    press(&mut journey, second, "1@2");
    journey.expect("Box 2, switch 1");

    journey.restart();
    journey.click("Otter");
    while journey.focused().as_deref() != Some("Spelling") {
        press(&mut journey, first, "1");
        assert_eq!(journey.title(), "Hello, Otter!");
    }
    press(&mut journey, second, "1@2");
    assert_ne!(journey.title(), "Hello, Otter!");
}

#[test]
fn escape_or_waiting_binds_nothing() {
    let mut journey = at_switches();
    journey.click("Change Switch 1");
    journey.key(KeyName::Escape);
    journey.click("Change Switch 1");
    journey.wait(Duration::from_secs(31));
    journey.expect("No press was heard");
    assert_eq!(setting(&journey, "bind.switch-1"), None);
}

#[test]
fn rebinding_a_switch_leaves_no_old_hold_time() {
    let mut journey = class_with(&[("method", "scan"), ("scan.pattern", "linear"), ("acceptance", "1")]);
    journey.choose("Otter");
    journey.wait(ms(400));
    journey.window_event(WindowEvent::Key(Key::named(KeyName::Space)));
    journey.wait(ms(900));
    journey.set("Otter", "access.bind.switch-1", "key:KeyZ");
    journey.window_event(WindowEvent::Key(Key::typed('z')));
    journey.wait(ms(990));
    assert_eq!(journey.title(), "Hello, Otter!");
    journey.wait(ms(20));
    assert_ne!(journey.title(), "Hello, Otter!");
}

#[test]
fn a_changed_speed_survives_a_kill() {
    let mut journey = class_with(&[("method", "scan")]);
    journey.open_access("Access");
    journey.click_through(&["More: Scan interval"; 3]);
    journey.restart();
    journey.choose("Otter");
    assert_eq!(journey.controller().settings().scan.interval, ms(1800));
}

/// Touches a place in the window with a pen that is mirrored and squeezed.
fn touch_askew(journey: &mut Journey, pen: DeviceId, name: &str) {
    let at = journey.seen().into_iter().find(|seen| seen.name == name).unwrap().bounds.centre();
    journey.wait(ms(400));
    for down in [false, true, true, false] {
        journey
            .send(pen, Event::Pointer { x: 0.9 - at.x / 1280.0 * 0.7, y: 0.05 + at.y / 800.0 * 0.8, down });
    }
}

#[test]
fn a_calibrated_pen_hits_what_it_touches_after_a_restart() {
    let mut journey = Journey::with_class();
    let pen = journey.plug(DeviceKind::Pen, "Light pen");
    journey.click_through(&["Teacher", "Settings", "Devices", "Calibrate pen"]);
    (0..5).for_each(|_| touch_askew(&mut journey, pen, "Target"));
    touch_askew(&mut journey, pen, "Done");
    journey.expect("Calibrated");

    journey.restart();
    let pen = journey.plug(DeviceKind::Pen, "Light pen");
    for name in ["Otter", "Spelling", "c", "a", "t"] {
        touch_askew(&mut journey, pen, name);
    }
    assert_eq!(results(&mut journey), [("cat".into(), true)]);
}

#[test]
fn a_calibration_with_a_stray_touch_is_refused() {
    let mut journey = Journey::with_class();
    let pen = journey.plug(DeviceKind::Pen, "Light pen");
    journey.click_through(&["Teacher", "Settings", "Devices", "Calibrate pen"]);
    for name in ["Target", "Target", "Help", "Target", "Target"] {
        touch_askew(&mut journey, pen, name);
    }
    journey.expect("one touch was far from its target");
    journey.click("Back");
    assert!(!journey.shows("Calibrated"));
}

#[test]
fn the_devices_screen_shows_live_events_and_a_tried_button_presses_nothing() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Settings", "Devices"]);
    let pad = journey.plug(DeviceKind::Gamepad, "Big pad");
    press(&mut journey, pad, "east");
    journey.wait(ms(100));
    journey.expect("Big pad: Pad: right button, let go after 0.20 s");
    journey.send(pad, Event::Disconnected);
    journey.expect("No pen, gamepad or switch box");
}

#[test]
fn a_locked_pen_is_explained_until_it_opens() {
    let mut journey = Journey::with_class();
    let (device, cause, remedy) = ("Light pen".into(), "it cannot be opened".into(), "Copy the rule.".into());
    journey.device_notice(DeviceNotice::Problem(Problem { kind: DeviceKind::Pen, device, cause, remedy }));
    journey.click("Teacher");
    journey.expect("Light pen: it cannot be opened. Copy the rule.");
    journey.plug(DeviceKind::Pen, "Light pen");
    assert!(!journey.shows("cannot be opened"));
}

#[test]
fn plug_ins_are_kept_on_this_computer_and_never_travel() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Settings", "Devices"]);
    journey.fill("Plug-in command", "\"gaze tracker\n");
    journey.expect("a quotation mark is not closed");
    journey.fill("Plug-in command", "gaze-tracker --fast\n");
    let backup = journey.file("class.backup");
    journey.command(&["backup", backup.to_str().unwrap()]);
    journey.click_through(&["Teacher", "Settings", "Devices"]);
    assert!(journey.offers("Remove gaze-tracker --fast"));

    let mut other = Journey::first_launch();
    other.command(&["restore", backup.to_str().unwrap()]);
    other.click_through(&["Teacher", "Settings", "Devices"]);
    assert!(!other.shows("gaze-tracker"));
}
