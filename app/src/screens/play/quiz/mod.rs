//! The Quotations activity.

mod guest_name;
mod keyboard;
mod lobby;
mod options;
mod packs;
mod parts;
mod roster;
mod round;
mod seat;
mod seat_page;
mod stored;
mod top_ten;

use lessons::activities::quiz::ACTIVITY;

use crate::registry::{Door, Feature, Place};
use crate::scene::icons;
use crate::session::Screen;

pub(crate) static FEATURE: Feature = Feature {
    strings: include_str!("../../../../locales/en/quiz.ftl"),
    settings: &[options::SECTION],
    doors: &[
        Door::new(Place::Activity(ACTIVITY), "quiz", icons::LuQuote, |_, student| {
            lobby::Lobby::new(student).boxed()
        })
        .picture("💬"),
        Door::new(Place::Upkeep, "quiz-packs", icons::LuQuote, |_, _| packs::Shelf::default().boxed()),
        Door::new(Place::Settings(ACTIVITY), "quiz-choose-pack", icons::LuLibrary, |_, student| {
            packs::Chooser::new(student).boxed()
        }),
    ],
};
