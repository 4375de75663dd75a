//! The controller's handling of pointers and the stick's cursor.

use std::time::Duration;

use web_time::Instant;

use super::Controller;
use crate::filter::PressStage;
use crate::{
    DeviceId, Event, Input, Intent, Method, Point, PointerPhase, PointerSelect, Selection, StickUse,
};

/// A second touch within this many logical pixels of the first may be a bounce.
const BOUNCE_REACH: f32 = 16.0;
/// A pen in range reports all the time, and the window is not told when it leaves. A dwell must not outlast it.
const HOVER_LASTS: Duration = Duration::from_millis(250);

impl Controller {
    pub(super) fn aim(&mut self, input: &Input) {
        let size = self.map.size();
        if input.device == DeviceId::TOUCH {
            let hovers = matches!(input.event, Event::Pointer { down: false, .. });
            self.hover_ends = hovers.then(|| input.at + HOVER_LASTS);
        }
        match input.event {
            Event::Pointer { x, y, .. } if x.is_finite() && y.is_finite() => {
                let said = Point::new(x, y);
                let Point { x, y } = self.calibrations.get(&input.device).map_or(said, |map| map.apply(said));
                let offset = self.settings.pointer.offset;
                if self.pointing != Some(input.device) {
                    self.cursor.hide();
                }
                let within = |share: f32, length: f32| (share * length).min(length - 0.5).max(0.0);
                let aim = Point::new(within(x, size.width) + offset.x, within(y, size.height) + offset.y);
                self.cursor.aim_at(aim, size, input.at);
            }
            Event::PointerLeft if self.pointing == Some(input.device) && !self.dragging => self.cursor.hide(),
            Event::Stick { x, y } if self.stick_is_cursor() => {
                let (pad, tilt) = (self.settings.pad, x.hypot(y));
                if tilt.is_finite() && tilt > pad.dead_zone {
                    // Squared, so that a small tilt places the cursor finely.
                    let push = ((tilt - pad.dead_zone) / (1.0 - pad.dead_zone)).min(1.0).powi(2);
                    let speed = pad.cursor_speed * push / tilt;
                    self.cursor.drive(Point::new(x * speed, y * speed), size, input.at);
                    self.stepper.engaged = false;
                    self.stepper.focus_on(None);
                } else if self.pointing == Some(input.device) {
                    self.cursor.drive(Point::default(), size, input.at);
                } else {
                    return;
                }
            }
            _ => return,
        }
        self.pointing = Some(input.device);
        self.cursor_moved(input.at);
    }

    pub(super) fn stick_is_cursor(&self) -> bool {
        self.settings.pad.stick == StickUse::Cursor && self.settings.method != Method::Scan
    }

    pub(super) fn cursor_moved(&mut self, at: Instant) {
        if let Some(dweller) = &mut self.dweller {
            dweller.point(self.cursor.position, &self.map, at);
        }
        if self.dragging {
            self.report(PointerPhase::Move);
        }
    }

    /// Whether a touch here could be the last one bouncing.
    pub(super) fn is_at_last_touch(&self) -> bool {
        self.last_touch.zip(self.cursor.position).is_some_and(|(last, here)| {
            let target = self.map.target_at(here);
            last.distance(here) <= BOUNCE_REACH || (target.is_some() && target == self.map.target_at(last))
        })
    }

    pub(super) fn touch(&mut self, stage: PressStage, at: Instant) {
        let (phase, selects_on) = match stage {
            PressStage::Accepted => (PointerPhase::Press, Some(PointerSelect::Touch)),
            PressStage::Released => (PointerPhase::Release, Some(PointerSelect::Lift)),
            PressStage::Abandoned if self.dragging => (PointerPhase::Cancel, None),
            PressStage::Abandoned | PressStage::Began => return,
        };
        self.dragging = phase == PointerPhase::Press;
        self.last_touch = self.cursor.position;
        self.report(phase);
        if selects_on == Some(self.settings.pointer.select_on) {
            self.select_at_cursor(at);
        }
    }

    fn select_at_cursor(&mut self, at: Instant) {
        let Some(target) = self.hover() else { return };
        let steps = self.settings.method == Method::Step;
        self.stepper.engaged = steps;
        self.stepper.focus_on(Some(target).filter(|target| steps && self.map.sequence().contains(target)));
        if let Some(scanner) = &mut self.scanner {
            scanner.restart(at);
        }
        if let Some(dweller) = &mut self.dweller {
            dweller.mark_picked(at);
        }
        self.intents.push(Intent::Select { target, selection: Selection::immediate(at) });
    }

    fn report(&mut self, phase: PointerPhase) {
        if let Some(position) = self.cursor.position.or(self.last_touch) {
            self.intents.push(Intent::Pointer { phase, position, target: self.map.target_at(position) });
        }
    }
}
