//! Typing, on the screen's letter board or on a real keyboard.

use crate::play::board;
use crate::prelude::*;

/// The letter board at about `height`, with its controls beside it.
pub(super) fn keyboard<M: Debug>(
    ui: &Ui<'_, M>,
    extra_keys: &str,
    height: f32,
    letter: impl Fn(char) -> M,
    controls: impl IntoIterator<Item = Node>,
) -> Node {
    let keys = board::for_child(ui).with_keys_for([extra_keys]);
    let key = |shown: &str| board::key(ui, shown, letter(shown.chars().next().unwrap_or(' ')));
    let (width, beside) = if ui.display.text_scale > 1.0 { (920.0, 280.0) } else { (1000.0, 200.0) };
    let controls = column(controls.into_iter().map(Node::fill)).gap(8.0).min_width(beside).radius(20.0);
    row([board::lay_out(ui, &keys, (width, height), key), controls.scan_group(t!("quiz-controls"))])
        .gap(20.0)
        .justify_centre()
        .align_stretch()
        .rigid()
}

pub(super) fn typed(key: &Key) -> impl Iterator<Item = char> {
    let is_shortcut = key.modifiers.is_shortcut();
    key.text.chars().filter(move |letter| !is_shortcut && !letter.is_control())
}
