//! Backups, damage, the class folder and erasure, on the teacher's screens and by command.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use lessons::Attempt;
use records::Change;
use serde_json::json;
use store::Bearer;
use wordwren_tests::command::Commands;
use wordwren_tests::journey::Journey;
use wordwren_tests::tours;

const NO_FILES: [PathBuf; 0] = [];

fn files_holding(path: &Path, text: &str) -> Vec<PathBuf> {
    let unpacked = || std::process::Command::new("gzip").arg("-dcf").arg(path).output().unwrap().stdout;
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_holding(&entry.unwrap().path(), text)).collect(),
        Err(_) if String::from_utf8_lossy(&unpacked()).contains(text) => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

fn spoil(file: &Path, text: &str) {
    let mut bytes = fs::read(file).unwrap();
    let places: Vec<_> = (0..bytes.len()).filter(|at| bytes[*at..].starts_with(text.as_bytes())).collect();
    places.into_iter().for_each(|at| bytes[at] ^= 1);
    fs::write(file, bytes).unwrap();
}

fn practise(journey: &mut Journey, name: &str) {
    let (id, student) = (uuid::Uuid::new_v4(), journey.student(name).id);
    journey.save(vec![Change::Record(Attempt { id, student, target: "cat".into(), ..Attempt::default() })]);
}

fn pick_file(journey: &mut Journey, button: &str, path: &Path) {
    journey.chosen_file = Some(path.to_owned());
    journey.press(button);
}

/// Another computer, with one child of its own, on Backups and sharing.
fn other_computer() -> Journey {
    let mut journey = Journey::first_launch();
    journey.add_student("Robin", "🐦");
    journey.click_through(&["Teacher", "Settings", "Backups and sharing"]);
    journey
}

