//! Locking the teacher's screens once the teacher has left them.

use std::time::Duration;

use super::{Audience, Happening, ReaderEvent, Session, is_press};

const LOCKS_AFTER: Duration = Duration::from_secs(5 * 60);

impl Session {
    /// A child's turn that the teacher has opened is not cut short, but nor does it keep the screens behind it open.
    pub(super) fn lock_deadline(&self) -> Option<Duration> {
        let attended_at = self.world.attended_at.filter(|_| self.audience() == Audience::Teacher)?;
        Some(attended_at + LOCKS_AFTER)
    }

    pub(super) fn note_attendance(&mut self, happening: &Happening) {
        let is_a_person = match happening {
            Happening::Input(input) | Happening::Device(devices::DeviceNotice::Input(input)) => {
                is_press(input)
            }
            Happening::Reader(ReaderEvent::Action(_)) | Happening::Wheel(_) | Happening::FileDropped(_) => {
                true
            }
            _ => false,
        };
        if is_a_person && self.lock_deadline().is_some() {
            self.world.attended_at = Some(self.world.now);
        }
    }

    /// It goes back to sign-in, since a child with a switch could not leave a screen that asked for the PIN.
    pub(super) fn lock_if_idle(&mut self) {
        if self.lock_deadline().is_some_and(|due| due <= self.world.now) {
            self.world.attended_at = None;
            self.go(1, None);
        }
    }
}
