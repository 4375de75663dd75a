//! Voices, and what to do without them.

mod sound_offer;
mod voices;

pub(crate) use self::sound_offer::SoundOffer;
use self::voices::Voices;
use crate::registry::{Door, Feature, Place};
use crate::scene::icons;
use crate::session::Screen;
use crate::settings::speech::SECTION;

pub(crate) static FEATURE: Feature = Feature {
    strings: include_str!("../../../../locales/en/speech.ftl"),
    settings: &[SECTION],
    doors: &[Door::new(Place::Settings(SECTION.name), "choose-voices", icons::LuSpeech, |_, student| {
        Voices::new(student).boxed()
    })],
};
