//! The Quotations activity.

mod guest_name;
mod keyboard;
mod lobby;
mod options;
mod packs;
mod parts;
mod report;
mod roster;
mod round;
mod sample;
mod seat;
mod seat_page;
mod stored;
mod top_ten;

use lessons::activities::quiz::ACTIVITY;

use crate::sample::Play;
use crate::screens::prelude::*;

pub(crate) static FEATURE: Feature = Feature {
    activity: Some(Activity {
        name: ACTIVITY,
        list_mode: None,
        picture: "💬",
        open: lobby::open,
        shown: &options::SHOWN,
        newcomer: |_| options::for_the_young(),
        report: report::CHAPTER,
        sample: Play::Game(sample::play),
    }),
    settings: &[options::SECTION],
    doors: &[
        Door::new(Place::Upkeep, "quiz-packs", icons::LuQuote, packs::PackList::fresh),
        Door::new(Place::Settings(ACTIVITY), "quiz-choose-pack", icons::LuLibrary, packs::chooser::open),
    ],
};
