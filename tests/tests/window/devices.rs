//! Words spelt in the real window by virtual USB devices and by a plug-in.

use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use wordwren_tests::usb::{self, Usb};
use wordwren_tests::window::Window;

/// Comfortably longer than ignore-repeat.
const BETWEEN_PRESSES: Duration = Duration::from_millis(600);

fn otter_with(words: &str, settings: &[&str]) -> Window {
    let window = Window::new();
    let list = window.home().join("words.txt");
    std::fs::write(&list, words).unwrap();
    window.command(&["student", "add", "Otter"]);
    window.command(&["list", "import", list.to_str().unwrap(), "--name", "Words"]);
    window.command(&["student", "assign", "Otter", "Words"]);
    window.command(&[&["student", "set", "Otter", "spelling.mode=dictation"], settings].concat());
    window
}

fn launch_with(window: &mut Window, usb: &Usb) {
    usb.environment().into_iter().for_each(|(name, value)| window.set_env(name, value));
    window.launch(&["--student", "Otter", "--fullscreen"]);
    window.wait_for("Spelling");
}

fn entered(window: &mut Window) -> Vec<String> {
    window.key("alt+x");
    window.wait_for_exit();
    let report: Value = serde_json::from_str(&window.command(&["report", "--format", "json"])).unwrap();
    let attempts = report["students"][0]["attempts"].as_array().unwrap();
    attempts.iter().map(|attempt| attempt["entered"].as_str().unwrap().to_owned()).collect()
}

fn wait_for_entry(window: &Window, letters: &str) {
    let spaced: Vec<String> = letters.chars().map(String::from).collect();
    window.wait_for(&format!("So far: {}", spaced.join(", ")));
}

fn replug(window: &Window, usb: &mut Usb, device: &str) {
    let message = format!("Virtual {device} has disconnected");
    usb.unplug(device);
    window.wait_until(&message, || {
        window.announcements().iter().any(|said| said.contains(&message)).then_some(())
    });
    usb.plug(device);
    window.wait_for_text(&format!("Virtual {device} is back"));
}

fn pen_tap(window: &Window, usb: &mut Usb, name: &str) {
    let (x, y) = window.wait_for(name).centre();
    sleep(BETWEEN_PRESSES);
    usb.tap(x as f32 / 1280.0, y as f32 / 800.0);
}

/// Steps with the d-pad until the control has the focus, and selects it.
fn pad_choose(window: &Window, usb: &mut Usb, name: &str) {
    let (x, y) = window.wait_for(name).centre();
    for _ in 0..40 {
        let here = window.focused().filter(|control| control.is_pressable);
        let (axis, way) = match &here {
            Some(here) if here.name == name => {
                sleep(BETWEEN_PRESSES);
                return [true, false].into_iter().for_each(|down| usb.button(usb::SOUTH, down));
            }
            Some(here) if (y - here.centre().1).abs() > here.bounds[3] / 2 => {
                (usb::DPAD_Y, y - here.centre().1)
            }
            Some(here) => (usb::DPAD_X, x - here.centre().0),
            None => (usb::DPAD_X, 1),
        };
        [way.signum(), 0].into_iter().for_each(|value| usb.axis(axis, value));
        let from = here.map(|here| here.name);
        window.wait_until("a step", || {
            window.focused().filter(|now| now.is_pressable && Some(&now.name) != from.as_ref())
        });
    }
    panic!("the pad never reached {name}");
}

#[test]
fn a_pen_spells_one_word_and_a_pad_another_and_replugging_mid_word_loses_nothing() {
    let (mut usb, mut window) = (Usb::start(), otter_with("egg\nbad\ncat\n", &["access.pad.repeat=0"]));
    ["pen", "pad"].into_iter().for_each(|device| usb.plug(device));
    launch_with(&mut window, &usb);
    ["Spelling", "e", "g"].into_iter().for_each(|name| pen_tap(&window, &mut usb, name));
    wait_for_entry(&window, "eg");
    replug(&window, &mut usb, "pen");
    ["g", "Done"].into_iter().for_each(|name| pen_tap(&window, &mut usb, name));
    window.wait_to_hear("bad");

    ["b", "a"].into_iter().for_each(|name| pad_choose(&window, &mut usb, name));
    wait_for_entry(&window, "ba");
    replug(&window, &mut usb, "pad");
    ["d", "Done"].into_iter().for_each(|name| pad_choose(&window, &mut usb, name));
    window.wait_to_hear("cat");
    assert_eq!(entered(&mut window), ["egg", "bad"]);
}

#[test]
fn a_plug_in_that_writes_rubbish_is_dropped_and_the_lesson_goes_on() {
    let mut window = otter_with("cat\nhat\n", &[]);
    let (script, signal) = (window.home().join("plug-in.sh"), window.home().join("go"));
    let lines = [
        r#"echo '{"type": "hello", "version": 1, "name": "Blink"}'"#,
        r#"echo "${XCOMPOSEFILE-unset}" >compose"#,
        &format!("until [ -e {signal:?} ]; do sleep 0.1; done"),
        r#"echo '{"type": "key", "text": "c", "down": true}'; echo oops"#,
    ];
    std::fs::write(&script, lines.join("\n")).unwrap();
    window.launch(&[]);
    window.open_teachers_screens("Teacher");
    ["Settings", "Devices", "Plug-in command"].into_iter().for_each(|name| window.click(name));
    window.type_text(&format!("sh {}\n", script.display()));
    window.wait_for("Blink");
    let inherited =
        || std::fs::read_to_string(window.home().join("compose")).ok().filter(|it| !it.is_empty());
    assert_eq!(window.wait_until("the plug-in's environment", inherited), "unset\n");
    window.key("alt+x");
    window.wait_for_exit();

    window.launch(&["--student", "Otter"]);
    window.click("Spelling");
    window.wait_for("Say again");
    std::fs::write(&signal, "").unwrap();
    wait_for_entry(&window, "c");
    window.type_text("at\n");
    window.wait_to_hear("hat");
    for name in ["Back", "Spelling"] {
        window.wait_for(name);
        window.key("Escape");
    }
    window.open_teachers_screens("Teacher");
    window.wait_for_text("Blink: the plug-in was dropped because it wrote a line that is not an event");
    assert_eq!(entered(&mut window), ["cat"]);
}
