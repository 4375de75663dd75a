//! The real binary, reading virtual devices through the real hidapi and gilrs.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};

use serde_json::{Value, json};
use wordwren_tests::command::{Commands, binary};
use wordwren_tests::usb::{self, Usb};

use super::*;

const LIGHT_PEN: &str =
    "050d0903a10185010920a10009420932150025017501950281029506810305010930093126ff7f751095028102c0c0";

struct Watch {
    program: Child,
    lines: Receiver<Value>,
    unclaimed: Vec<Value>,
}

impl Watch {
    fn start(usb: &Usb, arguments: &[&str]) -> Self {
        let mut command = Command::new(binary());
        command.args(["devices", "watch"]).args(arguments).envs(usb.environment());
        let mut program = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(program.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        Self { program, lines, unclaimed: Vec::new() }
    }

    /// The device's next line must have at least these members.
    #[track_caller]
    fn expect(&mut self, device: &str, wanted: Value) {
        let line = loop {
            match self.unclaimed.iter().position(|line| line["device"] == device) {
                Some(place) => break self.unclaimed.remove(place),
                None => {
                    self.unclaimed.push(self.lines.recv_timeout(Duration::from_secs(60)).expect("a line"))
                }
            }
        };
        assert!(
            wanted.as_object().unwrap().iter().all(|(key, value)| line[key] == *value),
            "{line} is not {wanted}"
        );
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.program.kill().ok();
        self.program.wait().ok();
    }
}

#[test]
fn watch_hears_a_pen_a_pad_and_a_box_at_once_through_unplugging() {
    let mut usb = Usb::start();
    usb.plug("second-pad");
    let mut watch = Watch::start(&usb, &[]);
    watch.expect("Virtual pad", json!({"type": "connected"}));
    let devices = ["pen", "pad", "box"];
    for _ in 0..2 {
        devices.iter().for_each(|device| usb.plug(device));
        devices
            .iter()
            .for_each(|device| watch.expect(&format!("Virtual {device}"), json!({"type": "connected"})));
        for down in [true, false] {
            usb.point(1.0, 0.0, down);
            usb.button(usb::SOUTH, down);
            usb.switches(u8::from(down) << 2);
            watch.expect("Virtual pen", json!({"type": "pointer", "x": 1.0, "y": 0.0, "down": down}));
            watch.expect("Virtual pad", json!({"type": "button", "id": "south", "down": down}));
            watch.expect("Virtual box", json!({"type": "button", "id": "3", "down": down}));
        }
        usb.axis(usb::STICK_Y, 127);
        watch.expect("Virtual pad", json!({"type": "stick", "y": 1.0}));
        devices.iter().for_each(|device| usb.unplug(device));
        devices
            .iter()
            .for_each(|device| watch.expect(&format!("Virtual {device}"), json!({"type": "disconnected"})));
    }
}

#[test]
fn two_boxes_of_one_make_are_told_apart_and_one_that_comes_back_is_itself() {
    let mut usb = Usb::start();
    ["box", "second-box"].into_iter().for_each(|device| usb.plug(device));
    let mut watch = Watch::start(&usb, &[]);
    let boxes = [("box", "Virtual box"), ("second-box", "Virtual box (box 2)")];
    boxes.iter().for_each(|(_, name)| watch.expect(name, json!({"type": "connected"})));
    for (device, name) in boxes {
        usb.unplug(device);
        watch.expect(name, json!({"type": "disconnected"}));
        usb.plug(device);
        watch.expect(name, json!({"type": "connected"}));
        usb.switches_of(device, 1);
        watch.expect(name, json!({"type": "button", "id": "1", "down": true}));
    }
}

#[test]
fn a_device_that_refuses_reads_is_never_announced_and_only_a_box_is_a_problem() {
    let mut usb = Usb::start();
    ["kept-pen", "kept-box"].into_iter().for_each(|device| usb.plug(device));
    let mut watch = Watch::start(&usb, &[]);
    // Each of these takes another look, in which the others could come and go.
    for _ in 0..3 {
        usb.plug("pen");
        watch.expect("Virtual pen", json!({"type": "connected"}));
        usb.unplug("pen");
        watch.expect("Virtual pen", json!({"type": "disconnected"}));
    }
    assert_eq!(watch.unclaimed, [] as [Value; 0]);
    let output =
        Command::new(binary()).args(["devices", "show", "--json"]).envs(usb.environment()).output().unwrap();
    let shown: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(shown["devices"], json!([]));
    let troubled = Vec::from_iter(shown["problems"].as_array().unwrap().iter().map(|it| &it["device"]));
    assert_eq!(troubled, ["Virtual kept-box"]);
}

#[test]
fn show_lists_devices_and_says_how_to_mend_a_locked_pen() {
    let mut usb = Usb::start();
    ["pad", "box", "locked-pen"].into_iter().for_each(|device| usb.plug(device));
    let output =
        Command::new(binary()).args(["devices", "show", "--json"]).envs(usb.environment()).output().unwrap();
    let shown: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        shown["devices"],
        json!([{"name": "Virtual pad", "kind": "pad"}, {"name": "Virtual box", "kind": "box"}])
    );
    assert_eq!(shown["problems"][0]["device"], "Virtual locked-pen");
    assert!(shown["problems"][0]["remedy"].as_str().unwrap().contains("70-wordwren.rules"));
}

#[test]
fn the_example_plug_in_turns_a_serial_line_into_switches() {
    let port = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&port, "Aa\r\nB").unwrap();
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/plug-ins/serial_switch.py");
    let usb = Usb::start();
    let mut watch = Watch::start(&usb, &["--plugin", &format!("python3 {example:?} {:?}", port.path())]);
    watch.expect("Serial switch", json!({"type": "connected"}));
    for (id, down) in [("1", true), ("1", false), ("2", true)] {
        watch.expect("Serial switch", json!({"type": "button", "id": id, "down": down}));
    }
    watch.expect("Serial switch", json!({"type": "disconnected"}));
}

#[test]
fn decode_prints_a_line_for_each_report() {
    let printed = Commands::default().run(&[
        "devices",
        "decode",
        LIGHT_PEN,
        "0103FF7F0000",
        "02",
        "0x01, 0x02 00:00 ff 7f",
    ]);
    let lines: Vec<Value> = printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let pointer = |x, y, down| json!({"type": "pointer", "x": x, "y": y, "down": down});
    assert_eq!(lines, [pointer(1.0, 0.0, true), Value::Null, pointer(0.0, 1.0, false)]);
}

#[test]
fn bad_hex_descriptors_and_bindings_are_refused_with_the_reason() {
    let commands = Commands::default();
    assert!(
        commands
            .refusal(&["devices", "decode", LIGHT_PEN, "0103ff7f0000", "01g"])
            .contains("“01g” is not hexadecimal")
    );
    assert!(commands.refusal(&["devices", "decode", "0600ff0901a101c0", "00"]).contains("maker's driver"));
    commands.run(&["student", "add", "Otter"]);
    assert!(
        commands.refusal(&["student", "set", "Otter", "access.bind.switch-1=spacebar"]).contains("key:Space")
    );
}
