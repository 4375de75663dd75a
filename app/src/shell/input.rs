//! iced's keyboard, mouse and touch events, as the window driver takes them.

use devices::{Key, KeyName, Modifiers, MouseButton, TouchPhase, WindowEvent};
use iced::keyboard::key::{Named, Physical};
use iced::{Event, keyboard, mouse, touch, window};
use ui::session::Happening;

use super::Message;

const PIXELS_A_LINE: f32 = 70.0;

pub(super) fn message(event: &Event) -> Option<Message> {
    let point = |at: &iced::Point| devices::Point::new(at.x, at.y);
    let touched =
        |id: &touch::Finger, phase, at| WindowEvent::Touch { finger: id.0, phase, position: point(at) };
    Some(Message::Input(match event {
        Event::Keyboard(keyboard::Event::KeyPressed {
            key, physical_key, modifiers, text, repeat, ..
        }) => {
            let text = text.as_deref().filter(|text| !text.contains(char::is_control)).unwrap_or_default();
            WindowEvent::Key(Key {
                text: text.to_owned(),
                repeat: *repeat,
                ..pressed(key, physical_key, *modifiers)
            })
        }
        Event::Keyboard(keyboard::Event::KeyReleased { key, physical_key, modifiers, .. }) => {
            WindowEvent::Key(pressed(key, physical_key, *modifiers).released())
        }
        Event::Mouse(mouse::Event::CursorMoved { position }) => WindowEvent::MouseMoved(point(position)),
        Event::Mouse(mouse::Event::CursorLeft) => WindowEvent::MouseLeft,
        Event::Mouse(mouse::Event::ButtonPressed(which)) => button(*which, true),
        Event::Mouse(mouse::Event::ButtonReleased(which)) => button(*which, false),
        Event::Mouse(mouse::Event::WheelScrolled { delta }) => {
            return Some(Message::Session(Happening::Wheel(match delta {
                mouse::ScrollDelta::Lines { y, .. } => -y * PIXELS_A_LINE,
                mouse::ScrollDelta::Pixels { y, .. } => -y,
            })));
        }
        Event::Touch(touch::Event::FingerPressed { id, position }) => {
            touched(id, TouchPhase::Pressed, position)
        }
        Event::Touch(touch::Event::FingerMoved { id, position }) => touched(id, TouchPhase::Moved, position),
        Event::Touch(touch::Event::FingerLifted { id, position }) => {
            touched(id, TouchPhase::Lifted, position)
        }
        Event::Touch(touch::Event::FingerLost { id, position }) => touched(id, TouchPhase::Lost, position),
        Event::Window(window::Event::Unfocused) => WindowEvent::FocusLost,
        _ => return None,
    }))
}

fn pressed(key: &keyboard::Key, physical: &Physical, modifiers: keyboard::Modifiers) -> Key {
    Key {
        name: name(key),
        // iced's codes are spelt as the W3C spells them.
        code: if let Physical::Code(code) = physical { format!("{code:?}") } else { String::new() },
        modifiers: Modifiers {
            shift: modifiers.shift(),
            control: modifiers.control(),
            alt: modifiers.alt(),
            logo: modifiers.logo(),
        },
        down: true,
        ..Key::default()
    }
}

fn name(key: &keyboard::Key) -> KeyName {
    let named = match key {
        keyboard::Key::Character(text) => {
            return text.chars().next().map_or(KeyName::Other, KeyName::Character);
        }
        keyboard::Key::Unidentified => return KeyName::Other,
        keyboard::Key::Named(named) => named,
    };
    match named {
        Named::Enter => KeyName::Enter,
        Named::Space => KeyName::Space,
        Named::Tab => KeyName::Tab,
        Named::Escape => KeyName::Escape,
        Named::Backspace => KeyName::Backspace,
        Named::Delete => KeyName::Delete,
        Named::ArrowUp => KeyName::ArrowUp,
        Named::ArrowDown => KeyName::ArrowDown,
        Named::ArrowLeft => KeyName::ArrowLeft,
        Named::ArrowRight => KeyName::ArrowRight,
        Named::Home => KeyName::Home,
        Named::End => KeyName::End,
        Named::PageUp => KeyName::PageUp,
        Named::PageDown => KeyName::PageDown,
        other => {
            let number = format!("{other:?}").strip_prefix('F').and_then(|number| number.parse().ok());
            number.map_or(KeyName::Other, KeyName::Function)
        }
    }
}

fn button(button: mouse::Button, down: bool) -> WindowEvent {
    let name = match button {
        mouse::Button::Left => return WindowEvent::MouseButton { button: MouseButton::Left, down },
        mouse::Button::Right => "right",
        mouse::Button::Middle => "middle",
        mouse::Button::Back => "back",
        mouse::Button::Forward => "forward",
        mouse::Button::Other(number) => &number.to_string(),
    };
    WindowEvent::MouseButton { button: MouseButton::Other(name.to_owned()), down }
}
