//! One open pen or switch box.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hidapi::HidDevice;

use super::pen::Pen;
use crate::binding::button_of_box;
use crate::hid::Surface;
use crate::{Decoder, Device, DeviceId, DeviceKind, Event, Notice};

/// A device that refuses reads does so at once.
const FIRST_READ: Duration = Duration::from_millis(20);

/// Held by the watcher and the reader. Either lets go when it finds that the device has gone.
#[derive(Clone, Default)]
pub(super) struct Tie(Arc<AtomicBool>);

impl Tie {
    pub(super) fn holds(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    pub(super) fn has_been_read(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}

pub(super) struct Reader {
    id: DeviceId,
    unannounced: Option<String>,
    handle: Option<HidDevice>,
    decoder: Decoder,
    pen: Pen,
    held: BTreeSet<String>,
    /// Which of the switch boxes it is, from 1.
    place: u32,
    tie: Tie,
}

impl Reader {
    pub(super) fn new(
        kind: DeviceKind,
        name: &str,
        place: u32,
        handle: HidDevice,
        decoder: Decoder,
        tie: Tie,
    ) -> Self {
        let (id, unannounced) = (DeviceId::fresh(kind), Some(name.to_owned()));
        Self {
            id,
            unannounced,
            handle: Some(handle),
            decoder,
            pen: Pen::default(),
            held: BTreeSet::new(),
            place,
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
                events.push(Event::Button { id: button_of_box(id, self.place), down });
            }
        }
        events
    }
}

impl Device for Reader {
    fn read(&mut self, patience: Duration) -> Option<Vec<Notice>> {
        let mut report = [0; 4096];
        let patience = if self.unannounced.is_some() { FIRST_READ } else { patience };
        let milliseconds = patience.as_millis().clamp(1, 60_000) as i32;
        let events = match self.handle.as_ref()?.read_timeout(&mut report, milliseconds) {
            Ok(length) if self.tie.holds() => {
                self.tie.0.store(true, Ordering::SeqCst);
                let connected = self.unannounced.take().map(|name| Event::Connected { name });
                connected.into_iter().chain(self.decode(&report[..length])).collect()
            }
            _ if self.unannounced.is_some() => return None,
            _ => {
                self.handle = None;
                vec![Event::Disconnected]
            }
        };
        Some(events.into_iter().map(|event| Notice::now(self.id, event)).collect())
    }
}
