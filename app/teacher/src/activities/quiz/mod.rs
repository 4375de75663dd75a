//! Quotations, for the teacher.

mod packs;
pub(super) mod report;
pub(super) mod sample;

use lessons::activities::quiz::ACTIVITY;
use ui::prelude::*;

pub static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::Words, "quiz-packs", icons::LuQuote, packs::PackList::fresh),
    Door::new(Place::Settings(ACTIVITY), "quiz-choose-pack", icons::LuLibrary, packs::chooser::open),
]);
