//! A mark says how it was got, and a teacher can enter or correct one.

use super::*;

fn test_of(journey: &mut Journey, name: &str) -> serde_json::Value {
    json(journey, &["report", name])["students"][0]["tests"][0].clone()
}

fn move_latest_test(journey: &mut Journey, from: &str, to: &str) {
    journey.click_through(&["Children", from, "Move a test"]);
    let go = journey.targets().into_iter().find(|it| it.name.ends_with("8 of 8 answered")).unwrap();
    journey.click_seen(&go);
    journey.click_through(&[to, "Move it"]);
}

#[test]
fn with_the_sound_off_a_test_waits_and_shows_no_word() {
    let (mut journey, list) = (with_a_test(), week(0, 1));
    journey.click_through(&["Otter", "Spelling", "Yes, it’s me"]);
    journey.alt('s');
    journey.expect("Turn it on to go on with your test.");
    assert!(!journey.offers("Look and cover") && !journey.offers("Copy the words"));
    journey.click("Sound on");
    journey.answer(&list.words, 1);
    journey.expect("7 of 8");
    assert_eq!(test_of(&mut journey, "Otter")["how"], serde_json::json!([]));
}

#[test]
fn a_deaf_childs_mark_is_shown_as_seen_first() {
    let (mut journey, list) = (with_a_test(), week(0, 1));
    journey.set("Otter", "speech.by-sight", "on");
    journey.click_through(&["Otter", "Spelling", "Yes, it’s me"]);
    list.words.iter().for_each(|word| journey.type_text(&format!("\n{}\n", word.text)));
    journey.restart();
    journey.click_through(&["Teacher", "Reports", "Markbook"]);
    journey.expect("Otter, 2 Mar: 8 of 8, seen first");
    journey.expect("s: each word was seen first, and not dictated.");
    assert!(journey.command(&["report", "--rows", "marks"]).contains(",8,0,8,,taken,seen-first"));
}

#[test]
fn what_is_typed_in_a_one_switch_test_is_not_the_childs_own_scanning() {
    let (mut journey, list) = (with_a_test(), week(0, 1));
    journey.set("Otter", "access.method", "scan");
    journey.click_through(&["Otter", "Spelling", "Yes, it’s me"]);
    list.words[0].text.chars().for_each(|letter| journey.choose(&letter.to_string()));
    journey.choose("Done");
    for word in &list.words[1..] {
        word.text.chars().for_each(|letter| journey.click(&letter.to_string()));
        journey.click("Done");
    }
    let otter = json(&mut journey, &["report", "Otter"])["students"][0].take();
    assert_eq!(otter["tests"][0]["how"], serde_json::json!(["with-adult"]));
    assert_eq!(otter["unaided"]["words"], serde_json::json!({ "count": 1, "of": 1 }));
    let rows = journey.command(&["report", "Otter", "--format", "csv"]);
    assert_eq!([",scan,", ",direct,"].map(|access| rows.matches(access).count()), [1, 7]);
}

#[test]
fn a_child_who_joins_later_has_no_earlier_test_and_absent_is_not_unfinished() {
    let (mut journey, list) = (with_a_test_for(&["Newt", "Stoat"]), week(0, 1));
    journey.click_through(&["Otter", "Spelling", "Yes, it’s me"]);
    journey.answer(&list.words[..2], 0);
    journey.go_to(date(2026, 3, 20));
    join_robins(&mut journey, "Vole");
    journey.click_through(&[
        "Teacher",
        "Reports",
        "Markbook",
        "Enter marks: Robins week 1",
        "Absent: Newt",
        "Back",
    ]);
    journey.expect("Newt, 2 Mar: Absent");
    let sheet = journey.command(&["report", "--rows", "marks"]);
    let state = |name| sheet.lines().find(|line| line.starts_with(name)).unwrap().split(',').nth(8).unwrap();
    assert_eq!(["Otter", "Newt", "Stoat", "Vole"].map(state), ["unfinished", "absent", "not-taken", ""]);
}

