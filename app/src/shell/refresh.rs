//! When to send the system all of the window, and when only what has changed.
//!
//! iced does not say when another window has uncovered a part of ours. That brings a frame which we did not ask for,
//! unless it is merged with one that we did, so the whole also follows any change. It takes a few milliseconds to
//! send, which a key would have to wait for, so it waits for a lull if there is one soon.

use std::cell::Cell;
use std::time::{Duration, Instant};

const LULL: Duration = Duration::from_millis(250);
const WHOLE_WITHIN: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Refresh {
    is_asked_for: Cell<bool>,
    whole_due: Cell<Option<Instant>>,
    /// When the first change since the last whole was made.
    changed_at: Cell<Option<Instant>>,
}

impl Refresh {
    /// The next frame is of our own asking. `put_off` keeps the whole from a moment that is wanted for something else.
    pub(super) fn changes(&self, now: Instant, put_off: impl Fn(Instant) -> Instant) {
        let first = self.changed_at.get().unwrap_or(now);
        self.changed_at.set(Some(first));
        let due = put_off((now + LULL).min(first + WHOLE_WITHIN));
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
        self.changed_at.set(self.changed_at.get().filter(|_| self.is_asked_for.get()));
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
        assert_eq!(frame_after_change(0), (Some(start + LULL), false));
        assert_eq!(frame_after_change(2900), (Some(start + WHOLE_WITHIN), false));
        assert_eq!(frame_after_change(3010), (None, true));
        assert!(!frame_after_change(3020).1);
        assert_eq!((refresh.deadline(), refresh.is_whole()), (None, true));
    }
}
