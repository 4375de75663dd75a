//! What comes into a session, and what it asks of the world outside.

use std::path::PathBuf;

use devices::{Input, PluginCommand};

use crate::audio::AudioRequest;
use crate::class::keeper::{Answer, Reply, Request};
use crate::platform::files::FileRequest;
use crate::platform::screen_reader::ReaderEvent;
use crate::platform::speech::SpeechEvent;
use crate::render::Size;

pub(crate) enum Happening {
    Tick,
    Input(Input),
    Device(devices::DeviceNotice),
    Speech(SpeechEvent),
    Reader(ReaderEvent),
    Store(Reply),
    Answer(Answer),
    /// The request could not be shown, so the path must be typed.
    NoFileDialog(PendingFile),
    /// Pixels to scroll down.
    Wheel(f32),
    Pasted(String),
    FileDropped(PathBuf),
    Resized(Size),
    /// Physical pixels to a logical one.
    Rescaled(f32),
    Fullscreen(bool),
    /// The system has no program to show this file with.
    NotOpened(PathBuf),
    ThreadCrashed,
    CloseRequested,
}

pub(crate) enum Effect {
    Store(Request),
    /// Slow work, for another thread.
    Work(Box<dyn FnOnce() -> Answer + Send>),
    Audio(AudioRequest),
    RunPlugins(Vec<PluginCommand>),
    ChooseFile(PendingFile),
    /// Opens a file in the system's program for it.
    Open(PathBuf),
    ReadClipboard,
    WriteClipboard(String),
    Quit,
}

pub(crate) struct PendingFile {
    pub request: FileRequest,
    pub answer: Box<dyn FnOnce(PathBuf) -> Answer + Send>,
}
