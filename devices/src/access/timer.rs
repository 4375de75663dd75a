use std::time::Duration;

use web_time::Instant;

/// Time that can be stopped and started without losing any.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timer {
    banked: Duration,
    since: Option<Instant>,
}

impl Timer {
    pub(crate) fn elapsed(self, now: Instant) -> Duration {
        self.banked + self.since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }

    pub(crate) fn run(&mut self, running: bool, now: Instant) {
        if running != self.since.is_some() {
            self.banked = self.elapsed(now);
            self.since = running.then_some(now);
        }
    }

    /// When it will read `length`, if it is running.
    pub(crate) fn reaches(self, length: Duration) -> Option<Instant> {
        self.since.map(|since| since + length.saturating_sub(self.banked))
    }
}
