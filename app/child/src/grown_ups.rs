//! In a browser, the way to the adult's page. It says whatever is waiting there.

use records::Hitch;

use crate::prelude::*;

/// That page does not scan, so a child who got in could not get out.
pub(crate) fn button<M: Debug>(ui: &Ui<'_, M>, message: M) -> Node {
    let unsent = ui.unsent(ui.player);
    let button = match ui.hitch() {
        Some(Hitch::NeedsCode | Hitch::Renewed) => {
            ui.button(icons::LuKeyRound, t!("joining.code-needed"), message).tone(Tone::Sun)
        }
        _ if unsent > 0 => ui.button(icons::LuSend, t!("unsent", count = unsent), message).tone(Tone::Sun),
        _ => ui.button(icons::LuUsers, t!("grown-ups"), message),
    };
    button.unscanned()
}
