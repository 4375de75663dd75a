//! Shortcuts, keyboard focus and menus: what becomes of a key that is not a switch.

use devices::{Direction, Key, KeyName, Modifiers, TargetId};

use super::{Call, Effect, Session, targets};
use crate::scene::{Command, Id, Role};

/// The letters that [`Session::shortcut`] takes with Alt.
const ALT_SHORTCUTS: &str = "sprx";

impl Session {
    pub(super) fn key(&mut self, key: &Key) {
        if self.shortcut(key) || self.edit(key) || self.press_focused(key) {
            return;
        }
        if self.call(Call::Key(key)) {
            // Typing takes the focus off the board, so that Enter finishes the word and picks no letter.
            if let Some(entry) = self.stack.last_mut().filter(|_| self.caret.is_none()) {
                entry.focus_shown = false;
            }
            return;
        }
        match key.name {
            KeyName::Escape if !key.repeat => self.command(Command::Back),
            KeyName::Backspace | KeyName::Delete => _ = self.call(Call::Delete),
            KeyName::Tab => self.tab(key.modifiers.shift),
            KeyName::ArrowUp => self.arrow(Direction::Up),
            KeyName::ArrowDown => self.arrow(Direction::Down),
            KeyName::ArrowLeft => self.arrow(Direction::Left),
            KeyName::ArrowRight => self.arrow(Direction::Right),
            KeyName::PageUp => self.wheel(self.size.height * -0.7),
            KeyName::PageDown => self.wheel(self.size.height * 0.7),
            KeyName::Character(letter) if !key.modifiers.is_shortcut() => self.quick_select(letter),
            _ => {}
        }
    }

    fn shortcut(&mut self, key: &Key) -> bool {
        let alt = key.modifiers.alt && !key.modifiers.control;
        match (key.name, letter_of(key)) {
            (KeyName::Function(1), _) => self.command(Command::Help),
            (_, Some('s')) if alt => self.command(Command::ToggleSound),
            (_, Some('p')) if alt => self.command(Command::SettingsInForce),
            (_, Some('x')) if alt => self.command(Command::Quit),
            (_, Some('r')) if alt => self.say_again(),
            (_, Some('v')) if is_command(key) => self.effects.push(Effect::ReadClipboard),
            _ => return false,
        }
        true
    }

    fn press_focused(&mut self, key: &Key) -> bool {
        let is_press = matches!(key.name, KeyName::Enter | KeyName::Space) && self.caret.is_none();
        let Some(target) = self.shown_focus().filter(|_| is_press) else { return false };
        self.select(target, None);
        true
    }

    fn tab(&mut self, backwards: bool) {
        let mut order = targets::tab_order(&self.shown.frame);
        if backwards {
            order.reverse();
        }
        let place = self.focus().and_then(|focus| order.iter().position(|id| *id == focus));
        let next = order.get(place.map_or(0, |place| (place + 1) % order.len())).copied();
        self.move_focus(next, true);
        self.place_caret(true);
    }

    fn arrow(&mut self, direction: Direction) {
        let frame = &self.shown.frame;
        let Some(from) = self.focus().and_then(|id| frame.target(id)) else { return self.tab(false) };
        let map = targets::for_arrows(frame);
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        let next = map.neighbour(TargetId(from.id.0), direction).map(|target| Id(target.0));
        let scroller = from.scroller.or(frame.scrollers().next()).filter(|_| is_vertical);
        // Text beyond the last control must be reachable too.
        let leaves_scroller = next.and_then(|id| frame.item(id)).is_none_or(|item| item.scroller != scroller);
        let can_scroll = scroller.is_some_and(|scroller| match direction {
            Direction::Up => frame.scroll_offset(scroller) > 0.0,
            _ => frame.scroll_offset(scroller) < frame.scroll_range(scroller),
        });
        if leaves_scroller && can_scroll {
            self.wheel(if direction == Direction::Up { -80.0 } else { 80.0 });
        } else if next.is_some() {
            self.move_focus(next, true);
        }
    }

    fn quick_select(&mut self, letter: char) {
        let wanted = Some(letter.to_ascii_lowercase());
        let target = self.shown.frame.targets().find(|item| item.node.quick_letter == wanted);
        if let Some(item) = target {
            self.select(item.id, None);
        }
    }

    /// `shown` gives it a ring and scrolls to it.
    pub(super) fn move_focus(&mut self, target: Option<Id>, shown: bool) {
        let serial = self.stack.last().map(|entry| entry.serial);
        if self.caret.as_ref().is_some_and(|caret| Some(caret.field) != target) {
            self.leave_field();
            self.settle();
        }
        let Some(entry) = self.stack.last_mut().filter(|entry| Some(entry.serial) == serial) else { return };
        entry.focus = target;
        entry.focus_shown = shown;
        self.place_caret(false);
        let Some(index) = target.and_then(|id| self.shown.frame.find(id)).filter(|_| shown) else { return };
        let item = &self.shown.frame.items[index];
        if self.controller.highlight().is_some() {
            self.controller.focus_on(TargetId(item.id.0));
        }
        // A tall field that was clicked must not jump under the pointer.
        if item.node.role != Role::Field || self.pointing.pressed.is_none() {
            self.reveal(index, item.bounds);
        }
        self.focus_moved();
    }
}

/// Windows types letters with Ctrl and Alt together, and a Mac with Option. Such a press is a plain one of its letter.
pub(super) fn as_meant(key: Key) -> Key {
    let Modifiers { shift, control, alt, logo } = key.modifiers;
    let is_its_own = |typed: &char| letter_of(&key) == Some(typed.to_ascii_lowercase());
    let is_ours = letter_of(&key).is_some_and(|letter| ALT_SHORTCUTS.contains(letter));
    let is_typed =
        |typed: &char| alt && !logo && !typed.is_control() && (control || !(is_ours || is_its_own(typed)));
    match key.text.chars().next().filter(is_typed) {
        Some(typed) if letter_of(&key).is_some() => Key {
            name: KeyName::Character(typed),
            modifiers: Modifiers { shift, ..Modifiers::default() },
            ..key
        },
        _ => key,
    }
}

pub(super) fn letter_of(key: &Key) -> Option<char> {
    match key.name {
        KeyName::Character(letter) => Some(letter.to_ascii_lowercase()),
        _ => None,
    }
}

/// Ctrl, or Command on a Mac.
pub(super) fn is_command(key: &Key) -> bool {
    (key.modifiers.control || key.modifiers.logo) && !key.modifiers.alt
}
