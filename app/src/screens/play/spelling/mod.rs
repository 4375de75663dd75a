//! The Spelling activity.

mod chooser;
mod finish;
mod practice;
mod settings;
mod shelf;
mod start;
mod stickers;

use lessons::activities::spelling::ACTIVITY;

pub(super) use self::settings::layout;
use crate::registry::{Door, Feature, Place};
use crate::scene::icons;
use crate::session::Screen;

pub(crate) static FEATURE: Feature = Feature {
    strings: include_str!("../../../../locales/en/spelling.ftl"),
    settings: &[settings::SECTION],
    doors: &[
        Door::new(Place::Activity(ACTIVITY), "spelling", icons::LuSpellCheck, |_, _| {
            start::Start::default().boxed()
        })
        .picture("✏️"),
        Door::new(Place::ChildHome, "stickers", icons::LuSticker, |_, _| {
            stickers::Stickers::default().boxed()
        }),
    ],
};
