//! When to send the system all of the window, and when only what has changed.
//!
//! iced does not say when another window has uncovered a part of ours. That brings a frame which we did not ask for,
//! unless it is merged with one that we did, so the whole also follows any change within a moment.

use std::cell::Cell;
use std::time::{Duration, Instant};

const WHOLE_WITHIN: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct Refresh {
    is_asked_for: Cell<bool>,
    whole_due: Cell<Option<Instant>>,
}

impl Refresh {
    /// The next frame is of our own asking. `put_off` keeps the whole from a moment that is wanted for something else.
    pub(super) fn changes(&self, now: Instant, put_off: impl Fn(Instant) -> Instant) {
        let due = put_off(self.whole_due.get().unwrap_or(now + WHOLE_WITHIN));
        self.whole_due.set(Some(due));
        self.is_asked_for.set(due > now);
    }

    pub(super) fn whole(&self, now: Instant) {
        self.whole_due.set(Some(now));
        self.is_asked_for.set(false);
    }

    /// When a frame must follow the one that is about to be drawn.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.whole_due.get().filter(|_| self.is_asked_for.get())
    }

    /// Call once for each frame.
    pub(super) fn is_whole(&self) -> bool {
        self.whole_due.set(self.deadline());
        !self.is_asked_for.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_is_sent_unasked_and_soon_after_any_change() {
        let (refresh, start) = (Refresh::default(), Instant::now());
        let frame_after_change = |milliseconds| {
            refresh.changes(start + Duration::from_millis(milliseconds), |due| due);
            (refresh.deadline(), refresh.is_whole())
        };
        assert_eq!([0, 200].map(frame_after_change), [(Some(start + WHOLE_WITHIN), false); 2]);
        assert_eq!(frame_after_change(260), (None, true));
        assert!(!frame_after_change(270).1);
        assert_eq!((refresh.deadline(), refresh.is_whole()), (None, true));
    }
}
