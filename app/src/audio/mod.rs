//! What there is to hear, as plain data. `platform::speech` makes it audible.

mod chime;
pub(crate) mod letters;
mod queue;
mod utterance;

pub use chime::Chime;
pub(crate) use chime::SAMPLE_RATE;
pub(crate) use queue::{Queue, Turn};
pub use utterance::{InstalledVoice, Part, Priority, Utterance};
pub(crate) use utterance::{Voice, speakable};
