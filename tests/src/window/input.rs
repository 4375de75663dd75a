//! The real keyboard and pointer, moved by xdotool.

use std::time::{Duration, Instant};

use super::{Window, desktop};
use crate::journey::PIN;

/// On a child's screen, a click that follows another sooner than 0.3 s is ignored as a bounce.
const BETWEEN_CLICKS: Duration = Duration::from_millis(400);

impl Window {
    /// Presses and releases keys by their X names, in turn: `space`, `alt+s`, `Tab Tab Return`.
    pub fn key(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn type_text(&self, text: &str) {
        desktop::output(self.program("xdotool").args([
            "type",
            "--delay",
            "30",
            "--",
            &text.replace('\n', "\r"),
        ]));
    }

    /// Waits for a control, and clicks its middle with the pointer.
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.click_at(self.wait_for(name).centre());
    }

    /// From sign-in or the welcome to the teacher's first screen, choosing the PIN if there is none yet.
    #[track_caller]
    pub fn open_teachers_screens(&self, button: &str) {
        self.click(button);
        self.give_pin();
    }

    /// Today may have a link of the same name, so it waits until that has gone.
    #[track_caller]
    pub fn open_children(&self) {
        self.press("Children");
        self.wait_for("Add a child");
    }

    #[track_caller]
    pub fn give_pin(&self) {
        self.wait_for_text("Teacher PIN");
        let is_new = self.outline().contains("New PIN");
        for field in if is_new { &["New PIN", "New PIN again"][..] } else { &["PIN"] } {
            self.wait_for_focus(field);
            self.type_text(&format!("{PIN}\n"));
        }
        self.wait_for("Lock");
    }

    pub fn click_at(&self, (x, y): (i32, i32)) {
        if let Some(last) = self.last_click.get() {
            std::thread::sleep(BETWEEN_CLICKS.saturating_sub(last.elapsed()));
        }
        self.xdotool(&format!("mousemove {x} {y} sleep 0.03 click 1"));
        self.last_click.set(Some(Instant::now()));
    }

    /// Turns the wheel by so many notches; downwards, if positive.
    pub fn scroll(&self, notches: i32) {
        let button = if notches > 0 { 5 } else { 4 };
        self.xdotool(&format!("click --repeat {} --delay 20 {button}", notches.abs()));
    }

    /// Presses at the first point, moves through the rest, and releases at the last.
    pub fn drag(&self, points: &[(i32, i32)]) {
        let mut steps: Vec<String> =
            points.iter().map(|(x, y)| format!("mousemove {x} {y} sleep 0.05")).collect();
        steps.insert(1, "mousedown 1 sleep 0.05".to_owned());
        self.xdotool(&format!("{} mouseup 1", steps.join(" ")));
    }

    fn xdotool(&self, commands: &str) {
        desktop::output(self.program("xdotool").args(commands.split_whitespace()));
    }
}
