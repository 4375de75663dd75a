//! What a release saved, opened by today's app.
//!
//! `tests/releases` has a data folder from each, and the settings that its `student show` printed.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use wordwren_tests::journey::Journey;

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/releases");
const PART_WAY: &str = "Renée O'Vole";

/// The day after it was saved, and each record in its journal.
fn open(release: &str) -> (Journey, Vec<Value>) {
    let mut journey = Journey::first_launch();
    let journal = journey.restart_after(Duration::from_secs(299 * 24 * 60 * 60), |data| {
        std::fs::remove_dir_all(data).unwrap();
        let archive = Path::new(RELEASES).join(format!("{release}.tar.xz"));
        let mut tar = Command::new("tar");
        assert!(tar.arg("-xJf").arg(archive).current_dir(data.parent().unwrap()).status().unwrap().success());
        std::fs::read_to_string(data.join("journal.wordwren")).unwrap()
    });
    let records = journal.lines().map(|line| serde_json::from_str(line.split_once(' ').unwrap().1).unwrap());
    (journey, records.collect())
}

#[test]
fn every_attempt_list_and_setting_of_560ec2e_is_as_it_was() {
    let (mut journey, records) = open("560ec2e");
    let saved = |kind: &str| -> Vec<&Value> {
        let is_of_kind = |record: &&Value| record["key"].as_str().is_some_and(|key| key.starts_with(kind));
        records.iter().filter(is_of_kind).map(|record| &record["value"]).collect()
    };
    let students = journey.records().students().to_vec();
    let attempts: Vec<_> = students.iter().flat_map(|student| journey.attempts(&student.name)).collect();
    assert_eq!((attempts.len(), saved("attempt/").len()), (844, 844));
    for attempt in saved("attempt/") {
        assert!(attempts.contains(&serde_json::from_value(attempt.clone()).unwrap()), "{attempt}");
    }
    assert!(
        saved("list/")
            .into_iter()
            .all(|list| json!(journey.records().lists()).as_array().unwrap().contains(list))
    );
    assert_eq!(journey.command(&["check", "--json"]).trim(), r#"{"notices":[],"state":"sound"}"#);

    let printed = |output: String| serde_json::from_str::<Value>(&output).unwrap();
    let report = printed(journey.command(&["report", "--json"]));
    for attempt in
        report["students"].as_array().unwrap().iter().flat_map(|own| own["attempts"].as_array().unwrap())
    {
        assert_eq!(attempt["mode"].is_string(), attempt["activity"] == "spelling", "{attempt}");
    }
    let settings = printed(std::fs::read_to_string(format!("{RELEASES}/560ec2e-settings.json")).unwrap());
    for (name, settings) in settings.as_object().unwrap() {
        let now = printed(journey.command(&["student", "show", name, "--json"]));
        for (key, value) in settings.as_object().unwrap() {
            assert_eq!(now["students"][0]["settings"][key], *value, "{key} of {name}");
        }
    }
}

#[test]
fn the_word_that_was_left_half_done_in_560ec2e_resumes() {
    let (mut journey, _) = open("560ec2e");
    journey.click_through(&[PART_WAY, "Spelling"]);
    journey.expect("Finished: whole");
    journey.expect("So far: h, o");
    journey.type_text("le");
    let hole = journey.attempts(PART_WAY).pop().unwrap();
    let keys: String = hole.picks.iter().map(|pick| pick.key.as_str()).collect();
    assert_eq!((hole.target.as_str(), keys.as_str(), hole.correct), ("hole", "hole", true));
}
