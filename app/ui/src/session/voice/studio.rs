//! Lets a teacher hear sounds and voices, and make recordings.

use std::sync::Arc;

use lessons::sounds::Sound;

use super::speaking::Speaking;
use crate::audio::{AudioRequest, Part, Priority, Utterance, Voice};
use crate::session::Context;

pub struct Studio<'a>(Speaking<'a>);

impl<M> Context<'_, M> {
    pub fn studio(&self) -> Studio<'_> {
        Studio(self.voice())
    }
}

impl Studio<'_> {
    /// One of the 44, with its key word.
    pub fn play_sound(&self, sound: Sound) {
        self.0.demonstrate(self.0.world.utterance(Priority::Prompt, self.0.world.sound(sound)));
    }

    pub fn play_recording(&self, bytes: Arc<[u8]>) {
        self.try_voice(Part::Recording { bytes, fallback: String::new() }, Voice::default());
    }

    /// Falls silent and starts a take, of which `Screen::on_microphone` hears.
    pub fn record(&self) {
        self.0.ask(AudioRequest::Stop);
        self.0.ask(AudioRequest::Record);
    }

    pub fn stop_recording(&self) {
        self.0.ask(AudioRequest::StopRecording);
    }

    /// Lets a teacher hear a cue, wherever this voice sends it.
    pub fn try_cue(&self, words: String, voice: Voice) {
        self.try_voice(self.0.world.cue_part(words, &voice), voice);
    }

    /// Lets a teacher hear a voice.
    pub fn try_voice(&self, sample: Part, voice: Voice) {
        self.0.demonstrate(Utterance::of(Priority::Prompt, vec![sample]).in_voice(voice));
    }

    /// Fills in `hearing.voices`, which can take a few seconds.
    pub fn list_voices(&self) {
        self.0.ask(AudioRequest::ListVoices);
    }
}
