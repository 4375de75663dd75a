//! A teacher, a classroom computer and a child's own login, on their screens and by command.

use std::fs;

use store::Bearer;
use tempfile::TempDir;
use wordwren_tests::command::Commands;
use wordwren_tests::journey::Journey;

fn shared_class() -> (TempDir, Journey, Bearer) {
    let (place, mut teacher) = (tempfile::tempdir().unwrap(), Journey::with_class());
    teacher.start_sharing(place.path());
    let card = Bearer::Card(teacher.student("Otter").id);
    (place, teacher, card)
}

fn offered(journey: &Journey) -> Vec<String> {
    journey
        .targets()
        .into_iter()
        .map(|target| target.name)
        .filter(|name| !["Back", "Help"].contains(&&**name))
        .collect()
}

#[test]
fn a_child_with_a_card_plays_and_finds_nobody_else_and_nothing_to_harm() {
    let (place, mut teacher, card) = shared_class();
    let mut login = Journey::first_launch();
    login.name_class_folder(place.path());
    assert!(!login.offers("Set up my class"));
    login.click("Join a class");
    login.type_code("seven words that are not the code");
    login.expect("That code opens no class in this folder. Check the spelling of");
    login.type_code(&teacher.code(card));
    assert!(login.offers("Otter") && !login.offers("Heron"));

    login.click_through(&["Otter", "Spelling"]);
    login.type_text("cat");
    login.restart();
    teacher.restart();
    assert_eq!(teacher.attempts("Otter")[0].target, "cat");

    login.click("Teacher");
    assert_eq!(offered(&login), ["Today", "Settings", "Lock"]);
    login.click("Settings");
    assert_eq!(offered(&login)[..3], ["Teacher PIN", "Devices", "Backups and sharing"]);
    assert!(!login.offers("American"));
    login.click("Backups and sharing");
    assert_eq!(offered(&login), ["Use another code", "Share now", "Check now", "Today", "Settings", "Lock"]);
}

#[test]
fn a_classroom_computer_has_a_pin_of_its_own_and_changes_only_how_children_play() {
    let (place, mut teacher, _) = shared_class();
    let mut classroom = teacher.admit(Bearer::Classroom, place.path());
    assert_eq!(offered(&classroom), ["Today", "Children", "Settings", "Lock"]);
    classroom.click("Children");
    assert_eq!(offered(&classroom)[..4], ["Heron", "How Heron plays", "Otter", "How Otter plays"]);
    assert!(!classroom.offers("Add a child") && !classroom.offers("More"));
    classroom.click("Otter");
    assert!(classroom.offers("Display") && !classroom.offers("Overview") && !classroom.offers("Spelling"));
    classroom.command(&["student", "set", "Otter", "access.method=dwell"]);
    classroom.command(&["reset-pin"]);
    classroom.restart();
    teacher.pin = None;
    teacher.restart();
    assert_eq!(teacher.student("Otter").settings["access.method"], "dwell");
    teacher.click("Teacher");
    assert!(teacher.offers("Unlock"));
}

#[test]
fn a_web_address_that_is_typed_and_left_is_on_the_cards_unless_it_is_unsafe() {
    const FIELD: &str = "Web address, for tablets and Chromebooks";
    let (_place, mut teacher, _) = shared_class();
    teacher.fill(FIELD, "http://school.example/year3/");
    teacher.key(devices::KeyName::Enter);
    teacher.expect("It must begin with https://");
    teacher.fill(FIELD, "https://school.example/year3/");
    teacher.click("Print every card");
    let page = fs::read_to_string(teacher.opened_files.last().unwrap()).unwrap();
    assert_eq!(page.matches("school.example").count(), 2);
    assert!(!teacher.shows("It must begin with https://"));
}

