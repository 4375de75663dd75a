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

use ui::audio::{AudioRequest, SpeechEvent};

use self::supervisor::{Message, Supervisor};

/// The only argument of a child process.
const WORKER_ARGUMENT: &str = "speech-worker";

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