fn names(commands: &Commands) -> Vec<String> {
    let shown = commands.json(&["student", "show"]);
    shown["students"].as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_teacher_backs_up_and_restores_by_keyboard() {
    let (mut old, mut new) = (Journey::with_class(), other_computer());
    practise(&mut old, "Otter");
    let file = old.file("class.wordwren");
    old.click_through(&["Teacher", "Settings", "Backups and sharing"]);
    pick_file(&mut old, "Save a backup", &file);
    old.expect("Everything is saved in");

    pick_file(&mut new, "Restore a backup", &file);
    new.expect("Restored 2 children, 1 list and 1 attempt.");
    assert_eq!(new.attempts("Otter"), old.attempts("Otter"));
    pick_file(&mut new, "Restore a backup", &file);
    new.expect("nothing new");

    spoil(&file, "rabbit");
    let mut third = other_computer();
    pick_file(&mut third, "Restore a backup", &file);
    third.expect("damaged or cut short");
    assert_eq!(third.records().students().len(), 1);
    third.press("Restore what can be read");
    third.expect("Restored 2 children, 0 lists and 1 attempt.");
}

#[test]
fn an_automatic_backup_is_made_each_day_and_brings_back_a_deleted_list() {
    let mut journey = Journey::with_class();
    journey.wait(Duration::from_secs(24 * 60 * 60));
    let garden = journey.records().lists()[0].clone();
    journey.save(vec![Change::DeleteList(garden.id.clone())]);
    journey.click_through(&["Teacher", "Settings", "Backups and sharing", "Restore 3 March 2026"]);
    assert_eq!(journey.records().lists(), [garden]);
}

#[test]
fn one_child_moves_to_another_school_with_their_list() {
    let (mut old, mut new) = (Journey::with_class(), other_computer());
    practise(&mut old, "Otter");
    let file = old.file("otter.wordwren");
    old.click_through(&["Teacher", "Children", "Otter", "Export"]);
    pick_file(&mut old, "Save the file", &file);
    assert_eq!(files_holding(&file, "Heron"), NO_FILES);
    pick_file(&mut new, "Restore a backup", &file);
    new.expect("Restored 1 child, 1 list and 1 attempt.");
    assert!(new.command(&["student", "show", "Otter"]).contains("Garden"));
}

#[test]
fn the_note_of_mended_damage_waits_for_the_teacher_however_often_the_app_restarts() {
    let mut journey = Journey::with_class();
    journey.restart_after(Duration::ZERO, |data| spoil(&data.join("journal.wordwren"), "Otter"));
    assert!(journey.offers("Otter"));
    journey.restart();
    journey.click("Teacher");
    journey.expect("has been mended. Nothing was lost.");
    journey.click("Dismiss");
    journey.restart();
    journey.click("Teacher");
    assert!(!journey.shows("mended"));
    journey.click_through(&["Settings", "Backups and sharing", "Check now"]);
    journey.expect("Every record is sound.");
}

#[test]
fn work_follows_a_child_between_computers_until_they_are_erased_from_all() {
    let school = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (Journey::with_class(), other_computer());
    first.start_sharing(school.path());
    pick_file(&mut second, "Choose the class folder", school.path());
    second.type_code(&first.code(Bearer::Staff));
    first.click("Back");
    first.expect("Last shared at 09:00.");
    practise(&mut second, "Otter");
    second.set("Otter", "access.method", "dwell");
    second.restart();
    first.press("Share now");
    assert_eq!(first.attempts("Otter").len(), 1);
    assert_eq!(first.student("Otter").settings["access.method"], "dwell");

    first.click_through(&["Back", "Children", "Otter", "Erase", "Cancel", "Erase", "Erase for good"]);
    first.expect("Otter has been erased.");
    assert_eq!(first.title(), "Children");
    second.restart();
    assert!(second.offers("Heron") && !second.offers("Otter"));
    second.click("Teacher");
    second.expect("A child has been erased on another staff computer.");
    second.click("Dismiss");
    assert!(!second.shows("erased"));
    for folder in [&first.data_dir(), &second.data_dir(), school.path()] {
        assert_eq!(files_holding(folder, "Otter"), NO_FILES);
    }
}

/// A score table, say, that kept a name without making the child its owner would fail this.
#[test]
fn no_activity_leaves_an_erased_childs_name_behind() {
    let is_activity =
        |name: &str| ["spelling", "alphabet", "grid", "quiz"].iter().any(|one| name.starts_with(one));
    let mut erased = 0;
    for tour in tours::all().filter(|tour| is_activity(tour.name)) {
        let mut journey = tour.take(&[]);
        let Some(otter) = journey.records().students().iter().find(|student| student.name == "Otter") else {
            continue;
        };
        let erasure = Change::EraseStudent(otter.id);
        journey.save(vec![erasure]);
        assert_eq!(files_holding(&journey.data_dir(), "Otter"), NO_FILES, "after {}", tour.name);
        erased += 1;
    }
    assert!(erased > 0 || tours::are_few_wanted(), "no tour plays an activity as Otter");
}

#[test]
fn the_commands_back_up_restore_and_refuse_bad_files() {
    let (old, new) = (Commands::default(), Commands::default());
    old.run(&["student", "add", "Otter"]);
    old.run(&["student", "add", "Heron"]);
    old.run(&["backup", "class.wordwren"]);
    old.run(&["student", "export", "Heron", "heron.wordwren"]);
    assert!(old.refusal(&["backup", "data/seal"]).contains("inside Wordwren"));
    let path = |name: &str| old.file(name).display().to_string();

    assert!(new.refusal(&["restore", "absent"]).contains("absent"));
    fs::write(new.file("words.txt"), "cat\n").unwrap();
    assert!(new.refusal(&["restore", "words.txt"]).contains("not a Wordwren backup"));
    assert_eq!(new.json(&["restore", &path("heron.wordwren")])["students"], 1);
    spoil(&old.file("class.wordwren"), "Heron");
    assert!(new.refusal(&["restore", &path("class.wordwren")]).contains("--salvage"));
    assert_eq!(names(&new), ["Heron"]);
    new.run(&["restore", &path("class.wordwren"), "--salvage"]);
    assert_eq!(names(&new), ["Heron", "Otter"]);
}

#[test]
fn any_command_mends_damage_and_check_fails_only_on_loss() {
    let commands = Commands::default();
    commands.run(&["student", "add", "Otter"]);
    commands.run(&["student", "add", "Heron"]);
    assert_eq!(commands.json(&["check"]), json!({ "state": "sound", "notices": [] }));
    let journal = commands.data_dir().join("journal.wordwren");

    fs::remove_file(&journal).unwrap();
    let output = commands.output(&["student", "show"], b"");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("has been mended"));
    spoil(&journal, "Otter");
    assert_eq!(commands.json(&["check"])["state"], "mended");

    fs::remove_dir_all(commands.data_dir().join("set-aside")).unwrap();
    spoil(&journal, "Heron");
    spoil(&commands.data_dir().join("sled-3/db"), "Heron");
    let output = commands.output(&["check"], b"");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("at least 1 record is lost"));
    assert_eq!(names(&commands), ["Otter"]);
}

