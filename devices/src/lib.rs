//! How a child acts: devices, and the access methods that turn their events into choices.
//!
//! ```text
//! Window, Hub ─ Input ─▶ Controller ─ Intent ─▶ the screen
//!                            ▲                      │
//!                            └────── TargetMap ─────┘
//! ```
//!
//! Every driver is a [`Device`]. The shell feeds the [`WindowDriver`] driver, and the `Hub` of `wordwren-drivers` runs
//! the rest on threads of their own. This crate is pure: time is an argument, and the [`Controller`] names its next
//! deadline.
//!
//! ```
//! use web_time::Instant;
//! use wordwren_devices::*;
//!
//! let start = Instant::now();
//! let settings = AccessSettings { method: Method::Scan, ..AccessSettings::default() };
//! let mut controller = Controller::new(settings, start);
//! let (yes, no) = (TargetId(1), TargetId(2));
//! let targets = vec![
//!     TargetArea::new(yes, Rect::new(0.0, 0.0, 400.0, 600.0)),
//!     TargetArea::new(no, Rect::new(400.0, 0.0, 400.0, 600.0)),
//! ];
//! let order = vec![ScanNode::Target(yes), ScanNode::Target(no)];
//! controller.set_targets(TargetMap::new(Size::new(800.0, 600.0), targets, order), start);
//!
//! let later = controller.deadline().unwrap();
//! controller.tick(later);
//! assert_eq!(controller.highlight(), Some(Highlight::Target(no)));
//!
//! let space = Event::Key(Key::named(KeyName::Space));
//! let intents = controller.input(Input { device: DeviceId::KEYBOARD, at: later, event: space });
//! assert!(matches!(intents[..], [Intent::Select { target, .. }] if target == no));
//! ```

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

mod access;
mod binding;
mod choice;
mod controller;
mod device;
mod device_list;
mod edges;
mod event;
mod filter;
mod fitting;
mod geometry;
mod intent;
mod key;
mod pacer;
mod plugin_command;
mod pointer;
mod settings;
mod targets;
mod window;

pub use binding::{Action, BadControl, Binding, Bindings, Control};
pub use choice::UnknownChoice;
pub use controller::Controller;
pub use device::{Device, DeviceNotice, Problem};
pub use device_list::DeviceList;
pub use edges::{Edge, EdgeDetector};
pub use event::{DeviceId, DeviceKind, Event, Input};
pub use fitting::{SwitchFitting, SwitchProposal};
pub use geometry::{Direction, Point, Rect, Size};
pub use intent::{DwellProgress, Highlight, Intent, PointerPhase, Selection, StepPress};
pub use key::{Key, KeyName, Modifiers};
pub use pacer::ScanPacer;
pub use plugin_command::{BadCommand, PluginCommand};
pub use pointer::calibration::{Calibration, CalibrationError};
pub use settings::{
    AccessSettings, DwellRepeat, DwellSettings, HighlightStyle, Method, PadSettings, PointerSelect,
    PointerSettings, ScanMode, ScanPattern, ScanSelect, ScanSettings, ScanStart, StickUse,
};
pub use targets::{GroupId, ScanNode, TargetArea, TargetId, TargetMap};
pub use window::{MouseButton, TouchPhase, WindowDriver, WindowEvent};
