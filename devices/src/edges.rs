//! Reads any input as controls going down and up.

use std::collections::BTreeSet;

use smart_default::SmartDefault;

use crate::{Control, DeviceId, Event, Input, PadSettings};

/// A stick is released at this share of the dead zone, so that resting on the zone's edge does not chatter.
const LET_GO: f32 = 0.75;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    pub control: Control,
    pub down: bool,
}

/// Finds the presses and releases in a stream of inputs. Key auto-repeat is neither.
#[derive(Clone, Debug, SmartDefault)]
pub struct EdgeDetector {
    held: BTreeSet<(DeviceId, Control)>,
    #[default(PadSettings::default().dead_zone)]
    pub(crate) dead_zone: f32,
}

impl EdgeDetector {
    pub fn feed(&mut self, input: &Input) -> Vec<Edge> {
        let device = input.device;
        let levels = match &input.event {
            Event::Key(key) if key.repeat => Vec::new(),
            // A key's press always counts, since the release before it may have been lost.
            Event::Key(key) => return vec![Edge { control: Control::of_key(key), down: key.down }],
            Event::Button { id, down } => vec![(Control::new(device.kind, id), *down)],
            Event::Pointer { down, .. } => vec![(Control::of_pointer(device.kind), *down)],
            Event::Stick { x, y } => self.stick_levels(device, *x, *y),
            Event::Disconnected => {
                self.held.retain(|(holder, _)| *holder != device);
                Vec::new()
            }
            Event::FocusLost => {
                self.held.retain(|(holder, _)| ![DeviceId::MOUSE, DeviceId::TOUCH].contains(holder));
                Vec::new()
            }
            Event::PointerLeft | Event::Connected { .. } => Vec::new(),
        };
        let mut edges = Vec::new();
        for (control, down) in levels {
            let entry = (device, control.clone());
            let changed = if down { self.held.insert(entry) } else { self.held.remove(&entry) };
            if changed {
                edges.push(Edge { control, down });
            }
        }
        edges
    }

    /// A stick is four buttons, of which one at most is down.
    fn stick_levels(&self, device: DeviceId, x: f32, y: f32) -> Vec<(Control, bool)> {
        let ways = [("stick-up", -y), ("stick-down", y), ("stick-left", -x), ("stick-right", x)];
        let pulls = ways.map(|(name, tilt)| {
            let entry = (device, Control::new(device.kind, name));
            let pull = if self.held.contains(&entry) { tilt / LET_GO } else { tilt };
            (entry.1, pull)
        });
        let strongest = (0..pulls.len()).max_by(|&a, &b| pulls[a].1.total_cmp(&pulls[b].1));
        let level = |(way, (control, pull))| (control, Some(way) == strongest && pull > self.dead_zone);
        let mut levels: Vec<_> = pulls.into_iter().enumerate().map(level).collect();
        levels.sort_by_key(|&(_, down)| down);
        levels
    }
}
