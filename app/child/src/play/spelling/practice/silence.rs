//! What stands in for a word that should be dictated and cannot be heard.

use lessons::task::{Task, ladder};

use super::{Button, Message};
use crate::prelude::*;

pub(super) fn scene(ui: &Ui<'_, Message>, is_test: bool) -> Scene {
    let instead = |task: Task| {
        let label = t!(format!("spelling-silence.{}", task.name));
        let (picture, tone) = if task.is_from_memory() { ("🙈", Tone::Sun) } else { ("✏️", Tone::Sky) };
        ui.tile(symbol(picture, 100.0), label, Message::Press(Button::InsteadOfSpeech(task)))
            .width(340.0)
            .height(230.0)
            .tone(tone)
    };
    let modes = row(ladder::without_speech(is_test).map(instead)).gap(28.0);
    let muted = ui.hearing.muted;
    let sound_on = muted
        .then(|| ui.command(icons::LuVolume2, t!("turn-sound-on"), Command::ToggleSound).tone(Tone::Primary));
    let why = match (muted, is_test) {
        (true, false) => t!("spelling-silence.muted"),
        (false, false) => t!("spelling-silence.no-speech"),
        (true, true) => t!("spelling-silence.muted-in-test"),
        (false, true) => t!("spelling-silence.no-speech-in-test"),
    };
    let said =
        mascot_says(&ui.display, Mood::Calm, 190.0, large(&why).bold().max_width(760.0).role(Role::Status));
    let body = column([said]).extend(sound_on).push(modes).centre().gap(24.0);
    ui.page(t!("spelling-silence"), why, body).with_scenery(ui).step("silence").menu()
}