#[test]
fn a_corrected_mark_keeps_the_first_and_can_be_taken_back() {
    let mut journey = with_a_test();
    journey.take_test("Otter", &week(0, 1), 3);
    journey.click_through(&["Teacher", "Reports", "Markbook", "Enter marks: Robins week 1"]);
    journey.fill("Mark for Otter", "9");
    journey.expect("Type a number from 0 to 8.");
    journey.fill("Mark for Otter", "6");
    journey.click("Back");
    journey.expect("Otter, 2 Mar: 6 of 8, corrected from 5 of 8");
    journey.click("Enter marks: Robins week 1");
    journey.fill("Mark for Otter", "5");
    assert_eq!(test_of(&mut journey, "Otter")["how"], serde_json::json!([]));
}

#[test]
fn a_paper_test_is_entered_by_keys_and_shown_as_such() {
    let mut journey = Journey::with_groups(2);
    journey.click_through(&["Teacher", "Reports", "Markbook", "Add a paper test", "Enter marks"]);
    journey.expect("Pick the list that was tested.");
    journey.fill("Search", "Robins week 1");
    journey.click_through(&["Robins week 1", "Group Robins"]);
    journey.fill("Words in the test", "7\n");
    journey.type_text("6\n44\n");
    assert_eq!(journey.focused().as_deref(), Some("Mark for Otter"));
    journey.fill("Mark for Otter", "4");
    journey.click("Back");
    journey.expect("Badger A, 2 Mar: 6 of 7, on paper");
    let parents = journey.command(&["report", "Otter", "--sheet", "parents"]);
    assert!(parents.contains("This was on paper."), "{parents}");
    assert_eq!(json(&mut journey, &["report", "Otter"])["students"][0]["unaided"]["words"]["of"], 0);
}

#[test]
fn a_mark_that_is_taken_out_again_leaves_the_test_open() {
    let mut journey = with_a_test_for(&["Newt"]);
    journey.click_through(&["Teacher", "Reports", "Markbook", "Enter marks: Robins week 1"]);
    journey.fill("Mark for Otter", "10");
    journey.click_through(&["Absent: Newt", "Absent: Newt"]);
    for name in ["Otter", "Newt"] {
        journey.restart();
        journey.click_through(&[name, "Spelling"]);
        assert!(journey.offers("Yes, it’s me"), "{name}");
    }
}

#[test]
fn a_reopened_test_keeps_its_mark_in_sight_and_waits_a_week() {
    let mut journey = with_a_test();
    journey.take_test("Otter", &week(0, 1), 3);
    journey.go_to(date(2026, 3, 4));
    journey.click_through(&["Teacher", "Today", "Reopen: Otter"]);
    for (day, is_open) in [(10, true), (11, false)] {
        journey.go_to(date(2026, 3, day));
        journey.click_through(&["Teacher", "Reports", "Markbook"]);
        journey.expect("Otter, 2 Mar: 5 of 8");
        assert_eq!(journey.shows("r: reopened"), is_open, "{day}");
    }
}

#[test]
fn a_mark_stands_while_a_second_go_is_unfinished() {
    let (mut journey, list) = (with_a_test(), week(0, 1));
    journey.take_test("Otter", &list, 3);
    journey.click_through(&[
        "Teacher",
        "Today",
        "Reopen: Otter",
        "Back",
        "Otter",
        "Spelling",
        "Yes, it’s me",
    ]);
    journey.answer(&list.words[..2], 0);
    let test = test_of(&mut journey, "Otter");
    assert_eq!((&test["state"], &test["right"]), (&"taken".into(), &5.into()));
    journey.click_through(&["Teacher", "Today", "Close: Otter", "Reopen: Otter", "Back"]);
    journey.click_through(&["Otter", "Spelling", "Yes, it’s me"]);
    journey.answer(&list.words[2..], 0);
    let test = test_of(&mut journey, "Otter");
    assert_eq!([&test["right"], &test["earlier"]["count"]], [8, 5]);
}