#[test]
fn the_commands_share_and_erase() {
    let school = tempfile::tempdir().unwrap();
    let (first, second) = (Commands::default(), Commands::default());
    first.run(&["student", "add", "Zephyrine"]);
    first.run(&["backup", "before.wordwren"]);
    assert!(first.refusal(&["class-folder", "absent"]).contains("absent"));
    let place = school.path().to_str().unwrap();
    first.run(&["class-folder", place]);
    second.run(&["class-folder", place, "--code", first.json(&["codes"])["staff"].as_str().unwrap()]);
    assert!(first.refusal(&["student", "erase", "Zephyrine"]).contains("--yes"));
    assert_eq!([names(&first), names(&second)], [["Zephyrine"]; 2]);

    first.run(&["student", "erase", "Zephyrine", "--yes"]);
    let told = String::from_utf8(second.output(&["class-folder"], b"").stderr).unwrap();
    assert!(told.contains("Zephyrine has been erased on another staff computer"), "{told}");
    assert!(first.run(&["restore", "before.wordwren"]).contains("left out"));
    for folder in [&first.data_dir(), &second.data_dir(), school.path()] {
        assert_eq!(files_holding(folder, "Zephyrine"), NO_FILES);
    }
    assert_eq!(second.json(&["class-folder", "--stop"]), json!({ "folder": null }));
}

#[test]
fn a_mistyped_data_folder_is_not_made_and_cannot_replace_a_backup() {
    let commands = Commands::default();
    fs::write(commands.file("class.wordwren"), "last week's").unwrap();
    for command in [
        "backup class.wordwren",
        "student set Otter spelling.words=3",
        "student assign Otter 1",
        "student export Otter class.wordwren",
        "student erase Otter --yes",
        "reset-pin",
    ] {
        let refusal = commands.refusal(&command.split(' ').collect::<Vec<_>>());
        assert!(refusal.contains("There are no records in"), "{command}: {refusal}");
    }
    assert!(commands.run(&["check"]).contains("There are no records in"));
    assert!(!commands.data_dir().exists());
    assert_eq!(fs::read_to_string(commands.file("class.wordwren")).unwrap(), "last week's");
}

#[test]
fn a_merge_is_undone_and_an_erased_child_is_brought_back_on_the_screens_and_by_command() {
    let mut journey = Journey::with_class();
    practise(&mut journey, "Heron");
    let class = journey.command(&["student", "show"]);
    journey.click_through(&["Teacher", "Children", "Otter", "Merge", "Heron", "Merge them"]);
    journey.click("Undo the merge: Heron");
    journey.expect("Otter and Heron are two children again.");
    assert_eq!(journey.command(&["student", "show"]), class);
    journey.command(&["student", "merge", "Otter", "Heron", "--yes"]);
    journey.command(&["student", "merge", "--undo", "Otter"]);
    assert_eq!(journey.command(&["student", "show"]), class);

    journey.command(&["backup", "class.wordwren"]);
    journey.command(&["student", "erase", "Heron", "--yes"]);
    journey.click_through(&["Teacher", "Settings", "Backups and sharing"]);
    let file = journey.file("class.wordwren");
    pick_file(&mut journey, "Restore a backup", &file);
    journey.expect("Heron has been erased, and was left out.");
    journey.click("Bring back Heron");
    journey.expect("Restored 1 child, 0 lists and 1 attempt.");

    journey.command(&["student", "erase", "Heron", "--yes"]);
    assert!(journey.command(&["restore", "class.wordwren"]).contains("--bring-back"));
    journey.command(&["restore", "class.wordwren", "--bring-back", "Heron"]);
    assert_eq!(journey.attempts("Heron").len(), 1);
}
