//! Work goes home, and results come back.

use lessons::Attempt;
use records::kinds;
use records::merging::{Key, Record};
use wordwren_tests::command::Commands;

use super::*;

fn send(school: &mut Journey) -> std::path::PathBuf {
    school.restart();
    std::fs::create_dir_all(school.file("stick")).unwrap();
    school.chosen_file = Some(school.file("stick"));
    school.click_through(&["Teacher", "Plan", "Homework", "Everyone", "Save 2 files"]);
    school.expect("2 files are saved");
    school.file("stick/Otter.wordwren-homework")
}

fn code_of(school: &Journey, name: &str) -> String {
    records::homework::code(school.records(), school.student(name).id).unwrap()
}

fn type_code(home: &mut Journey, code: &str) {
    home.type_text(code);
    home.click("Open the homework");
}

/// What is in a file, as the school reads it.
fn unsealed(school: &Journey, file: &std::path::Path) -> Vec<u8> {
    let contents = sharing::homework::read(school.records(), &std::fs::read(file).unwrap(), None);
    records::merging::file::write(&contents.unwrap())
}

#[test]
fn one_file_opens_into_the_work_and_another_brings_back_only_results() {
    let mut school = Journey::with_groups(0);
    school.plan_the_term();
    school.click_through(&[
        "Back",
        "Children",
        "Class settings",
        "Group Robins",
        "Dyslexia",
        "Back",
        "Otter",
        "Goals",
        "Add a goal",
    ]);
    school.type_text("A private aim");
    school.click_through(&["I will judge it", "Save the goal"]);
    let file = send(&mut school);
    let contents = String::from_utf8(unsealed(&school, &file)).unwrap();
    assert!(
        !["Heron", &school.student("Heron").id.to_string(), "Owls", "private aim"]
            .iter()
            .any(|it| contents.contains(it))
    );

    let mut home = Journey::first_launch();
    home.go_to(date(2026, 3, 13));
    home.drop_file(file.clone());
    type_code(&mut home, &code_of(&school, "Otter"));
    home.expect("Robins week 1");
    assert_eq!(home.text_scale(), 1.25);
    home.type_text(&week(0, 1).words[0].text);
    home.set("Otter", "access.method", "dwell");
    home.set("Otter", "access.method", "step");
    home.restart();
    assert_eq!(home.title(), "Hello, Otter!");
    let results = school.file("stick/Otter.wordwren-results");
    home.chosen_file = Some(results.clone());
    home.click_through(&["Homework", "Save Otter’s results"]);

    let work = json(&mut school, &["work", "show"]);
    school.click_through(&["Teacher", "Plan", "Homework"]);
    for (dropped, told) in
        [(&results, "Added 1 answer of Otter’s"), (&results, "Nothing in"), (&file, "Open it at home")]
    {
        school.drop_file(dropped.clone());
        school.expect(told);
    }
    assert_eq!(school.attempts("Otter"), [Attempt { at_home: true, ..home.attempts("Otter").remove(0) }]);
    assert!(
        school
            .command(&["report", "Otter", "--format", "html"])
            .contains("done at home, where someone may have helped: 1 of 1")
    );
    assert!(school.student("Otter").settings.is_empty() && json(&mut school, &["work", "show"]) == work);
    assert_eq!(
        json(&mut school, &["report", "Otter"])["students"][0]["goals"][0]["wording"],
        "A private aim"
    );

    school.click_through(&["Teacher", "Plan", "Group Robins, week of 9 Mar", "Robins week 2"]);
    home.click_through(&["Back"]);
    home.drop_file(send(&mut school));
    home.expect("Robins week 2");
    assert!(!home.offers("Lists"));
}

#[test]
fn a_file_that_reaches_the_wrong_family_shows_them_nothing() {
    let mut school = Journey::with_groups(0);
    let otters = send(&mut school);
    school.expect("2 children have new homework codes");
    school.click("Print 2 codes");
    let cards = school.printed();
    assert!(["Otter", "Heron"].iter().all(|name| cards.contains(&code_of(&school, name))));

    let mut herons_home = Journey::first_launch();
    herons_home.drop_file(otters.clone());
    type_code(&mut herons_home, &code_of(&school, "Heron"));
    herons_home.expect("this may be another child’s file");
    type_code(&mut herons_home, "x");
    herons_home.expect("Check the spelling");
    assert!(herons_home.records().students().is_empty());

    let (home, results) = (Commands::default(), school.file("results"));
    let open = ["homework", "open", otters.to_str().unwrap(), "--code", &code_of(&school, "Otter")];
    home.run(&open);
    home.run(&["homework", "send-back", "Otter", results.to_str().unwrap()]);
    for file in [&otters, &results] {
        assert!(!std::fs::read_to_string(file).unwrap().contains("\"key\""));
    }

    school.chosen_file = Some(school.file("stick"));
    school.click_through(&["Renew 2 codes", "Renew 2 codes"]);
    school.expect("2 children have new codes.");
    school.click("Save 2 files");
    assert!(home.refusal(&open).contains("does not open this file"));
    school.drop_file(results);
    school.expect("Nothing in Otter’s results is new");
}

