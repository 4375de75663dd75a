//! The Wordwren application.

mod platform;
