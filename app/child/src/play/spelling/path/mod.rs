//! The path as a child sees it.

pub(super) mod land;
mod map;

pub(super) use map::Map;
