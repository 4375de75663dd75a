mod commands;
mod editing;
mod importing;

use lessons::WordList;
use wordwren_tests::journey::Journey;

fn at_the_lists(then: &[&str]) -> Journey {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words"]);
    journey.click_through(then);
    journey
}

/// As the store has it, not as the screen does.
fn stored(journey: &mut Journey, name: &str) -> Option<WordList> {
    journey.store().records().lists().iter().find(|list| list.name == name).cloned()
}

fn words(journey: &mut Journey, name: &str) -> Vec<String> {
    stored(journey, name).into_iter().flat_map(|list| list.words).map(|word| word.text).collect()
}

fn sample(name: &str) -> String {
    format!("{}/../lessons/import/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}
