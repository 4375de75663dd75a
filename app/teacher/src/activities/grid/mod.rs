//! Word grid, for the teacher.

mod approvals;
mod dice_editor;
pub(super) mod report;
pub(super) mod sample;

use lessons::activities::grid::ACTIVITY;
use ui::prelude::*;

const fn dice_door(place: Place) -> Door {
    Door::new(place, "grid-dice", icons::LuDices, |world, _| dice_editor::DiceEditor::new(world).boxed())
}

const fn words_door(place: Place) -> Door {
    Door::new(place, "grid-words", icons::LuBookPlus, approvals::Approvals::fresh).news(approvals::news)
}

pub static FEATURE: Feature = Feature::of_doors(&[
    dice_door(Place::Words),
    words_door(Place::Words),
    dice_door(Place::Settings(ACTIVITY)),
    words_door(Place::Settings(ACTIVITY)),
]);
