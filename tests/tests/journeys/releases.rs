//! What a release saved, opened by today's app.
//!
//! `tests/releases` has a data folder from each, and the settings that its `student show` printed. c9999f4's also has
//! a backup, a class folder, homework and its results.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use lessons::Attempt;
use records::merging::{Key, Record, line};
use serde_json::{Value, json};
use wordwren_tests::command::Commands;
use wordwren_tests::journey::Journey;

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/releases");
/// Each with the number of its attempts.
const ALL: [(&str, usize); 2] = [("560ec2e", 844), ("c9999f4", 2001)];

fn unpack(release: &str, into: &Path) {
    let archive = Path::new(RELEASES).join(format!("{release}.tar.xz"));
    assert!(Command::new("tar").arg("-xJf").arg(archive).current_dir(into).status().unwrap().success());
}

/// The day after it was saved, and the newest record under each key of its journal.
fn open(release: &str) -> (Journey, Vec<Record>) {
    let days_on = if release == "560ec2e" { 299 } else { 305 };
    let mut journey = Journey::first_launch();
    let journal = journey.restart_after(Duration::from_secs(days_on * 24 * 60 * 60), |data| {
        std::fs::remove_dir_all(data).unwrap();
        unpack(release, data.parent().unwrap());
        std::fs::read_to_string(data.join("journal.wordwren")).unwrap()
    });
    let records = journal.split_inclusive('\n').filter_map(|line| Record::parse(line.as_bytes()));
    let newest = BTreeMap::from_iter(records.map(|record| (record.key.to_string(), record)));
    (journey, newest.into_values().collect())
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn every_record_is_as_it_was() {
    for (release, attempt_count) in ALL {
        let (mut journey, stored) = open(release);
        let students = journey.records().students().to_vec();
        let attempts = Vec::from_iter(students.iter().flat_map(|student| journey.attempts(&student.name)));
        let attempts = BTreeMap::from_iter(attempts.into_iter().map(|attempt| (attempt.id, attempt)));
        assert_eq!(attempts.len(), attempt_count);
        for record in &stored {
            assert!(record.has_its_shape(), "{release}: {}", record.key);
            let Some(value) = record.value::<Value>() else { continue };
            match &record.key {
                Key::Attempt { student, id } => {
                    // A merged child's attempts are read under the id that was kept.
                    let as_read = Attempt { student: *student, ..attempts[id].clone() };
                    assert_eq!(parsed(&serde_json::to_string(&as_read).unwrap()), value);
                }
                Key::List { id, .. } => assert_eq!(json!(journey.records().list(id)), value),
                _ => {}
            }
        }
        assert_eq!(journey.command(&["check", "--json"]).trim(), r#"{"notices":[],"state":"sound"}"#);

        let report = parsed(&journey.command(&["report", "--json"]));
        let own = report["students"].as_array().unwrap().iter();
        let reported = Vec::from_iter(own.flat_map(|own| own["attempts"].as_array().unwrap()));
        assert_eq!(reported.len(), attempt_count);
        for attempt in reported {
            assert_eq!(attempt["mode"].is_string(), attempt["activity"] == "spelling", "{attempt}");
        }
    }
}

#[test]
fn every_child_keeps_their_settings() {
    for (release, _) in ALL {
        let commands = Commands::default();
        unpack(release, &commands.file(""));
        let settings =
            parsed(&std::fs::read_to_string(format!("{RELEASES}/{release}-settings.json")).unwrap());
        for (name, settings) in settings.as_object().unwrap() {
            let now = parsed(&commands.run(&["student", "show", name, "--json"]));
            for (key, value) in settings.as_object().unwrap() {
                assert_eq!(now["students"][0]["settings"][key], *value, "{key} of {name} in {release}");
            }
        }
    }
}

#[test]
fn the_word_that_was_left_half_done_in_560ec2e_resumes() {
    const PART_WAY: &str = "Renée O'Vole";
    let (mut journey, _) = open("560ec2e");
    journey.click_through(&[PART_WAY, "Spelling"]);
    journey.expect("Finished: whole");
    journey.expect("So far: h, o");
    journey.type_text("le");
    let hole = journey.attempts(PART_WAY).pop().unwrap();
    let keys: String = hole.picks.iter().map(|pick| pick.key.as_str()).collect();
    assert_eq!((hole.target.as_str(), keys.as_str(), hole.correct), ("hole", "hole", true));
}

#[test]
fn the_taught_sitting_that_was_left_in_c9999f4_resumes() {
    let (mut journey, _) = open("c9999f4");
    journey.click_through(&["Pine Marten", "Spelling"]);
    assert_eq!(journey.word_asked(), "pain");
    journey.expect("2 of 21");
}

#[test]
fn the_backup_and_the_class_folder_of_c9999f4_hold_its_class() {
    let school = Commands::default();
    unpack("c9999f4", &school.file(""));
    let before = class_on(&school);
    for (command, file) in [("restore", "files/backup.wordwren"), ("class-folder", "files/class-folder")] {
        let another = Commands::default();
        another.run(&[command, school.file(file).to_str().unwrap()]);
        assert!(class_on(&another) == before, "{command} gives another class");
    }
}

fn class_on(computer: &Commands) -> [String; 4] {
    let shown =
        [&["student", "show"][..], &["work", "show"], &["list", "show"], &["report", "--format", "csv"]];
    shown.map(|arguments| computer.run(arguments))
}

#[test]
fn the_class_folder_of_c9999f4_is_sealed_in_one_step_and_its_other_computers_join_with_a_code() {
    const OWL: &str = "Owl (made up)";
    let [teacher, login, newcomer] = [(); 3].map(|()| Commands::default());
    [&teacher, &login].iter().for_each(|computer| unpack("c9999f4", &computer.file("")));
    let (place, before) = (teacher.file("files/class-folder").display().to_string(), class_on(&teacher));
    // The release's data folder is not the one that wrote its class folder, so this makes it one that did.
    let file =
        std::fs::read_dir(format!("{place}/Wordwren class")).unwrap().next().unwrap().unwrap().file_name();
    let writer = Record::new(Key::Writer(file.to_str().unwrap()[..32].parse().unwrap()), 0, &true);
    let mut journal = File::options().append(true).open(login.data_dir().join("journal.wordwren")).unwrap();
    journal.write_all(&[writer.line(), &line::encode(&json!({ "end": 1 }))].concat()).unwrap();

    teacher.run(&["class-folder", &place]);
    assert!(std::fs::read_to_string(format!("{place}/Wordwren class")).unwrap().contains("Update Wordwren"));

    let codes = teacher.json(&["codes"]);
    let card = codes["children"].as_array().unwrap().iter().find(|child| child["name"] == OWL).unwrap();
    assert!(login.refusal(&["class-folder", &place]).contains("--code"));
    login.run(&["class-folder", &place, "--code", card["code"].as_str().unwrap()]);
    let owl_on =
        |computer: &Commands| computer.json(&["student", "show", OWL])["students"][0]["settings"].clone();
    assert_eq!(login.json(&["student", "show"])["students"].as_array().unwrap().len(), 1);
    assert_eq!(owl_on(&login), owl_on(&teacher));
    assert_eq!(teacher.output(&["class-folder"], b"").stderr, b"");
    newcomer.run(&["class-folder", &place, "--code", codes["staff"].as_str().unwrap()]);
    assert!(class_on(&teacher) == before && class_on(&newcomer) == before);
}

#[test]
fn the_homework_of_c9999f4_opens_at_home_and_its_results_at_school() {
    const OWL: &str = "Owl (made up)";
    let (school, home) = (Commands::default(), Commands::default());
    unpack("c9999f4", &school.file(""));
    let open =
        |computer: &Commands, file| computer.run(&["homework", "open", school.file(file).to_str().unwrap()]);
    let owl_on = |computer: &Commands| {
        let shown = parsed(&computer.run(&["student", "show", OWL, "--json"]));
        (shown["students"][0]["settings"].clone(), computer.run(&["report", OWL, "--format", "csv"]))
    };
    let before = owl_on(&school);

    assert_eq!(open(&home, "files/owl.wordwren-homework").trim(), "The homework is ready.");
    assert!(owl_on(&home) == before, "Owl is not at home as at school");
    assert_eq!(
        open(&school, "files/owl.wordwren-results").trim(),
        format!("Nothing in {OWL}’s results is new.")
    );
    assert!(owl_on(&school) == before, "the results changed Owl");
}
