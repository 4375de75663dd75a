//! The one trait that every driver implements.

use std::time::Duration;

use crate::{DeviceKind, Input};

/// A source of inputs. One driver may stand for several devices, as the window does for keyboard and mouse.
pub trait Device {
    /// Waits up to `patience` for notices. Returns None once the device has gone for good.
    fn read(&mut self, patience: Duration) -> Option<Vec<DeviceNotice>>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeviceNotice {
    Input(Input),
    Problem(Problem),
}

/// Something that the teacher should know about a device. The lesson goes on regardless.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{device}: {cause}. {remedy}")]
pub struct Problem {
    pub kind: DeviceKind,
    /// The device's name.
    pub device: String,
    pub cause: String,
    pub remedy: String,
}
