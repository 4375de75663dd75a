//! A child's speech settings and voices, the 44 sounds, and a teacher's recordings.

mod natural;
mod recorder;
mod sounds;
mod voices;

use ui::settings::speech::SECTION;

pub(super) use self::recorder::Recorder;
use self::sounds::Sounds;
use self::voices::Voices;
use crate::prelude::*;

pub static FEATURE: Feature = Feature {
    activity: None,
    settings: &[SECTION],
    doors: &[
        Door::new(Place::Settings(SECTION.name), "choose-voices", icons::LuSpeech, |_, student| {
            Voices::new(student).boxed()
        }),
        Door::new(Place::Words, "sounds", icons::LuAudioLines, Sounds::fresh),
    ],
};
