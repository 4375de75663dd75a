//! What passes between the app and a worker: a line of JSON each, a recording's bytes following its line.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ui::audio::{Chime, InstalledVoice, MicrophoneEvent, SoundOutput, Voice};

use super::cache::Clip;
use crate::platform::voice::Fault;

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Request {
    Prepare(Voice),
    Speak { turn: u64, text: String, voice: Voice },
    Play { turn: u64, length: usize, volume: f32 },
    PlayClips { turn: u64, files: Vec<PathBuf>, volume: f32, output: Option<String> },
    Stop,
    Chime(Chime, f32),
    StopChime,
    ListVoices,
    Make { clip: Box<Clip>, is_awaited: bool },
    Record,
    StopRecording,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Reply {
    /// One request has been dealt with. A worker that owes these for long is stuck.
    Handled,
    Began {
        turn: u64,
        length: Option<Duration>,
    },
    Finished {
        turn: u64,
    },
    Failed,
    Made(Result<(), Fault>),
    Microphone(MicrophoneEvent),
    Voices(Vec<InstalledVoice>),
    Outputs(Vec<SoundOutput>),
}

pub(super) fn write_line(mut to: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    to.write_all(&line)?;
    to.flush()
}
