//! Keyboard, mouse and touch, as the window reports them.

use std::collections::BTreeSet;
use std::time::Duration;

use web_time::Instant;

use crate::{Device, DeviceId, DeviceNotice, Event, Input, Key, Point, Size};

/// What the shell tells the driver. Positions are in logical pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum WindowEvent {
    Resized(Size),
    Key(Key),
    MouseMoved(Point),
    MouseLeft,
    MouseButton { button: MouseButton, down: bool },
    Touch { finger: u64, phase: TouchPhase, position: Point },
    FocusLost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    /// By its name as a control, such as `right`.
    Other(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Pressed,
    Moved,
    Lifted,
    Lost,
}

#[derive(Debug, Default)]
pub struct WindowDriver {
    size: Size,
    mouse: Point,
    mouse_down: bool,
    /// Only the first finger counts, so that a palm coming to rest after it does nothing.
    finger: Option<u64>,
    /// Everything that is down. Windows gives a pen as touches, which move while it only hovers.
    touching: BTreeSet<u64>,
    unread: Vec<Input>,
}

impl WindowDriver {
    pub fn new(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// [`push`](Self::push) and [`read`](Device::read) in one.
    pub fn feed(&mut self, event: WindowEvent, at: Instant) -> Vec<Input> {
        self.push(event, at);
        std::mem::take(&mut self.unread)
    }

    pub fn push(&mut self, event: WindowEvent, at: Instant) {
        let (device, events) = match event {
            WindowEvent::Resized(size) => {
                self.size = size;
                return;
            }
            WindowEvent::Key(key) => (DeviceId::KEYBOARD, vec![Event::Key(key)]),
            WindowEvent::MouseMoved(position) => {
                self.mouse = position;
                (DeviceId::MOUSE, vec![self.pointer(position, self.mouse_down)])
            }
            WindowEvent::MouseLeft => (DeviceId::MOUSE, vec![Event::PointerLeft]),
            WindowEvent::MouseButton { button, down } => (DeviceId::MOUSE, vec![self.click(button, down)]),
            WindowEvent::Touch { finger, phase, position } => {
                (DeviceId::TOUCH, self.touch(finger, phase, position))
            }
            WindowEvent::FocusLost => {
                self.mouse_down = false;
                self.finger = None;
                self.touching.clear();
                (DeviceId::KEYBOARD, vec![Event::FocusLost])
            }
        };
        self.unread.extend(events.into_iter().map(|event| Input { device, at, event }));
    }

    fn click(&mut self, button: MouseButton, down: bool) -> Event {
        if let MouseButton::Other(id) = button {
            return Event::Button { id, down };
        }
        self.mouse_down = down;
        self.pointer(self.mouse, down)
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, position: Point) -> Vec<Event> {
        match phase {
            TouchPhase::Pressed => {
                self.touching.insert(finger);
                self.finger.get_or_insert(finger);
            }
            TouchPhase::Moved if self.finger.is_none() && !self.touching.contains(&finger) => {
                return vec![self.pointer(position, false)];
            }
            TouchPhase::Moved => {}
            TouchPhase::Lifted | TouchPhase::Lost => _ = self.touching.remove(&finger),
        }
        if self.finger != Some(finger) {
            return Vec::new();
        }
        if matches!(phase, TouchPhase::Lifted | TouchPhase::Lost) {
            self.finger = None;
        }
        match phase {
            TouchPhase::Pressed | TouchPhase::Moved => vec![self.pointer(position, true)],
            TouchPhase::Lifted => vec![self.pointer(position, false), Event::PointerLeft],
            // The system took the touch away, which must not count as a lift.
            TouchPhase::Lost => vec![Event::Disconnected],
        }
    }

    fn pointer(&self, position: Point, down: bool) -> Event {
        let share = |place: f32, length: f32| (place / length.max(1.0)).clamp(0.0, 1.0);
        Event::Pointer { x: share(position.x, self.size.width), y: share(position.y, self.size.height), down }
    }
}

impl Device for WindowDriver {
    fn read(&mut self, _patience: Duration) -> Option<Vec<DeviceNotice>> {
        Some(self.unread.drain(..).map(DeviceNotice::Input).collect())
    }
}
