//! Reads a USB device's reports by its own report descriptor.

mod field;
mod layout;
mod repair;
#[cfg(test)]
pub(crate) mod tests;

use devices::{DeviceKind, Event};
use hidreport::ReportDescriptor;

use self::layout::ReportLayout;
pub(crate) use self::layout::{Contact, DecodedReport, ReportKind};

/// Why a device cannot be used as a pen or a switch box.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DescriptorError {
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
pub struct HidDecoder {
    layouts: Vec<ReportLayout>,
}

impl HidDecoder {
    pub fn new(descriptor: &[u8]) -> Result<Self, DescriptorError> {
        let repaired = repair::repair(descriptor)?;
        let parsed = ReportDescriptor::try_from(&repaired[..])
            .map_err(|error| DescriptorError::Malformed(error.to_string()))?;
        let layouts = ReportLayout::all(&parsed);
        if layouts.is_empty() { Err(DescriptorError::NothingUsable) } else { Ok(Self { layouts }) }
    }

    /// The first contact in a report, or None if the report carries no position.
    pub fn pointer(&self, report: &[u8]) -> Option<Event> {
        let Contact { x, y, tip, .. } = *self.read(report)?.contacts.first()?;
        Some(Event::Pointer { x, y, down: tip })
    }

    pub(crate) fn read(&self, report: &[u8]) -> Option<DecodedReport> {
        self.layouts.iter().find_map(|layout| layout.read(report))
    }

    /// None for a laptop's touch pad, whose positions are not places on the screen.
    pub(crate) fn kind(&self) -> Option<DeviceKind> {
        let has = |kind| self.layouts.iter().any(|layout| layout.kind == kind);
        if has(ReportKind::Hovering) || has(ReportKind::Touch) {
            return Some(DeviceKind::Pen);
        }
        has(ReportKind::Switches).then_some(DeviceKind::SwitchBox)
    }
}
