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
    let short = |control: Node| control.fill().when(ui.display.is_upright(), Node::without_words);
    let letters = board::lay_out(ui, &keys, (width, height), key);
    board::with_controls(ui, letters, controls.into_iter().map(short).collect(), beside, t!("quiz-controls"))
}

pub(super) fn typed(key: &Key) -> impl Iterator<Item = char> {
    let is_shortcut = key.modifiers.is_shortcut();
    key.text.chars().filter(move |letter| !is_shortcut && !letter.is_control())
}
