//! What the controller tells the screen.

use std::time::Duration;

use web_time::Instant;

use crate::{GroupId, Key, Point, TargetId};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Select {
        target: TargetId,
        selection: Selection,
    },
    /// The press of a key that nothing is bound to. Only keys that move or, with no ignore-repeat, erase ever repeat.
    Key(Key),
    /// For drags, carets and scroll bars. It comes before any `Select` that the same press makes.
    Pointer {
        phase: PointerPhase,
        position: Point,
        target: Option<TargetId>,
    },
    Back,
    Delete,
    SayAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Press,
    /// It moved while pressed.
    Move,
    Release,
    /// The press ended without a lift: the device was unplugged, or the window lost the focus.
    Cancel,
}

/// What a selection cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub at: Instant,
    /// Steps of the highlight, the lit one included. Zero for a pointer.
    pub steps: u32,
    /// The wait that nobody could have avoided with these settings.
    pub waited: Duration,
    /// One for each level of a scan, so a row and then a key.
    pub presses: Vec<StepPress>,
}

impl Selection {
    /// A selection that took no steps and no waiting.
    pub(crate) fn immediate(at: Instant) -> Self {
        Self { at, steps: 0, waited: Duration::ZERO, presses: Vec::new() }
    }
}

/// Where in a scan step a press began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepPress {
    /// Time since the step lit up, without any wait for speech.
    pub after: Duration,
    /// How long the step stays lit. Zero with two switches, where it stays until it is moved.
    pub of: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Target(TargetId),
    Group(GroupId),
    /// The step after a group's last item. Selecting it leaves the group.
    BackOut(GroupId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DwellProgress {
    pub target: TargetId,
    /// How full the ring is, from 0 to 1.
    pub fraction: f32,
}
