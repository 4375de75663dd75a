//! One open pen or switch box.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use devices::{Device, DeviceId, DeviceKind, DeviceNotice, Event};
use hidapi::HidDevice;

use super::pen::PenTracker;
use crate::hid::{HidDecoder, ReportKind};
use crate::hub::stamp;

/// A device that refuses reads does so at once.
const FIRST_READ: Duration = Duration::from_millis(20);

/// Shared by the watcher and the reader. Either drops its copy to tell the other that the device has gone.
#[derive(Clone, Default)]
pub(super) struct ReaderLink(Arc<AtomicBool>);

impl ReaderLink {
    pub(super) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    pub(super) fn has_been_read(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}

pub(super) struct HidReader {
    id: DeviceId,
    unannounced: Option<String>,
    handle: Option<HidDevice>,
    decoder: HidDecoder,
    pen: PenTracker,
    held: BTreeSet<String>,
    /// Which of the switch boxes it is, from 1.
    box_number: u32,
    link: ReaderLink,
}

impl HidReader {
    pub(super) fn new(
        kind: DeviceKind,
        name: &str,
        box_number: u32,
        handle: HidDevice,
        decoder: HidDecoder,
        link: ReaderLink,
    ) -> Self {
        Self {
            id: DeviceId::fresh(kind),
            unannounced: Some(name.to_owned()),
            handle: Some(handle),
            decoder,
            pen: PenTracker::default(),
            held: BTreeSet::new(),
            box_number,
            link,
        }
    }

    fn decode(&mut self, report: &[u8]) -> Vec<Event> {
        let reading = self.decoder.read(report).filter(|reading| reading.kind != ReportKind::TouchPad);
        let Some(reading) = reading else { return Vec::new() };
        let mut events = if self.id.kind == DeviceKind::Pen { self.pen.follow(&reading) } else { Vec::new() };
        for (id, down) in reading.buttons {
            let changed = if down { self.held.insert(id.clone()) } else { self.held.remove(&id) };
            if changed {
                // `Control::on_any_box` reads this form.
                let id = if self.box_number > 1 { format!("{id}@{}", self.box_number) } else { id };
                events.push(Event::Button { id, down });
            }
        }
        events
    }
}

impl Device for HidReader {
    fn read(&mut self, patience: Duration) -> Option<Vec<DeviceNotice>> {
        let mut report = [0; 4096];
        let patience = if self.unannounced.is_some() { FIRST_READ } else { patience };
        let milliseconds = patience.as_millis().clamp(1, 60_000) as i32;
        let events = match self.handle.as_ref()?.read_timeout(&mut report, milliseconds) {
            Ok(length) if self.link.is_shared() => {
                self.link.0.store(true, Ordering::SeqCst);
                let connected = self.unannounced.take().map(|name| Event::Connected { name });
                connected.into_iter().chain(self.decode(&report[..length])).collect()
            }
            _ if self.unannounced.is_some() => return None,
            _ => {
                self.handle = None;
                vec![Event::Disconnected]
            }
        };
        Some(events.into_iter().map(|event| stamp(self.id, event)).collect())
    }
}
