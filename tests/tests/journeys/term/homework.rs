//! Work goes home, and results come back.

use lessons::Attempt;
use records::kinds;
use records::merging::{Key, Record, line};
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
    let contents = std::fs::read_to_string(&file).unwrap();
    assert!(
        !["Heron", &school.student("Heron").id.to_string(), "Owls", "private aim"]
            .iter()
            .any(|it| contents.contains(it))
    );

    let mut home = Journey::first_launch();
    home.go_to(date(2026, 3, 13));
    home.drop_file(file.clone());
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
    let won = kinds::scene_thing::at(otter, 0);
    let extra = [
        Record::erasure(heron),
        added(
            &Key::Attempt { student: otter, id: wrong.id },
            serde_json::json!(Attempt { correct: true, ..wrong.clone() }),
        ),
        added(kinds::teacher_pin::at().key(), "a child's own".into()),
        added(kinds::same_child::at(heron, otter).key(), true.into()),
        added(kinds::path_steer::at(otter).key(), steer),
        added(kinds::scene_thing::at(heron, 0).key(), "snail".into()),
        added(&Key::Setting(otter, "spelling.mode".to_owned()), "cover".into()),
        added(&Key::Attempt { student: otter, id: in_a_test.id }, serde_json::json!(in_a_test)),
        added(
            &Key::Document { kind: "scene-thing".into(), key: format!("{heron} 0"), owner: Some(otter) },
            "slug".into(),
        ),
        added(won.key(), "rocket".into()),
    ];
    let mut bytes = std::fs::read(&file).unwrap();
    extra.iter().for_each(|record| bytes.extend(record.line()));
    bytes.extend(line::encode(&serde_json::json!({ "end": extra.len() })));
    std::fs::write(&file, bytes).unwrap();

    school.command(&["homework", "open", file.to_str().unwrap()]);
    let after = school.records().after(&[kinds::homework_results::at(otter).remove()]);
    assert_eq!(after, before.after(&[won.put(&"rocket".to_owned())]));
    assert_eq!(school.attempts("Otter"), [wrong]);
}

#[test]
fn another_classs_computer_refuses_homework_and_a_family_cannot_merge_its_children() {
    let mut school = Journey::with_groups(0);
    let files = [send(&mut school), school.file("stick/Heron.wordwren-homework")];
    let files = files.each_ref().map(|file| file.to_str().unwrap());
    let (next_door, home) = (Commands::default(), Commands::default());
    next_door.run(&["student", "add", "Robin"]);
    assert!(next_door.refusal(&["homework", "open", files[0]]).contains("has a class of its own"));
    assert!(!next_door.run(&["student", "show"]).contains("Otter"));

    for file in files {
        home.run(&["homework", "open", file]);
    }
    assert!(home.refusal(&["student", "merge", "Otter", "Heron", "--yes"]).contains("only at school"));
}