#[test]
fn a_test_that_is_moved_back_leaves_a_paper_mark_as_it_was() {
    let mut journey = with_a_test_for(&["Newt"]);
    journey.take_test("Otter", &week(0, 1), 3);
    journey.click_through(&["Teacher", "Reports", "Markbook", "Enter marks: Robins week 1"]);
    journey.fill("Mark for Newt", "7");
    move_latest_test(&mut journey, "Otter", "Newt");
    move_latest_test(&mut journey, "Newt", "Otter");
    journey.click_through(&["Reports", "Markbook"]);
    journey.expect("Newt, 2 Mar: 7 of 8, on paper");
    assert!(!journey.shows("Reopened"));
}

#[test]
fn a_mark_is_still_corrected_after_reopening_and_closing() {
    let mut journey = with_a_test();
    journey.take_test("Otter", &week(0, 1), 3);
    for before in ["Answered here: 5 of 8", "Corrected from 5 of 8"] {
        journey.restart();
        journey.click_through(&["Teacher", "Today", "Reopen: Otter", "Close: Otter"]);
        journey.click_through(&["Reports", "Markbook", "Enter marks: Robins week 1"]);
        journey.expect(before);
        journey.fill("Mark for Otter", "6");
    }
    let test = test_of(&mut journey, "Otter");
    assert_eq!((&test["how"], &test["earlier"]), (&serde_json::json!(["corrected"]), &().into()));
}

#[test]
fn a_child_who_is_marked_absent_takes_it_on_coming_back() {
    let mut journey = with_a_test();
    journey.click_through(&["Teacher", "Reports", "Markbook", "Enter marks: Robins week 1"]);
    journey.fill("Mark for Otter", "3");
    assert!(!journey.offers("Absent: Otter"));
    journey.fill("Mark for Otter", "x");
    journey.click_through(&["Absent: Otter", "Back"]);
    journey.expect("Otter, 2 Mar: Absent");
    journey.go_to(date(2026, 3, 5));
    journey.take_test("Otter", &week(0, 1), 1);
    let test = test_of(&mut journey, "Otter");
    assert_eq!((&test["state"], &test["right"]), (&"taken".into(), &7.into()));
}

#[test]
fn a_child_with_only_a_paper_mark_is_not_said_to_have_done_nothing() {
    let mut journey = with_a_test();
    journey.click_through(&["Teacher", "Reports", "Markbook", "Enter marks: Robins week 1"]);
    journey.fill("Mark for Otter", "3");
    journey.click_through(&["Back", "Otter, 2 Mar: 3 of 8, on paper", "Overview"]);
    journey.expect("was 3 of 8, on paper");
    journey.expect("Next, go over the words of Robins week 1");
}

#[test]
fn the_end_of_the_year_closes_a_test_that_was_begun_and_is_remembered() {
    let mut journey = with_a_test();
    journey.click_through(&["Otter", "Spelling", "Yes, it’s me"]);
    journey.answer(&week(0, 1).words[..2], 0);
    journey.go_to(date(2026, 7, 20));
    journey.click_through(&["Teacher", "Children", "End of year", "Move up"]);
    journey.go_to(date(2026, 9, 7));
    journey.click("Otter");
    assert!(!journey.shows("Test today"));
    journey.restart();
    journey.click_through(&["Teacher", "Children", "End of year"]);
    journey.expect("You last moved up on 20 Jul 2026.");
}

#[test]
fn a_correction_moves_with_its_test() {
    let mut journey = with_a_test_for(&["Newt"]);
    journey.take_test("Otter", &week(0, 1), 3);
    journey.click_through(&["Teacher", "Reports", "Markbook", "Enter marks: Robins week 1", "Absent: Newt"]);
    journey.fill("Mark for Otter", "6");
    move_latest_test(&mut journey, "Otter", "Newt");
    let newt = test_of(&mut journey, "Newt");
    assert_eq!((&newt["right"], &newt["how"]), (&6.into(), &serde_json::json!(["corrected"])));
    journey.click_through(&["Teacher", "Reports", "Markbook"]);
    journey.expect("Otter, 2 Mar: Not begun");
}

