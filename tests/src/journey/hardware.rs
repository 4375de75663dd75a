//! Pens, pads and switches in a journey, as the hub would deliver them.

use std::time::Duration;

use devices::{DeviceId, DeviceKind, DeviceNotice, Event, Input, Key, KeyName, WindowEvent};

use super::Journey;

impl Journey {
    pub fn plug(&mut self, kind: DeviceKind, name: &str) -> DeviceId {
        let device = DeviceId::fresh(kind);
        self.send(device, Event::Connected { name: name.to_owned() });
        device
    }

    pub fn send(&mut self, device: DeviceId, event: Event) {
        let input = Input { device, at: self.now(), event };
        self.device_notice(DeviceNotice::Input(input));
    }

    /// From sign-in to one tab of Otter's settings.
    pub fn open_access(&mut self, tab: &str) {
        self.click_through(&["Teacher", "Children", "Otter", "More settings", tab]);
    }

    /// Plays the fitting game to its end. Each balloon gets these presses of Space: the milliseconds before
    /// each, and how long it is held.
    pub fn pop_balloons(&mut self, presses: &[(u64, u64)]) {
        while !self.offers("Play again") {
            let time = self.deadline().expect("the game should be running") - self.now();
            self.wait(time);
            for &(before, held) in presses.iter().take(if self.shows("Pop it!") { presses.len() } else { 0 })
            {
                self.wait(Duration::from_millis(before));
                self.window_event(WindowEvent::Key(Key::named(KeyName::Space)));
                self.wait(Duration::from_millis(held));
                self.window_event(WindowEvent::Key(Key::named(KeyName::Space).released()));
            }
        }
    }
}
