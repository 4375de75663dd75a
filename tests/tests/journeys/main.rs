//! The whole app with no window, and its commands.

#![allow(clippy::panic, clippy::unwrap_used, clippy::expect_used, reason = "tests fail by panicking")]

mod alphabet;
mod children;
mod class;
mod data;
mod desk;
mod devices;
mod every_screen;
mod fields;
mod grid;
mod keeping;
mod lists;
mod logins;
mod quiz;
mod releases;
mod reports;
mod sharing;
mod speech;
mod spelling;
mod term;
