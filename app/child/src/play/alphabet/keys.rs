//! The drawn keyboard, and the real one's keys by position.

use lessons::activities::alphabet::{Keyboard, Position};

use crate::prelude::*;

/// How far each row of a real keyboard is set in, in keys.
const STAGGER: [f32; 4] = [0.0, 0.5, 0.75, 1.25];
const WIDEST_ROW: f32 = 12.5;
const MOST_ACROSS_UPRIGHT: usize = 7;

/// Lays out the node that `key` makes for each key. `finish_row` is given each row's number and keys.
pub(super) fn draw(
    display: &Display,
    keyboard: Keyboard,
    key: impl Fn(Position, Option<char>) -> Node,
    finish_row: impl Fn(Node, usize, &[Option<char>]) -> Node,
) -> Node {
    if display.is_upright() {
        return letters_alone(keyboard, key, finish_row);
    }
    let rows = keyboard.rows().into_iter().enumerate().map(|(number, keys)| {
        let count = keys.len() as f32;
        let (before, width) = if keyboard.compact { (0.0, count) } else { (STAGGER[number], WIDEST_ROW) };
        let nodes = keys.iter().enumerate().map(|(column, &legend)| {
            let key = key(Position { row: number, column }, legend);
            row([key.fill_width()]).align_stretch().pad_xy(4.0, 0.0).fill_width()
        });
        let keys_alone = row(nodes).gap(0.0).align_stretch().placed(before / width, 0.0, count / width, 1.0);
        row([finish_row(keys_alone, number, &keys)]).fill_height()
    });
    column(rows).gap(10.0).pad_xy(12.0, 16.0).outlined(Tone::Sunken, 28.0)
}

/// A whole keyboard would leave a phone's keys too small, so its rows of letters are halved.
fn letters_alone(
    keyboard: Keyboard,
    key: impl Fn(Position, Option<char>) -> Node,
    finish_row: impl Fn(Node, usize, &[Option<char>]) -> Node,
) -> Node {
    let mut lines = Vec::new();
    for (number, keys) in keyboard.rows().into_iter().enumerate() {
        let letters = Vec::from_iter(
            keys.into_iter().enumerate().filter(|(_, it)| it.is_some_and(char::is_alphabetic)),
        );
        let halves = letters.len().div_ceil(MOST_ACROSS_UPRIGHT).max(1);
        for half in letters.chunks(letters.len().div_ceil(halves).max(1)) {
            let nodes = half
                .iter()
                .map(|&(column, legend)| key(Position { row: number, column }, legend).fill_width());
            let line = row(nodes).gap(2.0).align_stretch().unbroken().fill_height();
            lines.push(finish_row(line, number, &Vec::from_iter(half.iter().map(|(_, legend)| *legend))));
        }
    }
    column(lines).gap(4.0).pad(6.0).outlined(Tone::Sunken, 22.0)
}

/// The place of a key, whatever the system's layout makes of it. A key with no known place, as from a
/// plug-in or an on-screen keyboard, stands for the letter that it types.
pub(super) fn position_of(key: &Key, keyboard: Keyboard) -> Option<Position> {
    let legend = match key.code.as_str() {
        "" => return keyboard.find(key.text.chars().next()?.to_ascii_lowercase()),
        "Minus" => '-',
        "Equal" => '=',
        "BracketLeft" => '[',
        "BracketRight" => ']',
        "Semicolon" => ';',
        "Quote" => '\'',
        "Comma" => ',',
        "Period" => '.',
        "Slash" => '/',
        code => code.strip_prefix("Key").or(code.strip_prefix("Digit"))?.parse().ok()?,
    };
    Position::of_us_key(legend)
}

/// As a keycap shows it.
pub(super) fn legend(key: char) -> String {
    if key == 'ß' { key.into() } else { key.to_uppercase().collect() }
}
