//! Gamepads, and the switch boxes that pass for them. A browser has no events for their buttons, so they are polled.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use devices::{Device, DeviceId, DeviceKind, DeviceNotice, Event, Input};
use gloo_timers::callback::Interval;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};
use web_time::Instant;

use super::{Message, post};

const POLL_MILLISECONDS: u32 = 8;
/// A stick at rest is seldom quite in the middle.
const DEAD_ZONE: f32 = 0.1;
/// In the order of the web's standard layout.
const BUTTONS: [&str; 17] = [
    "south",
    "east",
    "west",
    "north",
    "left-bumper",
    "right-bumper",
    "left-trigger",
    "right-trigger",
    "select",
    "start",
    "left-thumb",
    "right-thumb",
    "up",
    "down",
    "left",
    "right",
    "mode",
];

thread_local! {
    static POLLING: RefCell<Option<Interval>> = const { RefCell::new(None) };
}

/// Polls until the last one has gone. The shell hears only of changes.
pub(super) fn watch() {
    let mut last = BTreeMap::new();
    let poll = move || {
        let present = present();
        if present != last {
            post(Message::ReadGamepads);
        }
        if present.is_empty() {
            POLLING.take();
        }
        last = present;
    };
    POLLING.set(Some(Interval::new(POLL_MILLISECONDS, poll)));
}

#[derive(Clone, Default, PartialEq)]
struct Pad {
    name: String,
    is_standard: bool,
    buttons: Vec<bool>,
    stick: (f32, f32),
}

fn present() -> BTreeMap<u32, Pad> {
    let pads = crate::window().navigator().get_gamepads().map(|pads| pads.to_vec()).unwrap_or_default();
    let pads = pads.into_iter().filter(|pad| pad.is_object()).map(JsCast::unchecked_into::<Gamepad>);
    pads.filter(Gamepad::connected).map(|pad| (pad.index(), Pad::of(&pad))).collect()
}

impl Pad {
    fn of(pad: &Gamepad) -> Self {
        let is_standard = pad.mapping() == GamepadMappingType::Standard;
        let axis = |number| pad.axes().get(number).as_f64().unwrap_or(0.0) as f32;
        // Either stick will do, for a child who has the use of one hand. Another layout's later axes may be anything.
        let sticks = [(axis(0), axis(1)), if is_standard { (axis(2), axis(3)) } else { (0.0, 0.0) }];
        let tilted = sticks.into_iter().filter(|(x, y)| x.hypot(*y) > DEAD_ZONE);
        Self {
            name: pad.id(),
            is_standard,
            buttons: pad
                .buttons()
                .iter()
                .map(|button| button.unchecked_into::<GamepadButton>().pressed())
                .collect(),
            stick: tilted
                .max_by(|one, other| one.0.hypot(one.1).total_cmp(&other.0.hypot(other.1)))
                .unwrap_or_default(),
        }
    }

    fn changes_since(&self, before: &Self) -> Vec<Event> {
        let mut events = Vec::new();
        for (number, &down) in self.buttons.iter().enumerate() {
            if down != before.buttons.get(number).is_some_and(|was| *was) {
                // The first few are named in any layout, so that a switch box works with a child's usual switches.
                let name = BUTTONS.get(number).filter(|_| self.is_standard || number < 4);
                events.push(Event::Button {
                    id: name.map_or(number.to_string(), |name| (*name).to_owned()),
                    down,
                });
            }
        }
        if self.stick != before.stick {
            events.push(Event::Stick { x: self.stick.0, y: self.stick.1 });
        }
        events
    }
}

#[derive(Default)]
pub(super) struct Gamepads(BTreeMap<u32, (DeviceId, Pad)>);

impl Device for Gamepads {
    fn read(&mut self, _patience: Duration) -> Option<Vec<DeviceNotice>> {
        let (present, mut events) = (present(), Vec::new());
        let gone = self.0.extract_if(.., |index, _| !present.contains_key(index));
        events.extend(gone.map(|(_, (device, _))| (device, Event::Disconnected)));
        for (index, pad) in present {
            let (device, before) = self.0.entry(index).or_insert_with(|| {
                let device = DeviceId::fresh(DeviceKind::Gamepad);
                events.push((device, Event::Connected { name: pad.name.clone() }));
                (device, Pad::default())
            });
            events.extend(pad.changes_since(before).into_iter().map(|event| (*device, event)));
            *before = pad;
        }
        let at = Instant::now();
        Some(
            events
                .into_iter()
                .map(|(device, event)| DeviceNotice::Input(Input { device, at, event }))
                .collect(),
        )
    }
}
