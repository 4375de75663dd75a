//! Rigs shared by the journeys and the real-window tests.

pub mod window;
