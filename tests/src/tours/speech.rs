use wordwren::harness::{InstalledVoice, SpeechEvent};

use super::Tour;
use crate::journey::Journey;

const TO_VOICES: &[&str] = &["Teacher", "Students", "Otter", "Speech", "Choose and try voices"];

impl Journey {
    /// Opens Otter's voices, on a computer with as many as eSpeak has.
    pub fn open_voices(&mut self) {
        self.click_through(TO_VOICES);
        let accents = [("America", "en-US"), ("Great Britain", "en-GB"), ("Scotland", "en-GB-scotland")];
        let voices = accents.iter().flat_map(|(place, language)| {
            ["", "+Adam", "+Annie", "+Linda", "+Max", "+Storm"].map(|variation| {
                let name = format!("English ({place}){variation}");
                InstalledVoice { id: name.clone(), name, language: language.to_string() }
            })
        });
        self.speech_event(SpeechEvent::Voices(voices.collect()));
    }
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("speech-settings", |journey| journey.click_through(&TO_VOICES[..4])),
    Tour::new("speech-voices", Journey::open_voices),
    Tour::new("speech-no-voices", |journey| {
        journey.click_through(TO_VOICES);
        journey.speech_event(SpeechEvent::Voices(Vec::new()));
    }),
    Tour::new("speech-sound-offer", |journey| {
        journey.click("Otter");
        journey.set("Otter", "speech.by-ear", "on");
        journey.alt('s');
    }),
];
