//! The parts that talk to the operating system. None of them ever blocks its caller.
//!
//! - [`speech`]: `main` first calls [`speech::serve_if_asked`]. The shell then keeps one [`speech::Speaker`],
//!   which speaks, plays recordings and chimes from child processes, and reports [`speech::SpeechEvent`]s.
//! - [`sound`]: what those processes play and record sound with.
//! - [`voice`]: the natural voice, which one of them runs. It does block, as finding and adding its models does.
//! - [`screen_reader`]: open the window invisible, run [`screen_reader::attach`], and then show it. From the
//!   window's thread, call [`screen_reader::update`] after each change, and forward focus and bounds.
//! - [`files`]: the system's open, save and folder dialogs, as futures.
//! - [`school`]: the class folder that is named for the whole computer. It reads one small local file.

pub(crate) mod accents;
pub(crate) mod files;
pub(crate) mod school;
pub(crate) mod screen_reader;
pub(crate) mod sound;
pub(crate) mod speech;
pub(crate) mod voice;
