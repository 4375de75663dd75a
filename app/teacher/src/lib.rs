//! The teacher's screens, the reports, and the made-up class.

#[macro_use]
extern crate ui;

pub mod activities;
pub mod jobs;
mod prelude;
pub mod report;
pub mod sample;
pub mod screens;
