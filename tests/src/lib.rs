//! Rigs shared by the journeys and the real-window tests.

#![allow(
    clippy::panic,
    clippy::unwrap_used,
    clippy::expect_used,
    reason = "a rig fails its test by panicking"
)]

pub mod alphabet_run;
pub mod command;
pub mod goals;
pub mod grid_game;
pub mod headless;
pub mod history;
pub mod journey;
pub mod presser;
pub mod quiz;
pub mod scan_cost;
mod sharing;
pub mod taught;
pub mod term;
pub mod tours;
pub mod usb;
pub mod window;
