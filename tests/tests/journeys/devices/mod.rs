//! Every way in, from fitting it to spelling with it.

mod commands;
mod fitting;
mod methods;
mod reach;
mod setting_up;

use std::time::Duration;

use devices::{DeviceId, Event};
use wordwren_tests::journey::Journey;

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn class_with(settings: &[(&str, &str)]) -> Journey {
    let mut journey = Journey::with_class();
    for (key, value) in settings {
        journey.set("Otter", &format!("access.{key}"), value);
    }
    journey
}

fn spell(journey: &mut Journey, letters: &str) {
    letters.chars().for_each(|letter| journey.choose(&letter.to_string()));
}

fn press(journey: &mut Journey, device: DeviceId, button: &str) {
    for down in [true, false] {
        journey.wait(ms(200));
        journey.send(device, Event::Button { id: button.to_owned(), down });
    }
}

fn setting(journey: &Journey, key: &str) -> Option<String> {
    journey.student("Otter").settings.get(&format!("access.{key}")).cloned()
}

/// What Otter has entered for each word, and whether it was right.
fn results(journey: &mut Journey) -> Vec<(String, bool)> {
    journey.attempts("Otter").into_iter().map(|attempt| (attempt.entered, attempt.correct)).collect()
}
