//! Finds out whether a screen reader is speaking.
//!
//! That the tree is wanted does not show it: magnifiers, on-screen keyboards and eye-gaze software want it too,
//! and a child who scans by ear must not lose their cues to one of those.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use ui::session::ReaderEvent;

use super::{Report, adapter};

const INTERVAL: Duration = Duration::from_secs(2);

/// Send it whether the tree is wanted. It looks, now and then, only while that is so.
pub(super) fn start(report: Report) -> Sender<bool> {
    let (sender, changes) = mpsc::channel();
    std::thread::spawn(move || {
        let mut detector = adapter::Detector::default();
        let (mut is_wanted, mut known) = (false, None);
        loop {
            match changes.recv_timeout(if is_wanted { INTERVAL } else { Duration::MAX }) {
                Ok(change) => is_wanted = change,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            let reader = if is_wanted { detector.find_reader() } else { None };
            if std::mem::replace(&mut known, reader) != reader {
                report(ReaderEvent::MissesAnnouncements(
                    reader.is_some_and(|reader| reader.misses_announcements),
                ));
                report(ReaderEvent::Speaking(reader.is_some()));
            }
        }
    });
    sender
}
