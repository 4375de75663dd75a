//! Spelling, for the teacher.

mod course;
mod move_test;
mod placing;
pub(super) mod report;
pub(super) mod sample;

pub(crate) use placing::numbered;
use ui::prelude::*;

pub static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::Upkeep, "course", icons::LuRoute, course::Ordering::fresh).teachers_own(),
    Door::new(Place::Student, "path-place", icons::LuMap, placing::Placing::of),
    Door::new(Place::Student, "move-test", icons::LuArrowRightLeft, move_test::open).teachers_own(),
]);
