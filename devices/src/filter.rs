//! Acceptance time, ignore-repeat and the repeat of a held direction.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::{Control, DeviceId};

/// What one press has to meet.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rules {
    pub(crate) acceptance: Duration,
    pub(crate) ignore_repeat: Duration,
    /// Zero for a press that counts once, however long it is held.
    pub(crate) repeat: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Began,
    Accepted,
    Released,
    /// Too short to count, or cut off by an unplugging.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Pending,
    Accepted,
    /// It counted, but on a screen or under settings that have gone.
    Spent,
    Ignored,
}

#[derive(Debug)]
struct Press<Purpose> {
    device: DeviceId,
    control: Control,
    purpose: Purpose,
    state: State,
    due: Option<Instant>,
    repeat: Duration,
}

#[derive(Debug)]
pub(crate) struct Filter<Purpose> {
    presses: Vec<Press<Purpose>>,
    /// Ignore-repeat runs from the release, since that is when a hand bounces.
    released: HashMap<Control, Instant>,
}

impl<Purpose: Clone> Filter<Purpose> {
    pub(crate) fn new() -> Self {
        Self { presses: Vec::new(), released: HashMap::new() }
    }

    /// Whether the press has begun, as against being a bounce.
    pub(crate) fn press(
        &mut self,
        device: DeviceId,
        control: Control,
        purpose: Purpose,
        rules: Rules,
        at: Instant,
    ) -> bool {
        let since = self.released.get(&control).map(|&released| at.saturating_duration_since(released));
        let begun = since.is_none_or(|since| since >= rules.ignore_repeat);
        let (state, due) =
            if begun { (State::Pending, Some(at + rules.acceptance)) } else { (State::Ignored, None) };
        self.presses.push(Press { device, control, purpose, state, due, repeat: rules.repeat });
        begun
    }

    pub(crate) fn release(
        &mut self,
        device: DeviceId,
        control: &Control,
        at: Instant,
    ) -> Option<(Purpose, Stage)> {
        let place =
            self.presses.iter().position(|press| press.device == device && press.control == *control)?;
        let press = self.presses.remove(place);
        if matches!(press.state, State::Accepted | State::Spent) {
            self.released.insert(press.control, at);
        }
        match press.state {
            State::Pending => Some((press.purpose, Stage::Abandoned)),
            State::Accepted => Some((press.purpose, Stage::Released)),
            State::Spent | State::Ignored => None,
        }
    }

    /// Forgets what these devices hold, and returns the presses that were under way.
    pub(crate) fn abandon(&mut self, lost: impl Fn(DeviceId) -> bool) -> Vec<Purpose> {
        let gone = self.presses.extract_if(.., |press| lost(press.device));
        gone.filter(|press| matches!(press.state, State::Pending | State::Accepted))
            .map(|press| press.purpose)
            .collect()
    }

    /// Whatever is held does nothing more until it is let go.
    pub(crate) fn spend(&mut self) {
        for press in &mut self.presses {
            let counted = matches!(press.state, State::Accepted | State::Spent);
            press.state = if counted { State::Spent } else { State::Ignored };
            press.due = None;
        }
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.presses.iter().filter_map(|press| press.due).min()
    }

    /// One press that has been held long enough to count, or to count again.
    pub(crate) fn accept(&mut self, now: Instant) -> Option<Purpose> {
        let press = self.presses.iter_mut().find(|press| press.due.is_some_and(|due| due <= now))?;
        // The first repeat waits longer, so that a slow release is still one step.
        let wait = if press.state == State::Pending { press.repeat * 2 } else { press.repeat };
        press.due = (!wait.is_zero()).then(|| now + wait);
        press.state = State::Accepted;
        Some(press.purpose.clone())
    }
}
