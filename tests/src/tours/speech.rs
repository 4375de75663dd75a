use ui::audio::{InstalledVoice, MicrophoneEvent, SpeechEvent, TakeProblem};

use super::Tour;
use super::Whose::*;
use crate::journey::Journey;

const TO_VOICES: &[&str] =
    &["Teacher", "Children", "Otter", "More settings", "Speech", "Choose and try voices"];

impl Journey {
    /// Opens Otter's voices, on a computer with as many as eSpeak has.
    pub fn open_voices(&mut self) {
        self.click_through(TO_VOICES);
        self.click("Lesson voice");
        let accents = [("America", "en-US"), ("Great Britain", "en-GB"), ("Scotland", "en-GB-scotland")];
        let voices = accents.iter().flat_map(|(place, language)| {
            ["", "+Adam", "+Annie", "+Linda", "+Max", "+Storm"].map(|variation| {
                let name = format!("English ({place}){variation}");
                InstalledVoice { id: name.clone(), name, language: language.to_string() }
            })
        });
        self.speech_event(SpeechEvent::Voices(voices.collect()));
    }

    /// Ends the take that is being recorded.
    pub fn speak(&mut self, take: Result<&[u8], TakeProblem>) {
        self.speech_event(SpeechEvent::Microphone(MicrophoneEvent::Ended(take.map(Vec::from))));
    }
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("speech-readings", Teacher, |journey| {
        journey.click_through(&["Teacher", "Words"]);
        journey.paste("word,sentence\nlead,The old pipe is made of lead.");
        journey.click_through(&["Save list", "Choose by ear"]);
    }),
    Tour::new("speech-settings", Teacher, |journey| journey.click_through(&TO_VOICES[..4])),
    Tour::new("speech-voices", Teacher, Journey::open_voices),
    Tour::new("speech-no-voices", Teacher, |journey| {
        journey.click_through(TO_VOICES);
        journey.click("Lesson voice");
        journey.speech_event(SpeechEvent::Voices(Vec::new()));
    }),
    Tour::new("speech-word-voice", Teacher, |journey| journey.click_through(TO_VOICES)),
    Tour::new("speech-sounds", Teacher, |journey| {
        journey.click_through(&["Teacher", "Words", "Sounds", "sh as in ship"])
    }),
    Tour::new("speech-recording-a-sound", Teacher, |journey| {
        journey.click_through(&["Teacher", "Words", "Sounds", "sh as in ship", "Record", "Record"]);
        journey.speech_event(SpeechEvent::Microphone(MicrophoneEvent::Level(0.6)));
    }),
    Tour::new("speech-recorded-a-sentence", Teacher, |journey| {
        journey.click_through(&["Teacher", "Words", "Garden", "Change cat", "Record the sentence", "Record"]);
        journey.speak(Ok(b"a take"));
    }),
    Tour::new("speech-recorded-silence", Teacher, |journey| {
        journey.click_through(&["Teacher", "Words", "Garden", "Record", "Record"]);
        journey.speak(Err(TakeProblem::Silence));
    }),
    Tour::new("speech-sound-offer", Player, |journey| {
        journey.click("Otter");
        journey.set("Otter", "speech.by-ear", "on");
        journey.alt('s');
    })
    .not_scanning(|name| name == "Back"),
];
