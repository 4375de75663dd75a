//! What comes into a session, and what it asks of the world outside.

use std::path::PathBuf;

use devices::{Input, PluginCommand};

use super::{Answer, Reply, Request};
use crate::audio::{AudioRequest, SpeechEvent};
use crate::render::Size;

pub enum Happening {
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

pub enum Effect {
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

pub struct PendingFile {
    pub request: FileRequest,
    pub answer: Box<dyn FnOnce(PathBuf) -> Answer + Send>,
}

#[derive(Clone, Debug)]
pub enum ReaderEvent {
    /// Assistive software wants the tree. Send it the whole of it now.
    Activated,
    /// A screen reader has started or stopped. Other assistive software does not count.
    Speaking(bool),
    /// Whether the reader is one that does not listen for announcements.
    MissesAnnouncements(bool),
    Action(accesskit::ActionRequest),
}

/// A kind of file to offer: its name, and its extensions, without dots and with spaces between.
pub type FileFilter = (String, &'static str);

#[derive(Clone, Debug)]
pub enum FileRequest {
    Open { title: String, filters: Vec<FileFilter> },
    Save { title: String, name: String, filters: Vec<FileFilter> },
    Folder { title: String },
}
