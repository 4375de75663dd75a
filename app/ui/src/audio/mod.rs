//! What there is to hear, as plain data. The binary makes it audible.

mod chime;
mod event;
pub mod letters;
mod queue;
mod script;
mod take;
mod utterance;
mod waveform;

pub use chime::{Chime, Instrument, Motif, SAMPLE_RATE};
pub use event::{SpeechEvent, SpeechFailure};
pub use queue::{Queue, Turn};
pub use script::{Headword, Script, in_either};
pub use take::{MicrophoneEvent, Take, TakeProblem};
pub use utterance::{InstalledVoice, Part, Priority, SoundOutput, Utterance, Voice, speakable};
pub use waveform::Waveform;

#[derive(Clone, Debug, PartialEq)]
pub enum AudioRequest {
    Say(Utterance),
    /// Finds out whether speech works again, by saying so.
    Retry(Utterance),
    /// Gets a voice ready, which can take seconds, so that its first words come at once.
    Prepare(Voice),
    /// Has the natural voice make these ready, in order, in place of any that still wait.
    Rehearse(Vec<Script>, Voice),
    /// As `Rehearse`, but ahead of those that still wait.
    RehearseToo(Vec<Script>, Voice),
    /// Stops speech and empties the queue. A chime plays on.
    Stop,
    /// Plays over any speech, in place of the last chime, at a volume from 0 to 1.
    Chime(Chime, f32),
    StopChime,
    ListVoices,
    /// Records until the voice stops, or until asked to stop.
    Record,
    StopRecording,
}
