//! What the speaker reports.

use super::{InstalledVoice, MicrophoneEvent, Priority, SoundOutput};

#[derive(Clone, Debug, PartialEq)]
pub enum SpeechEvent {
    /// The highest priority being said or waiting. This or `Idle` follows every `say`, and every change.
    Busy(Priority),
    /// Nothing is worth waiting for: all has been said, or speech is unavailable.
    Idle,
    /// Speech has failed, and a restart did not cure it. It is sent once, and restarts go on being tried.
    Unavailable(SpeechFailure),
    /// Speech had failed, and has now been heard again.
    Restarted,
    /// The answer to [`super::AudioRequest::ListVoices`]; empty if they cannot be listed.
    Voices(Vec<InstalledVoice>),
    /// It comes just before `Voices`.
    Outputs(Vec<SoundOutput>),
    /// The entry of [`crate::audio::Utterance::lights`] that is being heard, whenever that changes.
    Lit(Option<usize>),
    /// Whether words can be said in the natural voice, whenever that changes. At first they cannot.
    NaturalVoice(bool),
    NaturalVoiceDamaged {
        name: String,
        cause: String,
    },
    Microphone(MicrophoneEvent),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpeechFailure {
    /// The speech service is missing, or has stopped.
    NoService,
    /// The speech service is frozen.
    NotAnswering,
    /// Speech is accepted but never ends, as happens when there is no sound device.
    NoSound,
    /// A browser makes no sound until its page has been touched.
    AwaitsTouch,
}
