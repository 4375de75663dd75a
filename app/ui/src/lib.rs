//! What every screen is made of, and the [`session::Session`] that runs screens with no window.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

#[macro_use]
pub mod strings;
#[macro_use]
mod failure;
#[macro_use]
pub mod settings;

pub mod audio;
pub mod prelude;
pub mod render;
pub mod scene;
pub mod session;
pub mod wording;

pub use failure::Failure;