#[test]
fn any_other_file_changes_nothing() {
    let mut school = Journey::with_groups(0);
    let file = send(&mut school);
    school.command(&["backup", "all.wordwren"]);
    let whole = std::fs::read(&file).unwrap();
    std::fs::write(school.file("cut"), &whole[..whole.len() / 2]).unwrap();
    std::fs::write(school.file("words"), "cat").unwrap();
    let mut home = Journey::first_launch();
    for (name, why) in
        [("all.wordwren", "neither homework"), ("cut", "cut short"), ("words", "neither homework")]
    {
        home.drop_file(school.file(name));
        home.expect(why);
    }
    assert!(home.records().students().is_empty());
}

#[test]
fn a_gift_from_home_and_one_from_school_are_both_kept() {
    let mut school = Journey::with_class();
    school.start_spelling(&[], "a");
    school.restart();
    let [homework, results] = ["homework", "results"].map(|name| school.file(name));
    school.command(&["homework", "send", "Otter", homework.to_str().unwrap()]);
    let mut home = Journey::first_launch();
    home.drop_file(homework);
    type_code(&mut home, &code_of(&school, "Otter"));

    let win = |journey: &mut Journey, gift: &str| {
        journey.click("Spelling");
        journey.type_text("a");
        journey.click(gift);
    };
    home.restart();
    win(&mut home, "hedgehog");
    school.click("Otter");
    win(&mut school, "rainbow");
    home.command(&["homework", "send-back", "Otter", results.to_str().unwrap()]);
    school.command(&["homework", "open", results.to_str().unwrap()]);
    school.click_through(&["Otter", "My garden"]);
    assert!(school.offers("hedgehog") && school.offers("rainbow"), "{}", school.outline());
}

#[test]
fn a_results_file_can_change_nothing_but_its_own_childs_play() {
    let mut school = Journey::with_class();
    let (otter, heron) = (school.student("Otter").id, school.student("Heron").id);
    let wrong = Attempt { id: uuid::Uuid::new_v4(), student: otter, ..Attempt::default() };
    school.save(vec![records::Change::Record(wrong.clone())]);
    let file = school.file("Otter.wordwren-results");
    school.command(&["homework", "send-back", "Otter", file.to_str().unwrap()]);
    let before = school.records().clone();

    let added = |key: &Key, value: serde_json::Value| Record::new(key.clone(), 1 << 50, &value);
    let steer = serde_json::json!(lessons::path::Steer::new(school.timestamp(), None, &Default::default()));
    let detail =
        lessons::AnyDetail::Spelling(Box::new(lessons::task::Detail { test: true, ..Default::default() }));
    let in_a_test =
        Attempt { id: uuid::Uuid::new_v4(), activity: "spelling".into(), detail, ..wrong.clone() };
    let won = kinds::scene_thing::at(otter, 0, Default::default());
    let extra = [
        Record::erasure(heron),
        added(
            &Key::Attempt { student: otter, id: wrong.id },
            serde_json::json!(Attempt { correct: true, ..wrong.clone() }),
        ),
        added(kinds::teacher_pin::at().key(), "a child's own".into()),
        added(kinds::same_child::at(heron, otter).key(), true.into()),
        added(kinds::path_steer::at(otter).key(), steer),
        added(kinds::scene_thing::at(heron, 0, Default::default()).key(), "snail".into()),
        added(&Key::Setting(otter, "spelling.mode".to_owned()), "cover".into()),
        added(&Key::Attempt { student: otter, id: in_a_test.id }, serde_json::json!(in_a_test)),
        added(
            &Key::Document { kind: "scene-thing".into(), key: format!("{heron} 0"), owner: Some(otter) },
            "slug".into(),
        ),
        added(won.key(), "rocket".into()),
    ];
    let genuine = records::merging::file::read(&unsealed(&school, &file)).unwrap();
    std::fs::write(&file, records::merging::file::write(&[genuine, extra.into()].concat())).unwrap();

    school.command(&["homework", "open", file.to_str().unwrap()]);
    let after = school.records().after(&[kinds::homework_results::at(otter).remove()]);
    assert_eq!(after, before.after(&[won.put(&"rocket".to_owned())]));
    assert_eq!(school.attempts("Otter"), [wrong]);
}

#[test]
fn another_classs_computer_refuses_homework_and_a_family_cannot_merge_its_children() {
    let mut school = Journey::with_groups(0);
    let files = [send(&mut school), school.file("stick/Heron.wordwren-homework")];
    let codes = ["Otter", "Heron"].map(|name| code_of(&school, name));
    let opening = [0, 1].map(|nth| ["homework", "open", files[nth].to_str().unwrap(), "--code", &codes[nth]]);
    let (next_door, home) = (Commands::default(), Commands::default());
    next_door.run(&["student", "add", "Robin"]);
    assert!(next_door.refusal(&opening[0][..3]).contains("belongs to another class"));
    assert!(next_door.refusal(&opening[0]).contains("has a class of its own"));
    assert!(!next_door.run(&["student", "show"]).contains("Otter"));

    assert!(home.refusal(&opening[0][..3]).contains("--code"));
    for command in opening {
        home.run(&command);
    }
    assert!(home.refusal(&["student", "merge", "Otter", "Heron", "--yes"]).contains("only at school"));
}
