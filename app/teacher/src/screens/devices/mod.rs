//! Devices, and fitting them to a child.

mod calibration;
mod fitting_game;
mod live;
mod overview;
mod practice;
mod proposal;
mod switches;

use devices::{Control, Event, Input};
use ui::settings::presets::Preset;
use ui::strings;

use self::calibration::Calibrating;
use self::fitting_game::FittingGame;
use self::overview::Devices;
use self::practice::Practice;
use self::switches::Switches;
use crate::prelude::*;

const ACCESS: Place = Place::Settings(access::SECTION.name);
const PEN_AND_PAD: Place = Place::Settings(access::PEN_AND_PAD.name);

pub static FEATURE: Feature = Feature {
    activity: None,
    settings: &[access::SECTION, access::PEN_AND_PAD],
    doors: &[
        Door::new(Place::Upkeep, "devices", icons::LuGamepad2, Devices::fresh).open_to(Holder::Child).news(
            |world| {
                let count = world.hardware.devices.problems().len();
                (count > 0).then(|| t!("devices-problems", count = count))
            },
        ),
        Door::new(ACCESS, "switches", icons::LuCircleDot, |_, student| Switches::new(student).boxed()),
        Door::new(ACCESS, "fitting", icons::LuWandSparkles, |_, student| FittingGame::new(student).boxed()),
        Door::new(ACCESS, "practice", icons::LuPlay, Practice::fresh),
        Door::new(PEN_AND_PAD, "calibrate", icons::LuCrosshair, Calibrating::<true>::fresh),
        Door::new(PEN_AND_PAD, "switches", icons::LuCircleDot, |_, student| Switches::new(student).boxed()),
        Door::new(PEN_AND_PAD, "practice", icons::LuPlay, Practice::fresh),
    ],
};

/// A control as a teacher would name it.
fn control_name(control: &Control) -> String {
    if let Some((switch, place)) = control.on_any_box() {
        return t!("control-further-box", name = switch.name(), place = place);
    }
    let (kind, name) = (control.kind(), control.name());
    strings::find(&format!("control-{kind}.{name}"), None).unwrap_or_else(|| {
        let bare = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix));
        t!(format!("control-{kind}"), name = bare.unwrap_or(name).to_owned())
    })
}

/// Whether a screen that is listening to devices may keep this input. Releases must reach the controller,
/// which would otherwise go on believing that the click that opened the screen was held.
fn is_held(input: &Input) -> bool {
    match &input.event {
        Event::Pointer { down, .. } | Event::Button { down, .. } | Event::Key(Key { down, .. }) => *down,
        Event::Stick { x, y } => x.hypot(*y) > 0.2,
        _ => false,
    }
}

/// The door to whatever fits a child's way of choosing to them, if it needs fitting.
pub(super) fn fitting_for(settings: &Settings) -> Option<&'static Door> {
    let label = match Preset::way_of(settings)?.name {
        "one-switch" | "by-ear" | "two-switches" => "fitting",
        "first-steps" => "switches",
        "pen" => "calibrate",
        "gamepad" | "dwell" | "partner" => "practice",
        _ => return None,
    };
    FEATURE.doors.iter().find(|door| door.label == label)
}
