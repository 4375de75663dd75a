//! The Wordwren application.

pub mod audio;
pub mod platform;
