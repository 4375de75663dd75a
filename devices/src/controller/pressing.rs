//! The controller's handling of everything that goes down and up.

use std::time::{Duration, Instant};

use super::Controller;
use crate::access::scan::Switch;
use crate::filter::{Rules, Stage};
use crate::{
    Action, Control, DeviceKind, Edge, Event, Input, Intent, Key, KeyName, Method, ScanMode, ScanSelect,
};

/// What a press is for. It is settled when the press begins.
#[derive(Clone, Debug)]
pub(super) enum Purpose {
    Action(Action),
    /// A press where the cursor is, by the pointer itself or by a switch.
    Touch,
    Type(Key),
}

impl Controller {
    pub(super) fn press(&mut self, input: &Input) {
        match &input.event {
            Event::Key(key) if key.repeat => return self.repeat_key(key),
            Event::Stick { .. } if self.stick_is_cursor() => return,
            _ => {}
        }
        for Edge { control, down } in self.edges.feed(input) {
            // A second press with no release between them ends the first.
            if let Some((purpose, stage)) = self.filter.release(input.device, &control, input.at) {
                self.act(purpose, if down { Stage::Abandoned } else { stage }, input.at);
            }
            if down && let Some(purpose) = self.purpose(&control, &input.event) {
                let rules = self.rules(&purpose, &input.event);
                if self.filter.press(input.device, control, purpose.clone(), rules, input.at) {
                    self.act(purpose, Stage::Began, input.at);
                }
            }
        }
    }

    fn repeat_key(&mut self, key: &Key) {
        let repeats = match key.name {
            KeyName::Backspace | KeyName::Delete => self.settings.ignore_repeat.is_zero(),
            KeyName::Tab | KeyName::PageUp | KeyName::PageDown => !self.settings.filter_keys,
            name => arrow(name).is_some() && !self.settings.filter_keys,
        };
        if repeats && self.key_action(&Control::of_key(key), key).is_none() {
            self.intents.push(Intent::Key(key.clone()));
        }
    }

    fn key_action(&self, control: &Control, key: &Key) -> Option<Action> {
        let method = self.settings.method;
        let points = matches!(method, Method::Direct | Method::Dwell);
        match self.settings.bindings.action_of(control) {
            _ if key.modifiers.is_shortcut() => None,
            // Someone who points may also type, and these two are switches only by default.
            Some(Action::Switch1 | Action::Switch2)
                if points && matches!(key.name, KeyName::Space | KeyName::Enter) =>
            {
                None
            }
            Some(Action::Pause) if matches!(method, Method::Direct | Method::Step) => None,
            Some(action) => Some(action),
            None => arrow(key.name).filter(|_| method == Method::Step),
        }
    }

    fn purpose(&self, control: &Control, event: &Event) -> Option<Purpose> {
        let action = match event {
            Event::Key(key) => self.key_action(control, key),
            _ => self.settings.bindings.action_of(control),
        };
        let aims_by_cursor = self.scanner.is_none() && self.highlight().is_none() && self.hover().is_some();
        // A mouse that merely lies over a target is not what a gamepad's button means.
        let is_other_hand =
            control.kind() == DeviceKind::Gamepad && self.pointing.is_some_and(|device| device.number == 0);
        match (action, event) {
            (Some(Action::Switch1 | Action::Switch2 | Action::Select), _)
                if aims_by_cursor && !is_other_hand && !self.paused =>
            {
                Some(Purpose::Touch)
            }
            (Some(action), _) => Some(Purpose::Action(action)),
            (None, Event::Key(key)) => Some(Purpose::Type(key.clone())),
            (None, Event::Pointer { .. }) => Some(Purpose::Touch),
            (None, _) => None,
        }
    }

    fn rules(&self, purpose: &Purpose, event: &Event) -> Rules {
        let settings = &self.settings;
        let (acceptance, ignore_repeat) = (settings.acceptance, settings.ignore_repeat);
        let filtered = Rules { acceptance, ignore_repeat, repeat: Duration::ZERO };
        let only_if = |applies: bool, time: Duration| if applies { time } else { Duration::ZERO };
        match purpose {
            Purpose::Action(Action::Pause) => Rules::default(),
            Purpose::Action(action) if action.direction().is_some() => Rules {
                acceptance,
                ignore_repeat: only_if(settings.filter_keys, ignore_repeat),
                repeat: only_if(self.scanner.is_none(), settings.pad.repeat),
            },
            Purpose::Touch if matches!(event, Event::Pointer { .. }) => Rules {
                // Under the other methods the hand on the mouse is an adult's.
                acceptance: only_if(settings.method == Method::Direct, acceptance),
                ignore_repeat: only_if(self.is_at_last_touch(), ignore_repeat),
                ..filtered
            },
            Purpose::Action(_) | Purpose::Touch => filtered,
            Purpose::Type(key) if key.modifiers.is_shortcut() => Rules::default(),
            Purpose::Type(_) if settings.filter_keys => filtered,
            Purpose::Type(key) => Rules {
                ignore_repeat: only_if(key.name == KeyName::Enter, ignore_repeat),
                ..Rules::default()
            },
        }
    }

    pub(super) fn act(&mut self, purpose: Purpose, stage: Stage, at: Instant) {
        let accepted = stage == Stage::Accepted;
        match purpose {
            Purpose::Touch => self.touch(stage, at),
            Purpose::Type(key) => self.intents.extend(accepted.then_some(Intent::Key(key))),
            Purpose::Action(Action::Pause) if accepted => self.set_paused(!self.paused, at),
            Purpose::Action(Action::Pause) => {}
            Purpose::Action(_) if self.paused => {}
            Purpose::Action(Action::Back) => self.intents.extend(accepted.then_some(Intent::Back)),
            Purpose::Action(Action::Delete) => self.intents.extend(accepted.then_some(Intent::Delete)),
            Purpose::Action(Action::SayAgain) => self.intents.extend(accepted.then_some(Intent::SayAgain)),
            Purpose::Action(action) if self.scanner.is_some() => self.scan(action, stage, at),
            Purpose::Action(action) => self.step(action, stage, at),
        }
    }

    fn scan(&mut self, action: Action, stage: Stage, at: Instant) {
        let switch = match (action, self.settings.scan.mode) {
            (Action::Switch1, _) | (Action::Select, ScanMode::StepDwell) => Switch::Move,
            (Action::Switch2 | Action::Select, _) => Switch::Choose,
            (Action::Right | Action::Down, ScanMode::TwoSwitch) => Switch::Move,
            _ => return,
        };
        let chosen = self.scanner.as_mut().and_then(|scanner| scanner.switch(switch, stage, at));
        self.select(chosen);
    }

    fn step(&mut self, action: Action, stage: Stage, at: Instant) {
        let selects_on = match self.settings.scan.select_on {
            ScanSelect::Press => Stage::Accepted,
            ScanSelect::Release => Stage::Released,
        };
        match action.direction() {
            Some(direction) if stage == Stage::Accepted => {
                self.pointing = None;
                self.cursor.stop();
                self.stepper.step(direction, &self.map);
            }
            None if stage == selects_on => {
                let chosen = self.stepper.select(&self.map, at);
                self.select(chosen);
            }
            _ => {}
        }
    }
}

fn arrow(name: KeyName) -> Option<Action> {
    match name {
        KeyName::ArrowUp => Some(Action::Up),
        KeyName::ArrowDown => Some(Action::Down),
        KeyName::ArrowLeft => Some(Action::Left),
        KeyName::ArrowRight => Some(Action::Right),
        _ => None,
    }
}
