//! Spelling, for the teacher.

mod placing;
pub(super) mod report;
pub(super) mod sample;

use ui::prelude::*;

pub static FEATURE: Feature =
    Feature::of_doors(&[Door::new(Place::Student, "path-place", icons::LuMap, placing::Placing::of)]);
