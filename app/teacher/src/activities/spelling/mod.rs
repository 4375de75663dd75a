//! Spelling, for the teacher.

mod move_test;
mod placing;
pub(super) mod report;
pub(super) mod sample;

use ui::prelude::*;

pub static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::Student, "path-place", icons::LuMap, placing::Placing::of),
    Door::new(Place::Student, "move-test", icons::LuArrowRightLeft, move_test::open).teachers_own(),
]);
