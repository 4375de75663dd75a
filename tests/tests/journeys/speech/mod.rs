//! What a child hears, and what a screen reader is given.

mod by_ear;
mod fair;
#[cfg(unix)]
mod fetching;
mod natural;
mod reader;
mod recording;
mod settings;
mod silence;

use wordwren_tests::journey::Journey;

const BY_EAR: &[(&str, &str)] = &[("access.method", "scan"), ("speech.by-ear", "on")];

/// Otter is at home with these settings, and nothing has been heard yet.
fn at_home(settings: &[(&str, &str)]) -> Journey {
    let mut journey = Journey::with_class();
    settings.iter().for_each(|(key, value)| journey.set("Otter", key, value));
    journey.click("Otter");
    journey.heard();
    journey
}

/// Otter has just been asked to copy "cat".
fn spelling(settings: &[(&str, &str)]) -> Journey {
    let mut journey = at_home(settings);
    journey.click("Spelling");
    journey
}

fn has(heard: &[String], words: &str) -> bool {
    heard.iter().any(|said| said == words)
}