#[test]
fn a_lost_card_is_renewed_and_printed_and_its_login_asks_for_the_new_one() {
    let (place, mut teacher, card) = shared_class();
    let (mut login, old) = (teacher.admit(card, place.path()), teacher.code(card));
    assert!(!teacher.shows(&old));
    teacher.click_through(&["Renew: Otter", "Renew"]);
    let new = teacher.code(card);
    assert!(new != old && teacher.shows(&new));
    teacher.click("Print every card");
    let page = fs::read_to_string(teacher.opened_files.last().unwrap()).unwrap();
    assert!(page.contains(&new) && page.contains("Heron") && !page.contains(&teacher.code(Bearer::Staff)));
    assert_eq!(page.matches("data:image/svg+xml;base64,PD94").count(), 2);

    login.restart();
    login.click("Code needed");
    login.type_code(&old);
    login.expect("That code no longer works.");
    login.type_code(&new);
    assert!(login.offers("Otter") && !login.offers("Code needed"));
}

#[test]
fn the_commands_give_codes_and_refuse_a_pupil_what_is_for_staff() {
    let [teacher, classroom, login] = [(); 3].map(|()| Commands::default());
    let place = teacher.file("").display().to_string();
    ["Otter", "Heron"].iter().for_each(|name| _ = teacher.run(&["student", "add", name]));
    assert!(teacher.refusal(&["codes"]).contains("not shared"));
    teacher.run(&["class-folder", &place]);
    teacher.run(&["backup", "class.wordwren"]);
    let codes = teacher.json(&["codes"]);
    let otter = &codes["children"][1];
    assert_eq!(
        (&otter["name"], &otter["id"]),
        (&"Otter".into(), &teacher.json(&["student", "show"])["students"][1]["id"])
    );
    assert!(login.refusal(&["class-folder", &place]).contains("--code"));
    for (computer, code, children) in [(&classroom, &codes["classroom"], 2), (&login, &otter["code"], 1)] {
        computer.run(&["class-folder", &place, "--code", code.as_str().unwrap()]);
        assert_eq!(computer.json(&["student", "show"])["students"].as_array().unwrap().len(), children);
        for command in [
            "codes",
            "codes --renew",
            "student erase Otter --yes",
            "student add Stoat",
            "student set Otter spelling.words=1",
            "student assign Otter 1",
            "student export Otter otter.wordwren",
            "report",
            "backup class.wordwren",
            &format!("restore {place}/class.wordwren"),
            &format!("homework open {place}/class.wordwren"),
        ] {
            let refusal = computer.refusal(&Vec::from_iter(command.split(' ')));
            assert!(refusal.contains("only on a staff computer"), "{command}: {refusal}");
        }
    }

    let renewed = teacher.json(&["codes", "--renew", "otter"]);
    assert!(renewed["children"][1] != *otter && renewed["children"][0] == codes["children"][0]);
    assert!(login.refusal(&["class-folder"]).contains("no longer works"));
    classroom.run(&["class-folder"]);
    let renewed = teacher.json(&["codes", "--renew"]);
    assert!(classroom.refusal(&["class-folder"]).contains("no longer works"));
    classroom.run(&["class-folder", "--code", renewed["classroom"].as_str().unwrap()]);
}

#[test]
fn a_teacher_is_not_shut_out_by_a_pupil_who_got_to_the_folder_first() {
    let (place, mut pupil, _) = shared_class();
    let mut teacher = Journey::first_launch();
    teacher.name_class_folder(place.path());
    teacher.click_through(&["Join a class", "Nobody has a code", "Share my class from here"]);
    assert!(teacher.offers("Set up my class"), "{}", teacher.outline());
    let newt = teacher.add_student("Newt", "🐸");
    teacher.restart();
    teacher.click("Teacher");
    teacher.expect("Print its staff code");
    teacher.click_through(&["Codes and cards", "Show: Staff code", "Back"]);
    assert!(!teacher.shows("Print its staff code"));

    let login = teacher.admit(Bearer::Card(newt), place.path());
    pupil.restart();
    assert!(login.offers("Newt") && !pupil.offers("Newt") && pupil.offers("Otter"));
    teacher.restart();
    assert_eq!(teacher.records().students().len(), 1);
}

#[cfg(unix)]
#[test]
fn a_saved_backup_or_report_is_for_its_login_alone() {
    use std::os::unix::fs::PermissionsExt;
    let mut journey = Journey::with_class();
    for (command, name) in [(&["backup"][..], "class.wordwren"), (&["report", "--output"], "class.html")] {
        let file = journey.file(name);
        journey.command(&[command, &[file.to_str().unwrap()]].concat());
        assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o077, 0);
    }
}
