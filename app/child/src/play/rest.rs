//! Resting.

use crate::prelude::*;

pub(super) fn clock_face(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Covers the work, so that a rest is no time for studying it.
pub(super) fn scene<M: Debug>(ui: &Ui<'_, M>, carry_on: M) -> Scene {
    let button = ui.button(icons::LuPlay, t!("grid-carry-on"), carry_on).tone(Tone::Primary).autofocus();
    let body = column([
        mascot(Mood::Asleep, 380.0).shrinkable(),
        row([button.min_width(340.0).min_height(110.0)]).rigid(),
    ]);
    ui.page(t!("grid-resting"), t!("grid-resting.help"), body.centre().gap(24.0))
        .with_scenery(ui)
        .step("resting")
        .menu()
}
