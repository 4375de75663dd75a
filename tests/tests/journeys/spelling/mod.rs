//! A child spells, through the real session and store.

mod classic;
mod course;
mod from_memory;
mod sittings;
mod sound;
mod taught;
mod teachers;
mod unasked_help;

use wordwren_tests::journey::Journey;

fn spelling(settings: &[(&str, &str)], words: &str) -> Journey {
    let mut journey = Journey::with_class();
    journey.start_spelling(settings, words);
    journey
}

/// Each stored attempt as its target, what was entered, and whether that was correct.
fn results(journey: &mut Journey) -> Vec<String> {
    let line =
        |attempt: lessons::Attempt| format!("{} {} {}", attempt.target, attempt.entered, attempt.correct);
    journey.attempts("Otter").into_iter().map(line).collect()
}

/// Whether a label, and not just part of one, is exactly this.
fn names(journey: &Journey, name: &str) -> bool {
    journey.seen().iter().any(|seen| seen.name == name && !seen.is_target)
}

fn choose_each(journey: &mut Journey, letters: &str) {
    letters.chars().for_each(|letter| journey.choose(&letter.to_string()));
}
