//! The drivers that need the operating system, and the [`Hub`] that runs them.
//!
//! To add a device, implement [`devices::Device`] in a file of its own and name it in `start_all`.

mod gamepad;
mod hid;
mod hub;
mod plugin;
mod usb;

use devices::DeviceKind;

pub use self::hid::{DescriptorError, HidDecoder};
use self::hub::DriverHost;
pub use self::hub::Hub;

fn start_all(host: &DriverHost) {
    host.attach(DeviceKind::Gamepad, gamepad::NAME, gamepad::Gamepads::open);
    let readers = host.clone();
    host.attach(DeviceKind::Pen, usb::NAME, || usb::UsbWatcher::open(readers));
}
