//! Finds out whether a screen reader is speaking.
//!
//! That the tree is wanted does not show it: magnifiers, on-screen keyboards and eye-gaze software want it too,
//! and a child who scans by ear must not lose their cues to one of those.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use super::{ReaderEvent, Report, adapter};

const INTERVAL: Duration = Duration::from_secs(2);

/// Send it whether the tree is wanted. It looks, now and then, only while that is so.
pub(super) fn start(report: Report) -> Sender<bool> {
    let (sender, changes) = mpsc::channel();
    std::thread::spawn(move || {
        let mut detector = adapter::Detector::default();
        let (mut is_wanted, mut was_speaking) = (false, false);
        loop {
            match changes.recv_timeout(if is_wanted { INTERVAL } else { Duration::MAX }) {
                Ok(change) => is_wanted = change,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            let is_speaking = is_wanted && detector.finds_a_reader();
            if std::mem::replace(&mut was_speaking, is_speaking) != is_speaking {
                report(ReaderEvent::Speaking(is_speaking));
            }
        }
    });
    sender
}
