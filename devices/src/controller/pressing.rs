//! The controller's handling of everything that goes down and up.

use std::time::Duration;

use web_time::Instant;

use super::Controller;
use crate::access::scan::Switch;
use crate::filter::{PressPurpose, PressRules, PressStage};
use crate::{
    Action, Control, DeviceId, DeviceKind, Edge, Event, Input, Intent, Key, KeyName, Method, ScanMode,
    ScanSelect,
};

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
                self.act(purpose, if down { PressStage::Abandoned } else { stage }, input.at);
            }
            if down && let Some(purpose) = self.purpose(&control, &input.event) {
                let rules = self.rules(&purpose, &input.event);
                if self.filter.press(input.device, control, purpose.clone(), rules, input.at) {
                    self.act(purpose, PressStage::Began, input.at);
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
            // Space and Enter are the default switches, but someone who points needs them for typing.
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

    fn purpose(&self, control: &Control, event: &Event) -> Option<PressPurpose> {
        let action = match event {
            Event::Key(key) => self.key_action(control, key),
            _ => self.settings.bindings.action_of(control),
        };
        let aims_by_cursor = self.scanner.is_none() && self.highlight().is_none() && self.hover().is_some();
        // A gamepad's button must not click whatever the mouse happens to rest on.
        let is_pad_with_mouse =
            control.kind() == DeviceKind::Gamepad && self.pointing.is_some_and(DeviceId::belongs_to_window);
        match (action, event) {
            (Some(Action::Switch1 | Action::Switch2 | Action::Select), _)
                if aims_by_cursor && !is_pad_with_mouse && !self.paused =>
            {
                Some(PressPurpose::Touch)
            }
            (Some(action), _) => Some(PressPurpose::Action(action)),
            (None, Event::Key(key)) => Some(PressPurpose::Type(key.clone())),
            (None, Event::Pointer { .. }) => Some(PressPurpose::Touch),
            (None, _) => None,
        }
    }

    fn rules(&self, purpose: &PressPurpose, event: &Event) -> PressRules {
        let settings = &self.settings;
        let (acceptance, ignore_repeat) = (settings.acceptance, settings.ignore_repeat);
        let filtered = PressRules { acceptance, ignore_repeat, repeat: Duration::ZERO };
        let only_if = |applies: bool, time: Duration| if applies { time } else { Duration::ZERO };
        match purpose {
            PressPurpose::Action(Action::Pause) => PressRules::default(),
            PressPurpose::Action(action) if action.direction().is_some() => PressRules {
                acceptance,
                ignore_repeat: only_if(settings.filter_keys, ignore_repeat),
                repeat: only_if(self.scanner.is_none(), settings.pad.repeat),
            },
            PressPurpose::Touch if matches!(event, Event::Pointer { .. }) => PressRules {
                // Under the other methods the hand on the mouse is an adult's.
                acceptance: only_if(settings.method == Method::Direct, acceptance),
                ignore_repeat: only_if(self.is_at_last_touch(), ignore_repeat),
                ..filtered
            },
            PressPurpose::Action(_) | PressPurpose::Touch => filtered,
            PressPurpose::Type(key) if key.modifiers.is_shortcut() => PressRules::default(),
            PressPurpose::Type(_) if settings.filter_keys => filtered,
            PressPurpose::Type(key) => PressRules {
                ignore_repeat: only_if(key.name == KeyName::Enter, ignore_repeat),
                ..PressRules::default()
            },
        }
    }

    pub(super) fn act(&mut self, purpose: PressPurpose, stage: PressStage, at: Instant) {
        let accepted = stage == PressStage::Accepted;
        match purpose {
            PressPurpose::Touch => self.touch(stage, at),
            PressPurpose::Type(key) if accepted => self.intents.push(Intent::Key(key)),
            PressPurpose::Action(Action::Pause) if accepted => {
                self.paused = !self.paused;
                self.restart(at);
            }
            PressPurpose::Action(action) if !self.paused => match action {
                Action::Back if accepted => self.intents.push(Intent::Back),
                Action::Delete if accepted => self.intents.push(Intent::Delete),
                Action::SayAgain if accepted => self.intents.push(Intent::SayAgain),
                Action::Back | Action::Delete | Action::SayAgain | Action::Pause => {}
                _ if self.scanner.is_some() => self.scan(action, stage, at),
                _ => self.step(action, stage, at),
            },
            PressPurpose::Type(_) | PressPurpose::Action(_) => {}
        }
    }

    fn scan(&mut self, action: Action, stage: PressStage, at: Instant) {
        let switch = match (action, self.settings.scan.mode) {
            (Action::Switch1, _) | (Action::Select, ScanMode::StepDwell) => Switch::Move,
            (Action::Switch2 | Action::Select, _) => Switch::Choose,
            (Action::Right | Action::Down, ScanMode::TwoSwitch | ScanMode::Partner) => Switch::Move,
            _ => return,
        };
        self.intents.extend(self.scanner.as_mut().and_then(|scanner| scanner.switch(switch, stage, at)));
    }

    fn step(&mut self, action: Action, stage: PressStage, at: Instant) {
        let selects_on = match self.settings.scan.select_on {
            ScanSelect::Press => PressStage::Accepted,
            ScanSelect::Release => PressStage::Released,
        };
        match action.direction() {
            Some(direction) if stage == PressStage::Accepted => {
                self.pointing = None;
                self.cursor.stop();
                self.stepper.step(direction, &self.map);
            }
            None if stage == selects_on => self.intents.extend(self.stepper.select(&self.map, at)),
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
