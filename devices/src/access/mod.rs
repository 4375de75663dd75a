//! The access methods: pure state machines over a target map.

pub(crate) mod dwell;
pub(crate) mod scan;
pub(crate) mod step;
mod timer;
