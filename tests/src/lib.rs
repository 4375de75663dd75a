//! Rigs shared by the journeys and the real-window tests.

pub mod scan_cost;
pub mod usb;
pub mod window;