#[test]
fn two_children_who_sat_under_each_others_names_both_keep_their_corrections() {
    let mut journey = with_a_test_for(&["Newt"]);
    journey.take_test("Otter", &week(0, 1), 3);
    journey.take_test("Newt", &week(0, 1), 6);
    journey.click_through(&["Teacher", "Reports", "Markbook", "Enter marks: Robins week 1"]);
    journey.fill("Mark for Otter", "6");
    journey.fill("Mark for Newt", "3");
    move_latest_test(&mut journey, "Otter", "Newt");
    move_latest_test(&mut journey, "Newt", "Otter");
    assert_eq!(["Otter", "Newt"].map(|name| test_of(&mut journey, name)["right"].clone()), [3, 6]);
}

#[test]
fn moving_up_and_renaming_change_no_earlier_test() {
    let mut journey = with_a_test_for(&["Stoat"]);
    journey.take_test("Otter", &week(0, 1), 0);
    journey.go_to(date(2026, 3, 20));
    join_robins(&mut journey, "Vole");
    let states = |journey: &mut Journey| {
        ["Otter", "Stoat", "Vole"].map(|name| test_of(journey, name)["state"].as_str().map(str::to_owned))
    };
    let before = states(&mut journey);
    assert_eq!(before, [Some("taken".into()), Some("not-taken".into()), None]);
    for (month, name) in [(7, "Robins"), (8, "Eagles")] {
        journey.go_to(date(2026, month, 20));
        journey.click_through(&["Teacher", "Children", "End of year"]);
        journey.fill("Next year’s name for Group Robins", name);
        journey.click("Move up");
        assert_eq!(states(&mut journey), before, "{name}");
    }
}

#[test]
fn a_resit_on_paper_keeps_the_mark_before_it() {
    let mut journey = with_a_test_for(&["Newt"]);
    journey.take_test("Otter", &week(0, 1), 5);
    let enter_marks = ["Teacher", "Reports", "Markbook", "Enter marks: Robins week 1"];
    journey.click_through(&enter_marks);
    journey.fill("Mark for Newt", "3");
    for name in ["Otter", "Newt"] {
        journey.restart();
        journey.click_through(&["Teacher", "Today", &format!("Reopen: {name}")]);
        journey.restart();
        journey.click_through(&enter_marks);
        journey.expect("Another go. Their mark of 3 of 8 is kept too.");
        journey.fill(&format!("Mark for {name}"), "7");
        let test = test_of(&mut journey, name);
        assert_eq!([&test["right"], &test["earlier"]["count"]], [7, 3], "{name}");
        assert_eq!(test["how"], serde_json::json!(["on-paper"]));
    }
}

#[test]
fn a_mark_that_is_corrected_to_full_has_no_missed_words() {
    let mut journey = with_a_test();
    journey.take_test("Otter", &week(0, 1), 1);
    journey.click_through(&["Teacher", "Reports", "Markbook", "Enter marks: Robins week 1"]);
    journey.fill("Mark for Otter", "8");
    assert_eq!(test_of(&mut journey, "Otter")["missed"], serde_json::json!([]));
}

#[test]
fn a_mistyped_mark_leaves_the_one_that_was_there() {
    let mut journey = with_a_test();
    journey.click_through(&["Teacher", "Reports", "Markbook", "Enter marks: Robins week 1"]);
    journey.fill("Mark for Otter", "2\n");
    journey.fill("Mark for Otter", "12");
    journey.expect("Type a number from 0 to 8.");
    assert_eq!(test_of(&mut journey, "Otter")["right"], 2);
}

#[test]
fn a_child_with_no_joining_day_has_missed_no_test_from_before_they_were_added() {
    let mut journey = with_a_test();
    journey.go_to(date(2026, 3, 20));
    let vole = records::Student { group: "Robins".into(), ..records::Student::new("Vole", "🐸") };
    journey.save(vec![records::Change::AddStudent(vole)]);
    assert_eq!(test_of(&mut journey, "Otter")["state"], "not-taken");
    assert!(test_of(&mut journey, "Vole").is_null());
}
