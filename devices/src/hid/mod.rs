//! Reads a USB device's reports by its own report descriptor.

mod field;
mod layout;
mod repair;
#[cfg(test)]
pub(crate) mod tests;

use hidreport::ReportDescriptor;

use self::layout::Layout;
pub(crate) use self::layout::{Contact, Reading, Surface};
use crate::{DeviceKind, Event};

/// Why a device cannot be used as a pen or a switch box.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Declined {
    #[error("the descriptor is empty")]
    Empty,
    #[error("the descriptor stops in the middle of the item at byte {0}")]
    CutShort(usize),
    #[error("the descriptor is bigger or more deeply nested than any real device's")]
    TooBig,
    #[error("the descriptor cannot be read: {0}")]
    Malformed(String),
    #[error(
        "the descriptor has no standard absolute position or switches, so the device needs its maker's driver"
    )]
    NothingUsable,
}

#[derive(Debug)]
pub struct Decoder {
    layouts: Vec<Layout>,
}

impl Decoder {
    pub fn new(descriptor: &[u8]) -> Result<Self, Declined> {
        let repaired = repair::repair(descriptor)?;
        let parsed = ReportDescriptor::try_from(&repaired[..])
            .map_err(|error| Declined::Malformed(error.to_string()))?;
        let layouts = Layout::all(&parsed);
        if layouts.is_empty() { Err(Declined::NothingUsable) } else { Ok(Self { layouts }) }
    }

    /// The first contact in a report, or None if the report carries no position.
    pub fn pointer(&self, report: &[u8]) -> Option<Event> {
        let Contact { x, y, tip, .. } = *self.read(report)?.contacts.first()?;
        Some(Event::Pointer { x, y, down: tip })
    }

    pub(crate) fn read(&self, report: &[u8]) -> Option<Reading> {
        self.layouts.iter().find_map(|layout| layout.read(report))
    }

    /// None for a laptop's touch pad, whose positions are not places on the screen.
    pub(crate) fn kind(&self) -> Option<DeviceKind> {
        let has = |surface| self.layouts.iter().any(|layout| layout.surface == surface);
        if has(Surface::Hovering) || has(Surface::Touch) {
            return Some(DeviceKind::Pen);
        }
        has(Surface::Switches).then_some(DeviceKind::SwitchBox)
    }
}
