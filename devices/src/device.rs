//! The one trait that every driver implements.

use std::time::{Duration, Instant};

use crate::{DeviceId, DeviceKind, Event, Input};

/// A source of inputs. One driver may stand for several devices, as the window does for keyboard and mouse.
pub trait Device {
    /// Whatever has happened, waiting no longer than `patience` for it. None once nothing more ever will.
    fn read(&mut self, patience: Duration) -> Option<Vec<Notice>>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Input(Input),
    Problem(Problem),
}

impl Notice {
    pub(crate) fn now(device: DeviceId, event: Event) -> Self {
        Self::Input(Input { device, at: Instant::now(), event })
    }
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
