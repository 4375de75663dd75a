//! One thing to say.

use std::sync::Arc;

use lessons::Variety;
use records::options::ChosenVoices;
use records::{Records, lists};
use serde::{Deserialize, Serialize};

use super::Script;
use crate::settings::Settings;
use crate::settings::speech::{RATE, VOLUME};

/// More than anyone would sit through; it keeps a pasted essay from tying up the voice.
const MOST_CHARACTERS: usize = 2000;

/// Decides what an utterance may interrupt, and what may interrupt it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// The name of whatever is highlighted. Anything cuts it short, and only the latest is kept.
    Cue,
    /// A letter just entered. The next echo replaces it, so that speech keeps up with a fast typist.
    Echo,
    /// Praise, a correction or a notice. It waits its turn and is heard to the end.
    Feedback,
    /// The word or question. Only a newer prompt cuts it short.
    Prompt,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    /// A wav, mp3 or ogg file, and the text to speak if it cannot be played.
    Recording {
        bytes: Arc<[u8]>,
        fallback: String,
    },
    /// Clips in the natural voice, and the text to speak if any is missing or late.
    Natural {
        clips: Vec<Script>,
        fallback: String,
    },
}

impl Part {
    pub(crate) fn into_clips(self) -> Vec<Script> {
        if let Self::Natural { clips, .. } = self { clips } else { Vec::new() }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Text(text)
            | Self::Recording { fallback: text, .. }
            | Self::Natural { fallback: text, .. } => text,
        }
    }
}

/// How to sound. Rate and pitch multiply the voice's normal ones; volume runs from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Voice {
    /// An [`InstalledVoice::id`]. With none, or one that this computer lacks, the system's voice speaks.
    pub id: Option<String>,
    /// The name of a natural voice that a teacher added. With none, or one that is gone, it is the built-in one.
    pub natural: Option<String>,
    /// The class’s, which decides the built-in voice.
    pub accent: Variety,
    /// A [`SoundOutput::id`], which only the natural voice can follow. With none, or one that is gone, the usual one.
    pub output: Option<String>,
    pub rate: f32,
    pub pitch: f32,
    pub volume: f32,
}

impl Default for Voice {
    fn default() -> Self {
        Self {
            id: None,
            natural: None,
            accent: Variety::British,
            output: None,
            rate: 1.0,
            pitch: 1.0,
            volume: 1.0,
        }
    }
}

impl Voice {
    pub fn for_lesson(chosen: &ChosenVoices, settings: &Settings, records: &Records) -> Self {
        let fraction = |setting| settings.get::<u32>(setting) as f32 / 100.0;
        let (id, natural) = (chosen.lesson.clone(), chosen.natural.clone());
        Self {
            id,
            natural,
            accent: lists::variety(records),
            output: None,
            rate: fraction(&RATE),
            pitch: 1.0,
            volume: fraction(&VOLUME),
        }
    }

    pub fn for_cues(chosen: &ChosenVoices, settings: &Settings, records: &Records) -> Self {
        Self {
            output: chosen.cue_output.clone(),
            ..Self::for_lesson(chosen, settings, records).set_apart(chosen.cues.clone())
        }
    }

    /// Cues must not be mistaken for the lesson, so they have the `second` voice, or else a higher pitch.
    fn set_apart(&self, second: Option<String>) -> Self {
        match second {
            Some(second) if Some(&second) != self.id.as_ref() => Self { id: Some(second), ..self.clone() },
            _ => Self { pitch: self.pitch * 1.4, ..self.clone() },
        }
    }
}

/// A loudspeaker or a pair of headphones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoundOutput {
    pub id: String,
    pub name: String,
}

/// A voice that this computer has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InstalledVoice {
    pub id: String,
    pub name: String,
    /// A language tag, such as `en-GB`.
    pub language: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Utterance {
    pub parts: Vec<Part>,
    /// What a screen should light while each part is heard. It is empty if there is nothing to follow.
    pub lights: Vec<usize>,
    pub priority: Priority,
    pub voice: Voice,
}

impl Utterance {
    pub fn new(priority: Priority, text: impl Into<String>) -> Self {
        Self::of(priority, vec![Part::Text(text.into())])
    }

    pub fn of(priority: Priority, parts: Vec<Part>) -> Self {
        Self { parts, lights: Vec::new(), priority, voice: Voice::default() }
    }

    pub fn in_voice(self, voice: Voice) -> Self {
        Self { voice, ..self }
    }

    /// All the words, with a recording standing as its fallback.
    pub fn text(&self) -> String {
        self.parts.iter().map(Part::text).collect::<Vec<_>>().join(" ")
    }
}

/// Removes what a speech engine would obey rather than say.
///
/// NUL aborts `tts`, a line holding only a dot ends a speech-dispatcher message, double square brackets bring
/// phonemes to eSpeak and commands to macOS, and angle brackets may be taken for SSML.
pub fn speakable(text: &str) -> String {
    if text.trim() == "." {
        return "full stop".to_owned();
    }
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || matches!(c, '[' | ']' | '<' | '>');
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").trim_start_matches(['.', ' ']).chars().take(MOST_CHARACTERS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_never_becomes_a_command() {
        for (text, said) in [
            ("c\0at", "c at"),
            ("one\r\n.\r\nQUIT\r\n", "one . QUIT"),
            (".. and so", "and so"),
            (".", "full stop"),
            ("[[volm 0]] hush", "volm 0 hush"),
            ("<break time='9s'/>cat", "break time='9s'/ cat"),
            ("Don’t go, Zoë!", "Don’t go, Zoë!"),
        ] {
            assert_eq!(speakable(text), said);
        }
        assert_eq!(speakable(&"é".repeat(9000)).chars().count(), MOST_CHARACTERS);
    }

    #[test]
    fn cues_always_sound_different_from_the_lesson() {
        let voice = Voice { id: Some("one".into()), ..Voice::default() };
        assert_eq!(voice.set_apart(Some("two".into())).id.as_deref(), Some("two"));
        assert!(voice.set_apart(Some("one".into())).pitch > voice.pitch);
        assert!(voice.set_apart(None).pitch > voice.pitch);
    }
}
