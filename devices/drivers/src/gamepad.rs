//! Gamepads and joysticks, through gilrs.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use devices::{Device, DeviceId, DeviceKind, DeviceNotice, Event, Problem};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder};

use crate::hub::stamp;

pub(super) const NAME: &str = "Gamepads";

const BUTTONS: [(Button, &str); 19] = [
    (Button::South, "south"),
    (Button::East, "east"),
    (Button::North, "north"),
    (Button::West, "west"),
    (Button::C, "c"),
    (Button::Z, "z"),
    (Button::LeftTrigger, "left-bumper"),
    (Button::LeftTrigger2, "left-trigger"),
    (Button::RightTrigger, "right-bumper"),
    (Button::RightTrigger2, "right-trigger"),
    (Button::Select, "select"),
    (Button::Start, "start"),
    (Button::Mode, "mode"),
    (Button::LeftThumb, "left-thumb"),
    (Button::RightThumb, "right-thumb"),
    (Button::DPadUp, "up"),
    (Button::DPadDown, "down"),
    (Button::DPadLeft, "left"),
    (Button::DPadRight, "right"),
];

/// Every pad at once. Polled, gilrs can miss one of two plugged in together, so this blocks.
pub(super) struct Gamepads {
    gilrs: Gilrs,
    pads: HashMap<GamepadId, DeviceId>,
    unread: Vec<DeviceNotice>,
}

impl Gamepads {
    pub(super) fn open() -> Result<Self, Problem> {
        // Force feedback would wake a thread twenty times a second for nothing.
        let gilrs = GilrsBuilder::new()
            .with_force_feedback(false)
            .build()
            .map_err(|error| needs_udev(error.to_string()))?;
        let present: Vec<GamepadId> = gilrs.gamepads().map(|(id, _)| id).collect();
        let mut gamepads = Self { gilrs, pads: HashMap::new(), unread: Vec::new() };
        for id in present {
            gamepads.device(id);
        }
        // Without udevd, gilrs finds nothing and says nothing.
        let has_inputs = std::fs::read_dir("/dev/input").is_ok_and(|mut nodes| nodes.next().is_some());
        if cfg!(target_os = "linux")
            && gamepads.pads.is_empty()
            && has_inputs
            && !Path::new("/run/udev").exists()
        {
            gamepads.unread.push(DeviceNotice::Problem(needs_udev("udev is not running".to_owned())));
        }
        Ok(gamepads)
    }

    /// Announces a pad the first time that it is met.
    fn device(&mut self, id: GamepadId) -> DeviceId {
        *self.pads.entry(id).or_insert_with(|| {
            let device = DeviceId::fresh(DeviceKind::Gamepad);
            let name = self.gilrs.gamepad(id).name().to_owned();
            self.unread.push(stamp(device, Event::Connected { name }));
            device
        })
    }

    fn translate(&mut self, id: GamepadId, change: EventType) {
        let event = match change {
            EventType::Connected => {
                self.device(id);
                return;
            }
            EventType::Disconnected => {
                if let Some(device) = self.pads.remove(&id) {
                    self.unread.push(stamp(device, Event::Disconnected));
                }
                return;
            }
            EventType::ButtonPressed(button, code) | EventType::ButtonReleased(button, code) => {
                let known = BUTTONS.iter().find(|&&(known, _)| known == button);
                Event::Button {
                    id: known.map_or_else(|| code.into_u32().to_string(), |&(_, name)| name.to_owned()),
                    down: matches!(change, EventType::ButtonPressed(..)),
                }
            }
            EventType::AxisChanged(
                Axis::LeftStickX | Axis::LeftStickY | Axis::RightStickX | Axis::RightStickY,
                ..,
            ) => self.stick(id),
            _ => return,
        };
        // gilrs's own timestamp is not used: it is by the wall clock, which can jump.
        let device = self.device(id);
        self.unread.push(stamp(device, event));
    }

    /// Either stick will do, for a child who has the use of one hand.
    fn stick(&self, id: GamepadId) -> Event {
        let pad = self.gilrs.gamepad(id);
        let tilt = |x, y| (pad.value(x), 0.0 - pad.value(y));
        let (left, right) =
            (tilt(Axis::LeftStickX, Axis::LeftStickY), tilt(Axis::RightStickX, Axis::RightStickY));
        let (x, y) = if right.0.hypot(right.1) > left.0.hypot(left.1) { right } else { left };
        Event::Stick { x, y }
    }
}

fn needs_udev(reason: String) -> Problem {
    Problem {
        kind: DeviceKind::Gamepad,
        device: NAME.to_owned(),
        cause: format!("they cannot be found ({reason})"),
        remedy: "On Linux, install and start udev. In a container, share /run/udev with it.".to_owned(),
    }
}

impl Device for Gamepads {
    fn read(&mut self, patience: Duration) -> Option<Vec<DeviceNotice>> {
        if self.unread.is_empty()
            && let Some(event) = self.gilrs.next_event_blocking(Some(patience.max(Duration::from_millis(1))))
        {
            self.translate(event.id, event.event);
        }
        Some(std::mem::take(&mut self.unread))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_named_button_can_be_bound() {
        for (_, name) in super::BUTTONS {
            assert!(format!("pad:{name}").parse::<devices::Control>().is_ok(), "{name}");
        }
    }
}
