//! Records over years and many computers: a loss that stands, doubles, wrong clocks and interrupted commands.

use std::fs;
use std::path::Path;
use std::time::Duration;

use jiff::SignedDuration;
use lessons::Attempt;
use records::{Change, kinds};
use serde_json::json;
use store::Store;
use wordwren_tests::command::Commands;
use wordwren_tests::journey::Journey;

fn lose_half(data: &Path) {
    fs::remove_dir_all(data.join("sled-1")).unwrap();
    let journal = fs::read(data.join("journal.wordwren")).unwrap();
    fs::write(data.join("journal.wordwren"), &journal[..journal.len() / 2]).unwrap();
}

#[test]
fn after_a_loss_the_nightly_backup_is_spared_and_check_fails_until_it_is_restored() {
    let (commands, place) = (Commands::default(), tempfile::tempdir().unwrap());
    let [nightly, rest] = ["nightly", "rest"].map(|name| place.path().join(name).display().to_string());
    commands.run(&["sample", "--students", "4", "--days", "3"]);
    commands.run(&["backup", &nightly]);
    let (good, report) = (fs::read(&nightly).unwrap(), commands.json(&["report"]));
    lose_half(&commands.data_dir());
    for _ in 0..2 {
        assert!(commands.refusal(&["backup", &nightly]).contains("has been left as it is"));
        assert!(
            commands.output(&["check"], b"").status.code() == Some(1) && fs::read(&nightly).unwrap() == good
        );
    }
    assert!(commands.run(&["backup", &rest]).contains("The lost records are not in it"));
    commands.run(&["restore", &nightly]);
    assert_eq!((&commands.json(&["check"])["state"], commands.json(&["report"])), (&json!("sound"), report));
}

#[test]
fn a_loss_is_on_the_teachers_home_until_it_is_dismissed() {
    let mut journey = Journey::with_class();
    let student = journey.student("Otter").id;
    let attempt = |_| Change::Record(Attempt { id: uuid::Uuid::new_v4(), student, ..Attempt::default() });
    journey.save((0..200).map(attempt).collect());
    journey.restart_after(Duration::ZERO, |data| {
        let _ = fs::remove_dir_all(data.join("backups"));
        lose_half(data);
        // A command finds it first.
        assert_eq!(Store::open_checked(data).unwrap().1.len(), 1);
    });
    journey.restart();
    journey.click("Teacher");
    journey.expect("records are lost");
    journey.click("Reports");
    journey.expect("Some records were lost");
    journey.click("Back");
    journey.click_through(&["Dismiss", "Cancel"]);
    journey.expect("records are lost");
    journey.click_through(&["Dismiss", "Go on without them"]);
    journey.restart();
    journey.click("Teacher");
    assert!(!journey.shows("are lost") && journey.command(&["check"]).contains("sound"));
}

#[test]
fn a_teacher_merges_the_doubles_that_sharing_makes() {
    let mut journey = Journey::with_class();
    for name in ["Otter", "Heron"] {
        let twin = records::Student::new(name, journey.student(name).picture);
        let attempt = Attempt { id: uuid::Uuid::new_v4(), student: twin.id, ..Attempt::default() };
        journey.save(vec![Change::AddStudent(twin), Change::Record(attempt)]);
    }
    journey.add_student("Vole", "🐸");
    journey.add_student("Vole", "🐼");
    journey.click_through(&["Teacher", "Children"]);
    journey.expect("3 children may have been added twice");
    journey.click_through(&["Merge doubles", "Merge the 2 with the same name and picture", "Merge them"]);
    journey.click("Vole: Different children");
    journey.expect("No two children look like the same one");
    assert_eq!((journey.records().students().len(), journey.attempts("Otter").len()), (4, 1));
    assert!(journey.command(&["student", "show", "Otter"]).contains("Garden"));

    journey.click_through(&["Teacher", "Children", "Heron", "Merge", "Otter", "Merge them"]);
    journey.expect("Heron has the records of both");
    assert_eq!(journey.attempts("Heron").len(), 2);
    assert!(journey.command(&["student", "show", "Heron"]).contains("Garden"));
}

