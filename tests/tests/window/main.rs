//! The real binary in a real window.

#![allow(clippy::panic, clippy::unwrap_used, clippy::expect_used, reason = "tests fail by panicking")]

mod alphabet;
mod class;
mod data;
mod devices;
mod grid;
mod lists;
mod quiz;
mod reports;
mod speech;
mod spelling;
mod teach;
#[cfg(unix)]
mod wayland;
