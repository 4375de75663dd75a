//! Plays Alphabet on a real keyboard's keys.

use std::time::Duration;

use devices::{Key, KeyName};
use lessons::activities::alphabet::{Keyboard, LETTERS, Layout};

use crate::journey::Journey;

/// The W3C code of the key at each position.
pub const KEY_CODES: [&str; 4] = [
    "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal",
    "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight",
    "KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote",
    "KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash",
];

/// The six challenges, as the menu names them.
pub const CHALLENGES: [(&str, Layout); 6] = [
    ("Dvorak, two hands", Layout::Dvorak),
    ("Dvorak, left hand", Layout::DvorakLeft),
    ("Dvorak, right hand", Layout::DvorakRight),
    ("Dvorak, two hands, from memory", Layout::Dvorak),
    ("Dvorak, left hand, from memory", Layout::DvorakLeft),
    ("Dvorak, right hand, from memory", Layout::DvorakRight),
];

impl Journey {
    /// Presses the keys where the full `layout` has these letters, each after `pause`. What they type is beside the point.
    pub fn press_places(&mut self, layout: Layout, letters: &str, pause: Duration) {
        for letter in letters.chars() {
            let position = Keyboard { layout, compact: false }.find(letter).unwrap();
            let code = KEY_CODES[position.row].split(' ').nth(position.column).unwrap().to_owned();
            self.wait(pause);
            self.tap(Key { code, ..Key::named(KeyName::Character('ж')) });
        }
    }

    /// From the menu, plays all six challenges at this pace, and stays on whatever follows the last.
    pub fn play_six_alphabets(&mut self, pause: Duration) {
        for (name, layout) in CHALLENGES {
            if self.offers("Done") {
                self.click("Done");
            }
            self.click(name);
            self.press_places(layout, LETTERS, pause);
        }
    }
}
