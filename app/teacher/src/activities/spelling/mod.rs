//! Spelling, for the teacher.

mod course;
mod move_test;
mod placing;
pub(super) mod report;
pub(super) mod sample;

pub(crate) use placing::numbered;
use ui::prelude::*;

pub(crate) use self::report::level::in_brief as level_in_brief;
pub(crate) use self::report::needs::{section as teach_next, small_groups};

pub static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::Plan, "course", icons::LuRoute, course::Ordering::fresh).teachers_own(),
    Door::new(Place::Student, "path-place", icons::LuMap, placing::Placing::of),
    Door::new(Place::StudentMenu, "move-test", icons::LuArrowRightLeft, move_test::open).teachers_own(),
]);
