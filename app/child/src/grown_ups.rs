//! Buttons that tell an adult what is waiting for them.

use records::Hitch;

use crate::prelude::*;

/// The way to a browser's adult page. That does not scan, so a child who got in could not get out.
pub(crate) fn button<M: Debug>(ui: &Ui<'_, M>, message: M) -> Node {
    let unsent = ui.unsent(ui.player);
    let button = match ui.hitch() {
        Some(Hitch::NeedsCode | Hitch::Renewed) => code_needed(ui, message),
        _ if unsent > 0 => ui.button(icons::LuSend, t!("unsent", count = unsent), message).tone(Tone::Sun),
        _ => ui.button(icons::LuUsers, t!("grown-ups"), message),
    };
    button.unscanned()
}

pub(crate) fn code_needed<M: Debug>(ui: &Ui<'_, M>, message: M) -> Node {
    ui.button(icons::LuKeyRound, t!("joining.code-needed"), message).tone(Tone::Sun)
}
