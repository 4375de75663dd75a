//! What every device yields.

use std::sync::atomic::{AtomicU32, Ordering};

use web_time::Instant;

use crate::Key;
use crate::choice::choice;

choice! {
    /// The family of a device. Its name begins the name of each of its controls, as in `pad:south`.
    DeviceKind {
        Keyboard = "key",
        Mouse = "mouse",
        Touch = "touch",
        Pen = "pen",
        Gamepad = "pad",
        SwitchBox = "box",
        Plugin = "plugin",
    }
}

/// One device, for as long as it stays plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DeviceId {
    pub kind: DeviceKind,
    pub number: u32,
}

impl DeviceId {
    pub const KEYBOARD: Self = Self { kind: DeviceKind::Keyboard, number: 0 };
    pub const MOUSE: Self = Self { kind: DeviceKind::Mouse, number: 0 };
    pub const TOUCH: Self = Self { kind: DeviceKind::Touch, number: 0 };

    /// An id that no other device has had in this run.
    pub fn fresh(kind: DeviceKind) -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        Self { kind, number: NEXT.fetch_add(1, Ordering::Relaxed) }
    }

    /// Whether it is the window's own keyboard, mouse or touch screen.
    pub(crate) fn belongs_to_window(self) -> bool {
        self.number == 0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub device: DeviceId,
    /// When the driver saw it.
    pub at: Instant,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// `x` and `y` run from 0 to 1, left to right and top to bottom.
    Pointer {
        x: f32,
        y: f32,
        down: bool,
    },
    /// The pointer has left the window, or the pen has gone out of range.
    PointerLeft,
    Key(Key),
    Button {
        id: String,
        down: bool,
    },
    /// `x` and `y` run from -1 to 1, left to right and top to bottom.
    Stick {
        x: f32,
        y: f32,
    },
    Connected {
        name: String,
    },
    Disconnected,
    /// The window will not hear of releases from now on.
    FocusLost,
}
