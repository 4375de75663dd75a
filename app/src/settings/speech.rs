//! What one child hears, as settings.

use serde::{Deserialize, Serialize};
use store::{Change, Class};
use uuid::Uuid;

use super::{Section, Setting, Settings, Unit, access};
use crate::audio::Voice;
use crate::scene::icons;

pub(crate) static RATE: Setting = Setting::number("speech.rate", Unit::Percent, [50.0, 200.0, 10.0], "100");
pub(crate) static VOLUME: Setting =
    Setting::number("speech.volume", Unit::Percent, [10.0, 100.0, 10.0], "100");
pub(crate) static BY_EAR: Setting = Setting::toggle("speech.by-ear", false);
pub(crate) static SCAN_WAITS: Setting = Setting::toggle("speech.scan-waits", false)
    .only_when(|settings| access::scans(settings) && !settings.flag(&BY_EAR));
pub(crate) static PROMPTS: Setting = Setting::toggle("speech.prompts", true);
pub(crate) static ECHO: Setting = Setting::toggle("speech.echo", true);
pub(crate) static LETTERS: Setting = Setting::choice("speech.letters", &["name", "with-word"], "name");
pub(crate) static FINISHED_WORD: Setting = Setting::toggle("speech.finished-word", true);
pub(crate) static MENUS: Setting =
    Setting::toggle("speech.menus", true).only_when(|settings| !settings.flag(&BY_EAR));
pub(crate) static PRAISE: Setting = Setting::toggle("speech.praise", true);
pub(crate) static CHIMES: Setting = Setting::toggle("speech.chimes", true);
pub(crate) static TICK: Setting = Setting::toggle("speech.tick", false).only_when(access::scans);

pub(crate) const SECTION: Section = Section {
    name: "speech",
    icon: icons::LuVolume2,
    settings: &[
        &RATE,
        &VOLUME,
        &BY_EAR,
        &SCAN_WAITS,
        &PROMPTS,
        &ECHO,
        &LETTERS,
        &FINISHED_WORD,
        &MENUS,
        &PRAISE,
        &CHIMES,
        &TICK,
    ],
};

/// The voices chosen for one child. They are this computer's, so they never travel with the child's settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ChosenVoices {
    pub lesson: Option<String>,
    pub cues: Option<String>,
}

impl ChosenVoices {
    pub(crate) fn of(class: &Class, student: Option<Uuid>) -> Self {
        student.and_then(|student| class.machine(&Self::key(student))).unwrap_or_default()
    }

    pub(crate) fn saving(&self, student: Uuid) -> Change {
        Change::put_machine(Self::key(student), self)
    }

    pub(crate) fn for_lesson(&self, settings: &Settings) -> Voice {
        let fraction = |setting| settings.parsed::<f32>(setting) / 100.0;
        Voice { id: self.lesson.clone(), rate: fraction(&RATE), pitch: 1.0, volume: fraction(&VOLUME) }
    }

    pub(crate) fn for_cues(&self, settings: &Settings) -> Voice {
        self.for_lesson(settings).for_cues(self.cues.clone())
    }

    fn key(student: Uuid) -> String {
        format!("voices.{student}")
    }
}

/// Adds to sign-in's `shared` settings whatever any of `scanners` needs to hear in order to sign in alone.
pub(crate) fn shared_by(shared: Settings, scanners: &[Settings]) -> Settings {
    let listeners = || scanners.iter().filter(|settings| settings.flag(&BY_EAR));
    let slowest = listeners().map(|settings| settings.parsed::<u32>(&RATE)).min();
    let loudest = listeners().map(|settings| settings.parsed::<u32>(&VOLUME)).max();
    match slowest.zip(loudest) {
        Some((rate, volume)) => shared.with(&BY_EAR, "on").with(&RATE, rate).with(&VOLUME, volume),
        None => shared,
    }
}
