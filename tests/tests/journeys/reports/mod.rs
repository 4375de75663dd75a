mod cache;
mod figures;
mod files;
mod made_up;
mod teaching;
mod truth;

use std::collections::HashMap;

use wordwren_tests::history;
use wordwren_tests::journey::Journey;

fn with_history() -> Journey {
    with_days(history::fixed())
}

fn with_days(attempts: Vec<lessons::Attempt>) -> Journey {
    let mut journey = Journey::with_class();
    journey.give_history("Otter", attempts);
    journey
}

fn open_report(journey: &mut Journey, student: &str) {
    journey.click_through(&["Teacher", "Reports", "Each child", &format!("Report: {student}")]);
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

/// Each row by its headings.
fn csv(text: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}
