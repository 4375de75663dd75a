//! Which key, click or button does what.

use std::fmt;
use std::str::FromStr;

use crate::choice::choice;
use crate::{DeviceKind, Direction, Key, KeyName};

const PAD_CONTROLS: &str = "south east north west c z left-bumper left-trigger right-bumper right-trigger \
    select start mode left-thumb right-thumb up down left right stick-up stick-down stick-left stick-right";

choice! {
    /// What a control can be bound to. Where one control is bound twice, the earlier action has it.
    Action {
        Switch1 = "switch-1",
        Switch2 = "switch-2",
        Select = "select",
        Back = "back",
        Delete = "delete",
        SayAgain = "say-again",
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        /// The teacher's pause of scanning and dwell.
        Pause = "pause",
    }
}

impl Action {
    pub(crate) fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

/// Anything that goes down and up, written as `key:Space`, `mouse:left`, `pad:south` or `box:1`.
///
/// It names a kind of device, so a child's switch works on any computer. Only switch boxes after the first are told
/// apart: `box:1@2` is switch 1 of the second box, and acts as `box:1` unless it has a binding of its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Control {
    kind: DeviceKind,
    name: String,
}

impl Control {
    pub fn new(kind: DeviceKind, name: &str) -> Self {
        // Commas and spaces separate the controls of a binding.
        let name = name.replace(|c: char| c == ',' || c.is_whitespace() || c.is_control(), "_");
        Self { kind, name: if name.is_empty() { "_".to_owned() } else { name } }
    }

    pub fn kind(&self) -> DeviceKind {
        self.kind
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Splits `box:1@2` into `box:1` and 2. None for a control with no box number.
    pub fn on_any_box(&self) -> Option<(Self, u32)> {
        let (button, place) = self.name.split_once('@').filter(|_| self.kind == DeviceKind::SwitchBox)?;
        Some((Self::new(self.kind, button), place.parse().ok()?))
    }

    pub(crate) fn of_key(key: &Key) -> Self {
        let name = match key.name {
            // Switch interfaces send either Enter key.
            KeyName::Enter => key.name.qwerty_code(),
            _ if !key.code.is_empty() => key.code.clone(),
            KeyName::Character(character) if !character.is_ascii_alphanumeric() => character.to_string(),
            name => name.qwerty_code(),
        };
        Self::new(DeviceKind::Keyboard, &name)
    }

    /// The press of a pointer itself.
    pub(crate) fn of_pointer(kind: DeviceKind) -> Self {
        Self::new(kind, if kind == DeviceKind::Mouse { "left" } else { "press" })
    }
}

/// Whether a device of this kind could have a control of this name, so that a mistyped binding is refused.
fn has_control(kind: DeviceKind, name: &str) -> bool {
    let is_number = name.parse::<u32>().is_ok();
    match kind {
        // A W3C code, or the one character that a plug-in typed.
        DeviceKind::Keyboard => match name.chars().collect::<Vec<_>>()[..] {
            [only] => !only.is_ascii_alphanumeric(),
            [first, ..] => first.is_ascii_uppercase(),
            [] => false,
        },
        DeviceKind::Mouse => is_number || ["left", "right", "middle", "back", "forward"].contains(&name),
        DeviceKind::Touch => name == "press",
        DeviceKind::Pen => is_number || ["press", "barrel"].contains(&name),
        DeviceKind::Gamepad => is_number || PAD_CONTROLS.split(' ').any(|known| known == name),
        DeviceKind::SwitchBox => name.splitn(2, '@').all(|part| part.parse::<u32>().is_ok()),
        DeviceKind::Plugin => !name.is_empty(),
    }
}

impl fmt::Display for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.kind, self.name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a control: write one such as key:Space, key:KeyA, key:Digit1, mouse:left, touch:press, \
     pen:press, pad:south, box:1 or plugin:1, or write none"
)]
pub struct BadControl(String);

impl FromStr for Control {
    type Err = BadControl;

    fn from_str(text: &str) -> Result<Self, BadControl> {
        let parts = text.split_once(':').and_then(|(kind, name)| Some((kind.parse().ok()?, name)));
        let known = parts.filter(|&(kind, name)| has_control(kind, name));
        known.map(|(kind, name)| Self::new(kind, name)).ok_or_else(|| BadControl(text.to_owned()))
    }
}

/// The controls that do one action, written as `key:Space,box:1`, or `none`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Binding(pub Vec<Control>);

impl fmt::Display for Binding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let controls: Vec<String> = self.0.iter().map(Control::to_string).collect();
        formatter.pad(&if controls.is_empty() { "none".to_owned() } else { controls.join(",") })
    }
}

impl FromStr for Binding {
    type Err = BadControl;

    fn from_str(text: &str) -> Result<Self, BadControl> {
        if text.trim() == "none" {
            return Ok(Self::default());
        }
        text.split(',').map(|control| control.trim().parse()).collect::<Result<_, _>>().map(Self)
    }
}

/// A [`Binding`] for each [`Action`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings([Binding; Action::ALL.len()]);

impl Bindings {
    pub fn get(&self, action: Action) -> &Binding {
        &self.0[action as usize]
    }

    pub fn get_mut(&mut self, action: Action) -> &mut Binding {
        &mut self.0[action as usize]
    }

    /// Makes `control` the one way to do `action`, and takes it from whatever it did before.
    pub fn rebind(&mut self, action: Action, control: Control) {
        for binding in &mut self.0 {
            binding.0.retain(|other| *other != control);
        }
        *self.get_mut(action) = Binding(vec![control]);
    }

    pub fn action_of(&self, control: &Control) -> Option<Action> {
        let bound = Action::ALL.iter().copied().find(|&action| self.get(action).0.contains(control));
        bound.or_else(|| self.action_of(&control.on_any_box()?.0))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let key = |name| Control::new(DeviceKind::Keyboard, name);
        let pad = |name| Control::new(DeviceKind::Gamepad, name);
        let switch = |key_name, number| {
            vec![
                key(key_name),
                Control::new(DeviceKind::SwitchBox, number),
                Control::new(DeviceKind::Plugin, number),
            ]
        };
        Self(std::array::from_fn(|index| {
            Binding(match Action::ALL[index] {
                Action::Switch1 => switch("Space", "1"),
                Action::Switch2 => switch("Enter", "2"),
                Action::Select => vec![pad("south")],
                Action::Back => vec![pad("east")],
                Action::Delete => vec![pad("west")],
                Action::SayAgain => vec![pad("north")],
                Action::Up => vec![pad("up"), pad("stick-up")],
                Action::Down => vec![pad("down"), pad("stick-down")],
                Action::Left => vec![pad("left"), pad("stick-left")],
                Action::Right => vec![pad("right"), pad("stick-right")],
                Action::Pause => vec![key("F8"), key("Pause")],
            })
        }))
    }
}
