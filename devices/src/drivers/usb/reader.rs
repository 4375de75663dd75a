//! One open pen or switch box.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use hidapi::HidDevice;

use super::pen::Pen;
use crate::hid::Surface;
use crate::{Decoder, Device, DeviceId, DeviceKind, Event, Notice};

/// Whether both the watcher and the reader still believe in the device.
pub(super) fn is_tied(tie: &Arc<()>) -> bool {
    Arc::strong_count(tie) > 1
}

pub(super) struct Reader {
    id: DeviceId,
    unannounced: Option<String>,
    handle: Option<HidDevice>,
    decoder: Decoder,
    pen: Pen,
    held: BTreeSet<String>,
    tie: Arc<()>,
}

impl Reader {
    pub(super) fn new(
        kind: DeviceKind,
        name: &str,
        handle: HidDevice,
        decoder: Decoder,
        tie: Arc<()>,
    ) -> Self {
        let (id, unannounced) = (DeviceId::fresh(kind), Some(name.to_owned()));
        Self {
            id,
            unannounced,
            handle: Some(handle),
            decoder,
            pen: Pen::default(),
            held: BTreeSet::new(),
            tie,
        }
    }

    fn decode(&mut self, report: &[u8]) -> Vec<Event> {
        let reading = self.decoder.read(report).filter(|reading| reading.surface != Surface::TouchPad);
        let Some(reading) = reading else { return Vec::new() };
        let mut events = if self.id.kind == DeviceKind::Pen { self.pen.follow(&reading) } else { Vec::new() };
        for (id, down) in reading.buttons {
            let changed = if down { self.held.insert(id.clone()) } else { self.held.remove(&id) };
            if changed {
                events.push(Event::Button { id, down });
            }
        }
        events
    }
}

impl Device for Reader {
    fn read(&mut self, patience: Duration) -> Option<Vec<Notice>> {
        if let Some(name) = self.unannounced.take() {
            return Some(vec![Notice::now(self.id, Event::Connected { name })]);
        }
        let mut report = [0; 4096];
        let milliseconds = patience.as_millis().clamp(1, 60_000) as i32;
        let events = match self.handle.as_ref()?.read_timeout(&mut report, milliseconds) {
            Ok(length) if is_tied(&self.tie) => self.decode(&report[..length]),
            _ => {
                self.handle = None;
                vec![Event::Disconnected]
            }
        };
        Some(events.into_iter().map(|event| Notice::now(self.id, event)).collect())
    }
}
