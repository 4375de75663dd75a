//! The path as a child sees it.

mod map;
pub(super) mod stone;

pub(super) use map::Map;
