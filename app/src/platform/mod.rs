//! The parts that talk to the operating system: speech and sound, screen readers, file dialogs and the like.

pub(crate) mod accents;
pub(crate) mod files;
pub(crate) mod priority;
pub(crate) mod school;
pub(crate) mod screen_reader;
pub(crate) mod sound;
pub(crate) mod speech;
pub(crate) mod voice;