#[test]
fn namesakes_are_paired_by_picture_and_a_double_click_merges_nobody() {
    let mut journey = Journey::first_launch();
    for picture in ["🦁", "🐙", "🦁", "🐙"] {
        journey.add_student("Vole", picture);
    }
    journey.click_through(&["Teacher", "Children", "Merge doubles"]);
    journey.click("Merge the 2 with the same name and picture");
    assert_eq!(journey.focused().as_deref(), Some("Cancel"));
    journey.click_at(journey.target("Merge them").bounds.centre());
    assert_eq!(journey.records().students().len(), 4);
    journey.click("Merge them");
    let pictures = Vec::from_iter(journey.records().students().iter().map(|child| child.picture.as_str()));
    assert!(pictures.len() == 2 && pictures[0] != pictures[1], "{pictures:?}");
}

#[test]
fn a_double_click_erases_nobody() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Children", "Otter", "Erase"]);
    let erase = journey.target("Erase for good");
    journey.click_at(erase.bounds.centre());
    assert_eq!(journey.records().students().len(), 2);
    journey.click_seen(&erase);
    assert_eq!(journey.records().students().len(), 1);
}

#[test]
fn a_class_folder_that_is_away_is_explained_at_a_first_login_with_every_button_in_reach() {
    let mut journey = Journey::first_launch();
    journey.name_class_folder(&journey.file("away"));
    journey.expect("cannot be reached");
    for target in journey.targets() {
        assert!(target.bounds.centre().y < 800.0, "{} is off the screen", target.name);
    }
}

#[test]
fn doubles_are_listed_and_merged_by_command() {
    let commands = Commands::default();
    for name in ["Otter", "otter", "Heron"] {
        commands.run(&["student", "add", name]);
    }
    let pair = commands.json(&["student", "merge"])["doubles"][0].clone();
    let [kept, other] = [0, 1].map(|which| pair[which]["id"].as_str().unwrap());
    assert!(commands.refusal(&["student", "merge", kept, other]).contains("--yes"));
    commands.run(&["student", "merge", kept, other, "--yes"]);
    assert_eq!(commands.json(&["student", "merge"]), json!({ "doubles": [] }));
    assert_eq!(commands.json(&["student", "show"])["students"].as_array().unwrap().len(), 2);
}

#[test]
fn work_set_with_the_clock_behind_is_still_the_newest() {
    let mut journey = Journey::with_class();
    let (student, list) = (journey.student("Heron").id, journey.records().lists()[0].id.clone());
    let made = jiff::Timestamp::now() + SignedDuration::from_hours(24 * 400);
    let work = json!({ "who": { "student": student }, "work": { "list": list }, "made": made });
    journey.save(vec![
        kinds::assignment::at("set by a clock ahead of this", &records::Who::Student(student))
            .put(&serde_json::from_value(work).unwrap()),
    ]);
    journey.command(&["student", "assign", "Heron", "1"]);
    let shown: serde_json::Value =
        serde_json::from_str(&journey.command(&["student", "show", "Heron", "--json"])).unwrap();
    assert_eq!(shown["students"][0]["lists"][1], "Garden", "{shown}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_clock_before_1970_is_named_as_the_cause() {
    let commands = Commands::default();
    commands.run(&["student", "add", "Otter"]);
    let mut early = std::process::Command::new("faketime");
    early.arg("1969-06-01 12:00:00").arg(wordwren_tests::command::binary());
    let output = early.args(["student", "show", "--data-dir"]).arg(commands.data_dir()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("clock is set before 1970"), "{output:?}");
    assert_eq!(commands.json(&["check"])["state"], "sound");
}

#[test]
fn a_sample_that_was_killed_is_finished_by_running_it_again() {
    let (commands, whole) = (Commands::default(), Commands::default());
    let sample = ["sample", "--students", "8", "--days", "4"];
    let mut command = std::process::Command::new(wordwren_tests::command::binary());
    let mut running = command.args(sample).arg("--data-dir").arg(commands.data_dir()).spawn().unwrap();
    let journal = commands.data_dir().join("journal.wordwren");
    while fs::metadata(&journal).map_or(0, |found| found.len()) < 20_000 {
        std::thread::sleep(Duration::from_millis(1));
    }
    running.kill().unwrap();
    assert!(!running.wait().unwrap().success());
    assert_eq!(commands.json(&sample), whole.json(&sample));
    assert_eq!(commands.json(&["report"])["students"], whole.json(&["report"])["students"]);
    assert!(commands.refusal(&sample).contains("already holds records"));
}
