//! Follows one pen or finger through a device's reports.

use devices::Event;

use crate::hid::{Contact, DecodedReport, ReportKind};

#[derive(Debug, Default)]
pub(super) struct PenTracker {
    /// The contact being followed, while it is within range.
    contact: Option<Contact>,
}

impl PenTracker {
    pub(super) fn follow(&mut self, reading: &DecodedReport) -> Vec<Event> {
        let pointer = |Contact { x, y, .. }, down| Event::Pointer { x, y, down };
        let mut contacts = reading.contacts.iter().copied();
        // The first finger down keeps the cursor, whichever slot of the report it moves to.
        let next = match self.contact.filter(|contact| contact.tip) {
            Some(held) => contacts.find(|contact| contact.id == held.id),
            None => contacts.next(),
        };
        let Some(next) = next.filter(|&next| Some(next) != self.contact) else { return Vec::new() };
        if next.tip || next.in_range.unwrap_or(reading.kind == ReportKind::Hovering) {
            self.contact = Some(next);
            return vec![pointer(next, next.tip)];
        }
        // Out of range, the position means nothing, and is often zero.
        match self.contact.take() {
            Some(last) if last.tip => vec![pointer(last, false), Event::PointerLeft],
            Some(_) => vec![Event::PointerLeft],
            None => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::HidDecoder;
    use crate::hid::tests::{bytes, light_pen, two_finger_screen};

    fn follow(decoder: &HidDecoder, reports: &[&str]) -> Vec<Event> {
        let mut pen = PenTracker::default();
        reports.iter().flat_map(|hex| pen.follow(&decoder.read(&bytes(hex)).unwrap())).collect()
    }

    fn at(x: f32, y: f32, down: bool) -> Event {
        Event::Pointer { x, y, down }
    }

    #[test]
    fn a_pen_snatched_out_of_range_lifts_where_it_last_was() {
        let events = follow(&light_pen(), &["0102ff7fff7f", "0102ff7fff7f", "0103ff7fff7f", "010000000000"]);
        assert_eq!(
            events,
            [at(1.0, 1.0, false), at(1.0, 1.0, true), at(1.0, 1.0, false), Event::PointerLeft]
        );
    }

    #[test]
    fn a_second_finger_does_not_take_the_cursor() {
        let reports = ["01053232 00000000", "01066464 01051932", "01066464 00051932"];
        let events = follow(&two_finger_screen(), &reports);
        assert_eq!(
            events,
            [at(0.5, 0.5, true), at(0.25, 0.5, true), at(0.25, 0.5, false), Event::PointerLeft]
        );
    }
}
