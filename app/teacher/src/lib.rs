//! The teacher's screens, the reports, and the made-up class.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this crate is not a pure one")]

#[macro_use]
extern crate ui;

pub mod activities;
pub mod jobs;
pub mod report;
pub mod sample;
pub mod screens;
