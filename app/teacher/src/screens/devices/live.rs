//! The last few things that any device did.

use std::collections::VecDeque;
use std::time::Instant;

use devices::{Control, DeviceId, DeviceKind, Edge, EdgeDetector, Event, Input};

use super::control_name;
use crate::prelude::*;

const MOST_LINES: usize = 8;

struct Line {
    device: String,
    words: String,
    /// A run of movements is one line.
    moving: Option<DeviceId>,
}

#[derive(Default)]
pub(super) struct Live {
    edges: EdgeDetector,
    pressed: Vec<(Control, Instant)>,
    lines: VecDeque<Line>,
}

impl Live {
    /// Whether there is anything new to show.
    pub(super) fn note(&mut self, input: &Input, world: &World) -> bool {
        let name = world.hardware.devices.name(input.device);
        let device = name.map_or_else(|| t!(format!("device-kind.{}", input.device.kind)), str::to_owned);
        let percent = |share: f32| (share * 100.0).round() as i32;
        let edges = self.edges.feed(input);
        let (words, moving) = match (edges.last(), &input.event) {
            (Some(edge), _) => (self.describe(edge, input.at), None),
            // The teacher's own mouse would bury everything else.
            (None, Event::Pointer { x, y, .. }) if input.device.kind != DeviceKind::Mouse => {
                (t!("live-pointer", x = percent(*x), y = percent(*y)), Some(input.device))
            }
            (None, Event::Stick { x, y }) => {
                (t!("live-stick", x = percent(*x), y = percent(*y)), Some(input.device))
            }
            (None, Event::Connected { .. }) => (t!("live-connected"), None),
            (None, Event::Disconnected) => (t!("live-disconnected"), None),
            _ => return false,
        };
        self.lines.pop_front_if(|last| moving.is_some() && last.moving == moving);
        self.lines.push_front(Line { device, words, moving });
        self.lines.truncate(MOST_LINES);
        true
    }

    fn describe(&mut self, edge: &Edge, at: Instant) -> String {
        let name = control_name(&edge.control);
        let began = self.pressed.extract_if(.., |(control, _)| *control == edge.control).last();
        if edge.down {
            self.pressed.push((edge.control.clone(), at));
            return t!("live-pressed", name = name);
        }
        match began.map(|(_, began)| at.saturating_duration_since(began).as_secs_f32()) {
            Some(held) => t!("live-released-after", name = name, seconds = format!("{held:.2}")),
            None => t!("live-released", name = name),
        }
    }

    pub(super) fn view(&self) -> Node {
        let lines = self.lines.iter().enumerate().map(|(age, line)| {
            column([text(&line.words).bold(), small(&line.device)])
                .gap(0.0)
                .pad_xy(14.0, 4.0)
                .flat(if age == 0 { Tone::Sun } else { Tone::Page }, 12.0)
                .read_as(format!("{}: {}", line.device, line.words))
        });
        column([small(t!("live.about"))]).extend(lines).gap(8.0).min_height(380.0)
    }
}
