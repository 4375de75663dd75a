//! The 44 sounds of the class's accent, to hear and to record.

use lessons::sounds::Sound;
use records::saying::Recorded;

use super::Recorder;
use crate::prelude::*;

#[derive(Default)]
pub(super) struct Sounds {
    /// The place of the one last played.
    played: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Play(usize, Sound),
    Record,
    MediaLoaded,
}

impl Screen for Sounds {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let tile = |(place, sound): (usize, Sound)| {
            let is_recorded = Recorded::Sound(sound).media(&ui.records).is_some();
            let top = row([emoji(sound.picture(), 42.0), text(sound.spelling()).text_size(30.0).bold()]);
            let key_word =
                row([small(sound.key_word())]).extend(is_recorded.then(|| icon(icons::LuMic).square(16.0)));
            let face = column([top.gap(8.0), key_word.gap(4.0)]).centre().gap(4.0).pad_xy(4.0, 18.0);
            let name = t!("sound-as-in", sound = sound.spelling(), word = sound.key_word());
            ui.target(name, Message::Play(place, sound), face)
                .when(is_recorded, |tile| tile.described(t!("lists-has-recording")))
                .when(sound.is_vowel(), |tile| tile.tone(Tone::Sky))
                .when(self.played == Some(place), |tile| tile.tone(Tone::Sun))
        };
        let tiles = grid(9, Sound::all(lists::variety(&ui.records)).enumerate().map(tile)).gap(10.0);
        let record = ui.main_button(icons::LuMic, t!("record"), Message::Record);
        let body = scroll(column([text(t!("sounds.about")).muted(), tiles]));
        ui.tool_page(t!("sounds"), t!("sounds.help"), [record], body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Play(place, sound) => {
                self.played = Some(place);
                cx.studio().play_sound(sound);
            }
            Message::Record => cx.nav().open(Recorder::of_sounds(self.played.unwrap_or(0)).boxed()),
            Message::MediaLoaded => {}
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        cx.load_media(saying::media(cx.records(), []), Message::MediaLoaded);
    }
}
