//! The one cursor that all pointers and the stick share, with its tremor smoothing.

use std::time::Duration;

use web_time::Instant;

use crate::{Point, Rect, Size};

const FRAME: Duration = Duration::from_millis(16);
/// Nearer than this to where it is aimed, the cursor has arrived and needs no more frames.
const ARRIVED: f32 = 0.5;

#[derive(Debug)]
pub(crate) struct Cursor {
    pub(crate) smoothing: Duration,
    pub(crate) position: Option<Point>,
    aim: Point,
    /// Logical pixels a second, from a stick.
    velocity: Point,
    updated: Instant,
}

impl Cursor {
    pub(crate) fn new(now: Instant) -> Self {
        let still = Point::default();
        Self { smoothing: Duration::ZERO, position: None, aim: still, velocity: still, updated: now }
    }

    pub(crate) fn aim_at(&mut self, aim: Point, size: Size, now: Instant) {
        self.advance(size, now);
        self.aim = aim;
        if self.position.is_none() || self.smoothing.is_zero() {
            self.position = Some(aim);
        }
    }

    pub(crate) fn drive(&mut self, velocity: Point, size: Size, now: Instant) {
        self.advance(size, now);
        self.velocity = velocity;
        if self.position.is_none() {
            self.aim_at(window(size).centre(), size, now);
        }
    }

    pub(crate) fn stop(&mut self) {
        self.velocity = Point::default();
    }

    pub(crate) fn hide(&mut self) {
        self.stop();
        self.position = None;
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        (self.position? != self.aim || self.velocity != Point::default()).then(|| self.updated + FRAME)
    }

    pub(crate) fn advance(&mut self, size: Size, now: Instant) {
        let seconds = now.saturating_duration_since(self.updated).as_secs_f32();
        self.updated = self.updated.max(now);
        let Some(from) = self.position else { return };
        if self.velocity != Point::default() {
            let Point { x, y } = self.velocity;
            self.aim =
                window(size).nearest_to(Point::new(self.aim.x + x * seconds, self.aim.y + y * seconds));
        }
        let lag =
            if self.smoothing.is_zero() { 0.0 } else { (-seconds / self.smoothing.as_secs_f32()).exp() };
        let Point { x, y } = self.aim;
        let next = Point::new(x + (from.x - x) * lag, y + (from.y - y) * lag);
        self.position = Some(if next.distance(self.aim) > ARRIVED { next } else { self.aim });
    }
}

fn window(size: Size) -> Rect {
    Rect::new(0.0, 0.0, (size.width - 1.0).max(0.0), (size.height - 1.0).max(0.0))
}
