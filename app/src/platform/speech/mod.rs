//! Speech, recordings and chimes, behind one handle that never blocks.
//!
//! `tts` can block for ever, abort, or never say that it has finished. So it runs in child processes of this same
//! executable (`worker`), which one thread (`supervisor`) feeds from the queue, times, and restarts. The natural
//! voice has a worker too, which the `studio` keeps only while there are clips to add to the `cache`.

mod cache;
mod engine;
mod process;
mod protocol;
mod spare_service;
mod studio;
mod supervisor;
mod worker;

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};

use self::supervisor::{Message, Supervisor};
use crate::audio::{AudioRequest, InstalledVoice, MicrophoneEvent, Priority, SoundOutput};

/// The only argument of a child process.
const WORKER_ARGUMENT: &str = "speech-worker";

#[derive(Clone, Debug, PartialEq)]
pub enum SpeechEvent {
    /// The highest priority being said or waiting. This or `Idle` follows every `say`, and every change.
    Busy(Priority),
    /// Nothing is worth waiting for: all has been said, or speech is unavailable.
    Idle,
    /// Speech has failed, and a restart did not cure it. It is sent once, and restarts go on being tried.
    Unavailable(Failure),
    /// Speech had failed, and has now been heard again.
    Restarted,
    /// The answer to [`AudioRequest::ListVoices`]; empty if they cannot be listed.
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
pub enum Failure {
    /// The speech service is missing, or has stopped.
    NoService,
    /// The speech service is frozen.
    NotAnswering,
    /// Speech is accepted but never ends, as happens when there is no sound device.
    NoSound,
}

/// In a child process, serves the parent and never returns. Call it before reading the command line.
pub(crate) fn serve_if_asked() {
    if std::env::args_os().skip(1).eq([WORKER_ARGUMENT]) {
        worker::serve();
    }
}

/// Starts no process until there is something to hear, and ends them all when dropped.
#[derive(Debug)]
pub(crate) struct Speaker(Sender<Message>);

impl Speaker {
    pub(crate) fn new(data_folder: PathBuf, report: impl Fn(SpeechEvent) + Send + 'static) -> Self {
        let (sender, messages) = mpsc::channel();
        let supervisor = Supervisor::new(data_folder, sender.clone(), Box::new(report));
        std::thread::spawn(move || supervisor.run(&messages));
        Self(sender)
    }

    pub(crate) fn ask(&self, request: AudioRequest) {
        // The supervisor stops listening only when this handle is dropped.
        let _ = self.0.send(Message::Asked(request));
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let _ = self.0.send(Message::Quit);
    }
}
