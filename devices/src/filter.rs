//! Acceptance time, ignore-repeat and the repeat of a held direction.

use std::collections::HashMap;
use std::time::Duration;

use web_time::Instant;

use crate::{Action, Control, DeviceId, Key};

/// What a press is for. It is settled when the press begins.
#[derive(Clone, Debug)]
pub(crate) enum PressPurpose {
    Action(Action),
    /// A press where the cursor is, by the pointer itself or by a switch.
    Touch,
    Type(Key),
}

/// The times that apply to one press.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PressRules {
    pub(crate) acceptance: Duration,
    pub(crate) ignore_repeat: Duration,
    /// Zero for a press that counts once, however long it is held.
    pub(crate) repeat: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PressStage {
    Began,
    Accepted,
    Released,
    /// Too short to count, or cut off by an unplugging.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PressState {
    Pending,
    Accepted,
    /// It counted, but on a screen or under settings that have gone.
    Spent,
    Ignored,
}

#[derive(Debug)]
struct HeldPress {
    device: DeviceId,
    control: Control,
    purpose: PressPurpose,
    state: PressState,
    due: Option<Instant>,
    repeat: Duration,
}

/// A press's purpose is handed back at each of its stages.
#[derive(Debug, Default)]
pub(crate) struct PressFilter {
    presses: Vec<HeldPress>,
    /// Ignore-repeat runs from the release, since that is when a hand bounces.
    released: HashMap<Control, Instant>,
}

impl PressFilter {
    /// Returns false if the press is a bounce, and so is ignored.
    pub(crate) fn press(
        &mut self,
        device: DeviceId,
        control: Control,
        purpose: PressPurpose,
        rules: PressRules,
        at: Instant,
    ) -> bool {
        let since = self.released.get(&control).map(|&released| at.saturating_duration_since(released));
        let begun = since.is_none_or(|since| since >= rules.ignore_repeat);
        let (state, due) = if begun {
            (PressState::Pending, Some(at + rules.acceptance))
        } else {
            (PressState::Ignored, None)
        };
        self.presses.push(HeldPress { device, control, purpose, state, due, repeat: rules.repeat });
        begun
    }

    pub(crate) fn release(
        &mut self,
        device: DeviceId,
        control: &Control,
        at: Instant,
    ) -> Option<(PressPurpose, PressStage)> {
        let place =
            self.presses.iter().position(|press| press.device == device && press.control == *control)?;
        let press = self.presses.remove(place);
        if matches!(press.state, PressState::Accepted | PressState::Spent) {
            self.released.insert(press.control, at);
        }
        match press.state {
            PressState::Pending => Some((press.purpose, PressStage::Abandoned)),
            PressState::Accepted => Some((press.purpose, PressStage::Released)),
            PressState::Spent | PressState::Ignored => None,
        }
    }

    /// Forgets what these devices hold, and returns the presses that were under way.
    pub(crate) fn abandon(&mut self, lost: impl Fn(DeviceId) -> bool) -> Vec<PressPurpose> {
        let gone = self.presses.extract_if(.., |press| lost(press.device));
        gone.filter(|press| matches!(press.state, PressState::Pending | PressState::Accepted))
            .map(|press| press.purpose)
            .collect()
    }

    /// Whatever is held does nothing more until it is let go.
    pub(crate) fn spend(&mut self) {
        for press in &mut self.presses {
            let counted = matches!(press.state, PressState::Accepted | PressState::Spent);
            press.state = if counted { PressState::Spent } else { PressState::Ignored };
            press.due = None;
        }
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.presses.iter().filter_map(|press| press.due).min()
    }

    /// One press that has been held long enough to count, or to count again.
    pub(crate) fn accept(&mut self, now: Instant) -> Option<PressPurpose> {
        let press = self.presses.iter_mut().find(|press| press.due.is_some_and(|due| due <= now))?;
        // The first repeat waits longer, so that a slow release is still one step.
        let wait = if press.state == PressState::Pending { press.repeat * 2 } else { press.repeat };
        press.due = if wait.is_zero() { None } else { Some(now + wait) };
        press.state = PressState::Accepted;
        Some(press.purpose.clone())
    }
}
