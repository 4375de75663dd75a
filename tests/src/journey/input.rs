//! The keyboard and mouse of a journey.

use std::time::Duration;

use devices::{Key, KeyName, Modifiers, MouseButton, Point, Size, WindowEvent};
use records::pin::Adult;

use super::Journey;
use crate::headless::Seen;

/// Longer than the usual ignore-repeat, so that one press is never taken for the bounce of the last.
pub(super) const BETWEEN_PRESSES: Duration = Duration::from_millis(350);

impl Journey {
    pub fn resize(&mut self, width: f32, height: f32) {
        self.window_event(WindowEvent::Resized(Size::new(width, height)));
    }

    /// Presses and releases, with no time passing.
    pub fn tap(&mut self, key: Key) {
        self.window_event(WindowEvent::Key(key.clone()));
        self.window_event(WindowEvent::Key(key.released()));
    }

    pub fn key(&mut self, name: KeyName) {
        self.wait(BETWEEN_PRESSES);
        self.tap(Key::named(name));
    }

    pub fn alt(&mut self, letter: char) {
        self.tap(Key { modifiers: Modifiers { alt: true, ..Modifiers::default() }, ..Key::typed(letter) });
    }

    pub fn control(&mut self, letter: char) {
        self.tap(Key {
            modifiers: Modifiers { control: true, ..Modifiers::default() },
            text: String::new(),
            ..Key::typed(letter)
        });
    }

    /// `\n` is Enter and `\t` is Tab.
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.wait(BETWEEN_PRESSES);
            self.tap(Key::typed(character));
        }
    }

    /// Tabs until the control has the focus.
    pub fn tab_to(&mut self, name: &str) {
        for _ in 0..=self.targets().len() {
            if self.focused().as_deref() == Some(name) {
                return;
            }
            self.tap(Key::named(KeyName::Tab));
        }
        panic!("Tab never reaches {name:?} on\n{}", self.outline());
    }

    /// Tabs to a button and presses Enter.
    pub fn press(&mut self, name: &str) {
        self.look_in_menus(name, |journey, menu| {
            journey.tab_to(&menu.name);
            journey.key(KeyName::Enter);
        });
        self.tab_to(name);
        self.key(KeyName::Enter);
        self.give_any_pin();
    }

    /// If nothing has this name, opens the first menu or drop-down list that has it, as a teacher would.
    fn look_in_menus(&mut self, name: &str, open: fn(&mut Self, &Seen)) {
        let is_there = |journey: &Self| journey.targets().iter().any(|target| target.name == name);
        if is_there(self) {
            return;
        }
        for menu in self.targets().into_iter().filter(|target| target.opens.is_some()) {
            let clicks = self.clicks;
            open(self, &menu);
            if is_there(self) {
                return;
            }
            self.key(KeyName::Escape);
            self.clicks = clicks;
        }
    }

    fn give_any_pin(&mut self) {
        let times = match self.screen().rsplit("::").next() {
            Some("PinGate") => 1,
            Some("PinSetup") if !Adult::Teacher.pin().is_filled(self.records()) => 2,
            _ => return,
        };
        let Some(pin) = self.pin else { return };
        format!("{pin}\n").repeat(times).chars().for_each(|character| self.tap(Key::typed(character)));
    }

    /// Replaces a field's text, by keyboard.
    pub fn fill(&mut self, field: &str, text: &str) {
        self.tab_to(field);
        self.control('a');
        self.tap(Key::named(KeyName::Backspace));
        self.type_text(text);
    }

    /// With the mouse, which selects under every access method. It scrolls there first if it must.
    pub fn click(&mut self, name: &str) {
        self.look_in_menus(name, |journey, menu| journey.click_seen(menu));
        let target = self.target(name);
        self.click_seen(&target);
    }

    pub fn click_seen(&mut self, target: &Seen) {
        self.wait(BETWEEN_PRESSES);
        let centre = self.scroll_to(target.id).bounds.centre();
        self.click_at(centre);
        self.give_any_pin();
    }

    pub fn click_at(&mut self, point: Point) {
        self.clicks += 1;
        self.move_mouse(point);
        self.mouse_button(true);
        self.mouse_button(false);
    }

    pub fn move_mouse(&mut self, point: Point) {
        self.window_event(WindowEvent::MouseMoved(point));
    }

    pub fn mouse_button(&mut self, down: bool) {
        self.window_event(WindowEvent::MouseButton { button: MouseButton::Left, down });
    }

    fn scroll_to(&mut self, id: u64) -> Seen {
        let find = |journey: &Self| {
            let found = journey.seen().into_iter().find(|seen| seen.id == id);
            found.unwrap_or_else(|| {
                panic!("the control went before it could be clicked, leaving\n{}", journey.outline())
            })
        };
        let seen = find(self);
        if !seen.is_in_sight {
            let middle = self.controller().targets().size().height * 0.6;
            self.move_mouse(Point::new(seen.bounds.centre().x, middle));
            self.wheel(seen.bounds.centre().y - middle);
        }
        let seen = find(self);
        assert!(seen.is_in_sight, "{:?} cannot be scrolled into sight", seen.name);
        seen
    }
}
