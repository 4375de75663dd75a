//! The browser's keyboard, mouse, touch and pen events, as the window driver takes them.

use std::cell::Cell;

use devices::{Key, KeyName, Modifiers, MouseButton, Point, TouchPhase, WindowEvent};
use gloo_events::{EventListener, EventListenerOptions};
use ui::session::Happening;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlInputElement, KeyboardEvent, PointerEvent, WheelEvent};

use super::{Message, gamepads, mirror, post};
use crate::{document, element, window};

/// A click within this long of a lift is that lift's own, and has been counted.
const CLICK_MILLISECONDS: f64 = 500.0;
/// Reloading, full screen and the browser's tools stay the browser's.
const BROWSERS_OWN: [u8; 4] = [5, 6, 11, 12];

thread_local! {
    static LIFTED_AT: Cell<f64> = const { Cell::new(f64::MIN) };
}

fn on<E: JsCast>(target: &EventTarget, name: &'static str, react: impl Fn(&E) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| react(event.unchecked_ref()))
        .forget();
}

pub(super) fn listen() {
    let (window, app) = (window(), element::<EventTarget>("app"));
    on(&window, "keydown", |event| key(event, true));
    on(&window, "keyup", |event| key(event, false));
    on(&app, "pointerdown", |event| pointer(event, TouchPhase::Pressed));
    on(&app, "pointermove", |event| pointer(event, TouchPhase::Moved));
    on(&app, "pointerup", |event| pointer(event, TouchPhase::Lifted));
    on(&app, "pointercancel", |event| pointer(event, TouchPhase::Lost));
    on(&app, "pointerleave", |_: &Event| post(Message::Window(WindowEvent::MouseLeft)));
    on(&app, "wheel", |event: &WheelEvent| post(Message::Session(Happening::Wheel(event.delta_y() as f32))));
    // The session decides where the focus goes, and the right button may be a switch.
    for name in ["mousedown", "contextmenu"] {
        on(&app, name, |event: &Event| {
            if !is_in_a_field(event) {
                event.prevent_default()
            }
        });
    }
    on(&app, "click", |event: &Event| {
        if event.time_stamp() - LIFTED_AT.replace(f64::MIN) > CLICK_MILLISECONDS {
            post(Message::Gesture);
            mirror::clicked(event);
        }
    });
    on(&app, "focusin", mirror::focused);
    on(&app, "input", mirror::edited);
    on(&window, "resize", |_: &Event| post(Message::Resized));
    on(&window, "blur", |_: &Event| post(Message::Window(WindowEvent::FocusLost)));
    on(&window, "online", |_: &Event| post(Message::Returned));
    on(&window, "gamepadconnected", |_: &Event| gamepads::watch());
    on(&document(), "visibilitychange", |_: &Event| {
        post(if document().hidden() { Message::Window(WindowEvent::FocusLost) } else { Message::Returned });
    });
}

/// Whether it is the release of a key or a pointer, or a screen reader's press.
pub(super) fn ends_a_choice(message: &Message) -> bool {
    match message {
        Message::Window(WindowEvent::Key(key)) => !key.down && key.name != KeyName::Tab,
        Message::Window(WindowEvent::MouseButton { down, .. }) => !down,
        Message::Window(WindowEvent::Touch { phase, .. }) => *phase == TouchPhase::Lifted,
        Message::Session(Happening::Reader(ui::session::ReaderEvent::Action(request))) => {
            request.action == accesskit::Action::Click
        }
        _ => false,
    }
}

fn is_in_a_field(event: &Event) -> bool {
    event.target().is_some_and(|target| target.has_type::<HtmlInputElement>())
}

fn key(event: &KeyboardEvent, down: bool) {
    // A password manager's filling in is a key event with no key.
    if super::is_closed() || !event.has_type::<KeyboardEvent>() {
        return;
    }
    let (meaning, name) = (event.key(), name_of(&event.key()));
    let modifiers = Modifiers {
        shift: event.shift_key(),
        control: event.ctrl_key(),
        alt: event.alt_key(),
        logo: event.meta_key(),
    };
    let is_the_browsers = match name {
        KeyName::Enter | KeyName::Tab | KeyName::Escape => modifiers.control,
        KeyName::Function(number) => BROWSERS_OWN.contains(&number),
        _ => is_in_a_field(event) || modifiers.logo || (modifiers.control && !modifiers.alt),
    };
    if is_the_browsers && (down || is_in_a_field(event)) {
        return;
    }
    event.prevent_default();
    if down && name != KeyName::Escape {
        post(Message::Gesture);
    }
    let types = down && matches!(name, KeyName::Character(_) | KeyName::Space);
    let text = if types { meaning } else { String::new() };
    let key = Key { text, name, code: event.code(), modifiers, down, repeat: event.repeat() };
    post(Message::Window(WindowEvent::Key(key)));
}

fn name_of(key: &str) -> KeyName {
    match key {
        "Enter" => KeyName::Enter,
        " " => KeyName::Space,
        "Tab" => KeyName::Tab,
        "Escape" => KeyName::Escape,
        "Backspace" => KeyName::Backspace,
        "Delete" => KeyName::Delete,
        "ArrowUp" => KeyName::ArrowUp,
        "ArrowDown" => KeyName::ArrowDown,
        "ArrowLeft" => KeyName::ArrowLeft,
        "ArrowRight" => KeyName::ArrowRight,
        "Home" => KeyName::Home,
        "End" => KeyName::End,
        "PageUp" => KeyName::PageUp,
        "PageDown" => KeyName::PageDown,
        _ if let Ok(letter) = key.parse() => KeyName::Character(letter),
        _ => key
            .strip_prefix('F')
            .and_then(|number| number.parse().ok())
            .map_or(KeyName::Other, KeyName::Function),
    }
}

fn pointer(event: &PointerEvent, phase: TouchPhase) {
    // Assistive software makes up a pointer of no kind or no size. The click that follows is what it means.
    let is_made_up = event.pointer_type().is_empty() || (event.width() == 0 && event.height() == 0);
    if is_made_up || (phase == TouchPhase::Pressed && is_in_a_field(event)) {
        return;
    }
    if phase == TouchPhase::Pressed {
        // What was pressed may be gone by the time of the lift, which must still be heard.
        let _ = element::<Element>("app").set_pointer_capture(event.pointer_id());
    }
    if phase == TouchPhase::Lifted {
        LIFTED_AT.set(event.time_stamp());
    }
    let is_mouse = event.pointer_type() == "mouse";
    if phase == if is_mouse { TouchPhase::Pressed } else { TouchPhase::Lifted } {
        post(Message::Gesture);
    }
    let position = Point::new(event.client_x() as f32, event.client_y() as f32);
    if !is_mouse {
        let finger = event.pointer_id().unsigned_abs().into();
        return post(Message::Window(WindowEvent::Touch { finger, phase, position }));
    }
    post(Message::Window(WindowEvent::MouseMoved(position)));
    // A button that changes while another is held comes as a move.
    let (button, bit) = match event.button() {
        0 => (MouseButton::Left, 1),
        1 => (MouseButton::Other("middle".into()), 4),
        2 => (MouseButton::Other("right".into()), 2),
        3 => (MouseButton::Other("back".into()), 8),
        4 => (MouseButton::Other("forward".into()), 16),
        _ => return,
    };
    let down = phase == TouchPhase::Pressed || (phase == TouchPhase::Moved && event.buttons() & bit != 0);
    post(Message::Window(WindowEvent::MouseButton { button, down }));
}
