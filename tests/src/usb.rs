//! Virtual USB devices, which the real hidapi and gilrs find through umockdev.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a rig fails its test by panicking")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
pub const SOUTH: u16 = 0x130;
pub const STICK_X: u16 = 0;
pub const STICK_Y: u16 = 1;
pub const DPAD_X: u16 = 0x10;
pub const DPAD_Y: u16 = 0x11;

pub struct Usb {
    rig: Child,
    answers: BufReader<ChildStdout>,
    folder: String,
}

impl Usb {
    pub fn start() -> Self {
        let mut rig = Command::new("umockdev-wrapper")
            .args(["/usr/bin/python3", concat!(env!("CARGO_MANIFEST_DIR"), "/rigs/virtual_usb.py")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("umockdev should be installed");
        let answers = BufReader::new(rig.stdout.take().unwrap());
        let mut usb = Self { rig, answers, folder: String::new() };
        usb.folder = usb.answer();
        assert!(!usb.folder.is_empty(), "the virtual USB rig did not start");
        usb
    }

    /// What a program needs in its environment to see these devices, and no real ones.
    pub fn environment(&self) -> [(&str, &str); 2] {
        [("UMOCKDEV_DIR", &self.folder), ("LD_PRELOAD", "libumockdev-preload.so.0")]
    }

    /// The rig lists their names.
    pub fn plug(&mut self, device: &str) {
        self.tell(&format!("plug {device}"));
    }

    pub fn unplug(&mut self, device: &str) {
        self.tell(&format!("unplug {device}"));
    }

    /// Holds the pen in range, at shares of the screen's width and height.
    pub fn point(&mut self, x: f32, y: f32, down: bool) {
        let [x, y] = [x, y].map(|share| ((share * 32767.0).round() as u16).swap_bytes());
        self.tell(&format!("write pen 01{:02x}{x:04x}{y:04x}", 2 | u8::from(down)));
    }

    pub fn tap(&mut self, x: f32, y: f32) {
        for down in [false, true, false] {
            self.point(x, y, down);
        }
    }

    /// A bit for each of the box's switches that is closed.
    pub fn switches(&mut self, closed: u8) {
        self.switches_of("box", closed);
    }

    pub fn switches_of(&mut self, device: &str, closed: u8) {
        self.tell(&format!("write {device} {closed:02x}"));
    }

    pub fn button(&mut self, code: u16, down: bool) {
        self.tell(&format!("event pad {EV_KEY} {code} {}", u8::from(down)));
    }

    /// The stick reaches 127 each way, and the d-pad 1.
    pub fn axis(&mut self, code: u16, value: i32) {
        self.tell(&format!("event pad {EV_ABS} {code} {value}"));
    }

    fn tell(&mut self, line: &str) {
        writeln!(self.rig.stdin.as_mut().unwrap(), "{line}").unwrap();
        assert_eq!(self.answer(), "ok", "{line}");
    }

    fn answer(&mut self) -> String {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        line.trim().to_owned()
    }
}

impl Drop for Usb {
    fn drop(&mut self) {
        // Waiting closes its input, upon which it removes its folder and ends.
        self.rig.wait().ok();
    }
}
