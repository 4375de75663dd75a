//! The made-up class.

use std::collections::BTreeSet;

use devices::KeyName;
use wordwren_tests::command::Commands;

use super::*;

#[test]
fn sample_fills_an_empty_folder_by_every_activity_and_access_method() {
    let commands = Commands::default();
    let made = commands.json(&["sample", "--students", "6", "--days", "16"]);
    let report = commands.json(&["report"]);
    let students = report["students"].as_array().unwrap();
    assert_eq!(students.len(), 6);
    assert!(students.iter().all(|student| student["name"].as_str().unwrap().ends_with("(made up)")));
    let attempts: Vec<_> =
        students.iter().flat_map(|student| student["attempts"].as_array().unwrap()).collect();
    assert_eq!(made["attempts"], attempts.len());
    let all = |field: &str| {
        Vec::from_iter(
            attempts.iter().map(|attempt| attempt[field].as_str().unwrap()).collect::<BTreeSet<_>>(),
        )
    };
    assert_eq!(all("activity"), ["alphabet", "grid", "quiz", "spelling"]);
    assert_eq!(all("access"), ["direct", "dwell", "scan", "step"]);

    let otter = commands.run(&["report", "Otter (made up)"]);
    for expected in [
        "Mark 1: access settings changed",
        "Goal: from",
        "Slow letters",
        "Best score in a round",
        "Right answers",
    ] {
        assert!(otter.contains(expected), "{expected}");
    }
    let class = commands.run(&["report"]);
    assert!(class.contains("Try a scan interval of") && class.contains("Children by units"));
    let is_mastered = |unit: &serde_json::Value| unit["stage"] == "mastered";
    let units = students.iter().filter_map(|student| student["path"]["units"].as_array());
    assert!(units.flatten().any(is_mastered));

    assert!(commands.refusal(&["sample"]).contains("already holds records"));
    assert_eq!(commands.json(&["report"]), report);
}

#[test]
fn a_long_history_is_listed_whole_and_in_order() {
    let commands = Commands::default();
    let made = commands.json(&["sample", "--students", "2", "--days", "40"]);
    let mut listed = Vec::new();
    for student in commands.json(&["report"])["students"].as_array().unwrap() {
        let attempts = student["attempts"].as_array().unwrap();
        assert!(attempts.len() > 300, "too few to be shared between cores");
        let at = |attempt: &serde_json::Value| attempt["at"].as_str().unwrap().parse::<jiff::Timestamp>();
        assert!(attempts.iter().map(|attempt| at(attempt).unwrap()).is_sorted());
        let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
        listed.extend(attempts.iter().map(|it| [&student["id"], &it["day"], &it["activity"]].map(text)));
    }
    assert_eq!(made["attempts"], listed.len());

    let sheet = commands.run(&["report", "--format", "csv"]);
    let rows = csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap);
    assert_eq!(Vec::from_iter(rows.map(|row| [1, 2, 4].map(|column| row[column].to_owned()))), listed);
}

#[test]
fn sample_stays_out_of_a_shared_class_folder() {
    let commands = Commands::default();
    std::fs::create_dir(commands.file("shared")).unwrap();
    commands.run(&["class-folder", "shared"]);
    assert!(commands.refusal(&["sample"]).contains("already holds records"));
}

#[test]
fn try_it_now_shows_it_and_keeps_nothing() {
    let mut journey = Journey::first_launch();
    journey.click_through(&["Try it now", "For teachers: a made-up class"]);
    journey.click("Report: Badger (made up)");
    journey.expect("may be access slips, mostly late presses");
    (0..3).for_each(|_| journey.key(KeyName::Escape));
    assert!(journey.offers("Set up my class"));
    assert_eq!(json(&journey.command(&["report", "--json"]))["students"], serde_json::json!([]));
}
