//! One file for each kind of device, and the registry that starts them.

mod gamepad;
pub(crate) mod plugin;
mod usb;
pub(crate) mod window;

use crate::DeviceKind;
use crate::hub::Outlet;

pub(crate) fn start_all(outlet: &Outlet) {
    outlet.attach(DeviceKind::Gamepad, gamepad::NAME, gamepad::Gamepads::open);
    let readers = outlet.clone();
    outlet.attach(DeviceKind::Pen, usb::NAME, || usb::Watcher::open(readers));
}

/// Whether a device of this kind could have a control of this name, so that a mistyped binding is refused.
pub(crate) fn has_control(kind: DeviceKind, name: &str) -> bool {
    let is_number = name.parse::<u32>().is_ok();
    match kind {
        // A W3C code, or the one character that a plug-in typed.
        DeviceKind::Keyboard => match name.chars().collect::<Vec<_>>()[..] {
            [only] => !only.is_ascii_alphanumeric(),
            [first, ..] => first.is_ascii_uppercase(),
            [] => false,
        },
        DeviceKind::Mouse => is_number || ["left", "right", "middle", "back", "forward"].contains(&name),
        DeviceKind::Touch => name == "press",
        DeviceKind::Pen => is_number || ["press", "barrel"].contains(&name),
        DeviceKind::Gamepad => is_number || gamepad::has_button(name),
        DeviceKind::SwitchBox => name.splitn(2, '@').all(|part| part.parse::<u32>().is_ok()),
        DeviceKind::Plugin => !name.is_empty(),
    }
}
