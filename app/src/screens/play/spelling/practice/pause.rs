//! What stands in for the word while the child rests, or while dictation cannot be heard.

use lessons::activities::spelling::Mode;

use super::Message;
use crate::scene::{Command, Mood, Node, Role, Scene, Tone, Ui, column, emoji, icons, large, meadow, row};
use crate::screens::child::wren_says;

pub(super) fn rest(ui: &Ui<'_, Message>) -> Scene {
    let carry_on = choice(ui, "🌞", t!("spelling-carry-on"), Message::Rest(false)).tone(Tone::Sun);
    pause(ui, t!("rest"), Mood::Asleep, t!("spelling-resting"), [row([carry_on.autofocus()])]).step("rest")
}

pub(super) fn silence(ui: &Ui<'_, Message>, is_test: bool) -> Scene {
    let instead = |picture, mode: Mode| {
        choice(
            ui,
            picture,
            t!(format!("spelling-silence.{}", mode.name())),
            Message::InsteadOfDictation(mode),
        )
    };
    let copy = (!is_test).then(|| instead("✏️", Mode::Copy).tone(Tone::Sky));
    let modes = row([instead("🙈", Mode::Cover).tone(Tone::Sun)]).extend(copy).gap(28.0);
    let muted = ui.hearing.muted;
    let sound_on = muted
        .then(|| ui.command(icons::LuVolume2, t!("turn-sound-on"), Command::ToggleSound).tone(Tone::Primary));
    let why = if muted { t!("spelling-silence.muted") } else { t!("spelling-silence.no-speech") };
    pause(ui, t!("spelling-silence"), Mood::Calm, why, sound_on.into_iter().chain([modes])).step("silence")
}

fn choice(ui: &Ui<'_, Message>, picture: &str, label: String, message: Message) -> Node {
    ui.tile(emoji(picture, 100.0), label, message).width(340.0).height(230.0)
}

fn pause(
    ui: &Ui<'_, Message>,
    title: String,
    mood: Mood,
    words: String,
    choices: impl IntoIterator<Item = Node>,
) -> Scene {
    let said = wren_says(&ui.display, mood, 190.0, large(&words).bold().max_width(760.0).role(Role::Status));
    ui.page(title, words, column([said]).extend(choices).centre().gap(24.0))
        .backdrop(meadow(&ui.display))
        .menu()
}
