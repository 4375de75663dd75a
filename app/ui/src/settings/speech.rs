//! What one child hears, as settings.

use super::{Setting, Settings, Unit, access};

choices!(pub enum LetterNames { "name" => Plain, "with-word" => WithWord });
choices!(pub enum WordVoice { "natural" => Natural, "system" => System });

section! {
    pub SECTION, "speech", LuVolume2;
    pub RATE: u32 = Setting::number("speech.rate", Unit::Percent, [50.0, 200.0, 10.0], |_| 100);
    pub VOLUME: u32 = Setting::number("speech.volume", Unit::Percent, [10.0, 100.0, 10.0], |_| 100);
    pub WORDS: WordVoice = Setting::choice("speech.words", |_| WordVoice::Natural);
    pub BY_EAR: bool = Setting::toggle("speech.by-ear", |_| false);
    pub BY_SIGHT: bool = Setting::toggle("speech.by-sight", |_| false)
        .only_when(|settings| !settings.get(&BY_EAR));
    pub(crate) SCAN_WAITS: bool = Setting::toggle("speech.scan-waits", |_| false)
        .only_when(|settings| access::scans(settings) && !settings.get(&BY_EAR));
    pub PROMPTS: bool = Setting::toggle("speech.prompts", |_| true);
    pub ECHO: bool = Setting::toggle("speech.echo", |_| true);
    pub LETTERS: LetterNames = Setting::choice("speech.letters", |_| LetterNames::Plain);
    pub FINISHED_WORD: bool = Setting::toggle("speech.finished-word", |_| true);
    pub(crate) MENUS: bool = Setting::toggle("speech.menus", |_| true)
        .only_when(|settings| !settings.get(&BY_EAR));
    pub(crate) PRAISE: bool = Setting::toggle("speech.praise", |_| true);
    pub(crate) CHIMES: bool = Setting::toggle("speech.chimes", |_| true);
    pub TICK: bool = Setting::toggle("speech.tick", |_| false).only_when(access::scans);
}

/// In lent settings: a child who plays by ear could have signed in here by mistake.
pub const MAY_BE_LISTENER: &str = "may-be-listener";

/// Adds to sign-in's `shared` settings whatever any of `scanners` needs to hear in order to sign in alone.
pub fn shared_by(shared: Settings, scanners: &[Settings]) -> Settings {
    let listeners = || scanners.iter().filter(|settings| settings.get(&BY_EAR));
    let slowest = listeners().map(|settings| settings.get(&RATE)).min();
    let loudest = listeners().map(|settings| settings.get(&VOLUME)).max();
    match slowest.zip(loudest) {
        Some((rate, volume)) => shared.with(BY_EAR.to(true)).with(RATE.to(rate)).with(VOLUME.to(volume)),
        None => shared,
    }
}
