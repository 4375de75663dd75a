//! A test as a piece of work.

use std::time::Duration;

use super::*;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[test]
fn one_switch_has_the_whole_list_over_several_visits_and_sees_none_of_it_meanwhile() {
    let (mut journey, words) = (with_a_test(), week(0, 1).words);
    journey.set("Otter", "access.method", "scan");
    journey.set("Otter", "spelling.keys", "few");
    journey.click_through(&["Otter", "Spelling", "Yes, it’s me"]);
    journey.expect("0 of 8 done");
    assert!(!journey.offers("Lists") && journey.offers("z") && journey.offers("q"));
    words[0].text.chars().for_each(|letter| journey.choose(&letter.to_string()));
    journey.choose("Done");
    journey.heard();
    journey.click_through(&["Back", "My progress"]);
    let told = journey.heard().concat() + &journey.outline();
    assert!(!told.split(|it: char| !it.is_alphabetic()).any(|word| word == words[0].text), "{told}");

    // Neither a fortnight nor a change of settings makes it start again.
    journey.set("Otter", "access.method", "direct");
    journey.set("Otter", "spelling.board", "qwerty");
    journey.go_to(date(2026, 3, 17));
    journey.click_through(&["Otter", "Spelling", "Yes, it’s me"]);
    journey.expect("1 of 8 done");
    journey.answer(&words[1..], 1);
    journey.expect("7 of 8");
    journey.click_through(&["Done", "My progress"]);
    journey.expect(&words[7].text);
}

#[test]
fn it_is_taken_once_unless_it_is_reopened_and_the_second_go_is_no_first_try() {
    let (mut journey, list) = (with_a_test(), week(0, 1));
    journey.take_test("Otter", &list, 5);
    journey.click_through(&["Otter", "Spelling"]);
    assert_eq!(journey.title(), "Spelling");
    journey.restart();
    journey.click_through(&["Teacher", "Today", "Reopen: Otter", "Back"]);
    journey.take_test("Otter", &list, 0);
    let otter = json(&mut journey, &["report", "Otter"])["students"][0].take();
    assert_eq!([&otter["tests"][0]["right"], &otter["tests"][0]["earlier"]["count"]], [8, 3]);
    assert_eq!(otter["unaided"]["words"], serde_json::json!({ "count": 3, "of": 8 }));
    let markbook = journey.command(&["report", "--sheet", "markbook"]);
    assert!(markbook.contains("8/8*") && markbook.contains(": 3 of 8."), "{markbook}");
    assert!(journey.command(&["report", "--rows", "marks"]).contains(",8,0,8,3"));
}

#[test]
fn the_test_setting_gives_each_list_once_and_whole() {
    let mut journey = Journey::with_groups(0);
    journey.assign_list("Otter", week(0, 1));
    journey.set("Otter", "spelling.test", "on");
    journey.set("Otter", "spelling.words", "5");
    journey.take_test("Otter", &week(0, 1), 1);
    journey.click_through(&["Otter", "Spelling"]);
    assert_eq!(journey.title(), "Spelling");
    journey.restart();
    journey.assign_list("Otter", week(0, 2));
    journey.take_test("Otter", &week(0, 2), 0);
}

#[test]
fn it_waits_six_days_for_a_child_who_is_away_and_closes_when_it_is_removed() {
    let title_on = |journey: &mut Journey, day| {
        journey.go_to(date(2026, 3, day));
        journey.click_through(&["Otter", "Spelling"]);
        journey.title().to_owned()
    };
    let mut journey = with_a_test();
    assert_eq!(
        [title_on(&mut journey, 8), title_on(&mut journey, 9)],
        ["It’s time for your test. Is this you, Otter?", "Spelling"]
    );

    let mut journey = with_a_test();
    title_on(&mut journey, 3);
    journey.answer(&week(0, 1).words[..2], 0);
    journey.restart();
    journey.click_through(&["Teacher", "Plan", "All work", "Remove Test: Robins week 1 for Group Robins"]);
    assert_eq!(title_on(&mut journey, 4), "Spelling");
}

fn with_a_test_for_both_groups() -> Journey {
    let mut journey = with_a_test();
    let (owls, day) = (records::Who::Group("Owls".into()), date(2026, 3, 2));
    let test = records::assignments::Assignment::test(owls, week(1, 1).id, day, journey.timestamp());
    journey.save(vec![records::Change::SaveList(week(1, 1)), test.saving()]);
    journey
}

fn has_a_test(journey: &mut Journey, name: &str) -> bool {
    journey.restart();
    journey.click(name);
    journey.shows("Test today")
}

fn move_otter_to_owls(journey: &mut Journey) {
    journey.restart();
    journey.click_through(&["Teacher", "Children", "Groups", "Group Owls", "Otter (Robins)"]);
}

#[test]
fn a_child_who_changes_group_after_their_test_is_not_given_the_new_groups_too() {
    for days_later in [0, 2] {
        let mut journey = with_a_test_for_both_groups();
        journey.take_test("Otter", &week(0, 1), 0);
        journey.wait(DAY * days_later);
        move_otter_to_owls(&mut journey);
        assert_eq!(
            ["Otter", "Heron"].map(|name| has_a_test(&mut journey, name)),
            [false, true],
            "{days_later}"
        );
    }
}

#[test]
fn a_child_who_was_away_keeps_their_own_test_for_its_six_days_wherever_they_are_moved() {
    for then in [&[][..], &["Undo"], &["Group Robins", "Otter (Owls)"]] {
        let mut journey = with_a_test_for_both_groups();
        join_robins(&mut journey, "Newt");
        journey.go_to(date(2026, 3, 4));
        move_otter_to_owls(&mut journey);
        journey.click_through(then);
        assert!(has_a_test(&mut journey, "Otter"), "{then:?}");
        journey.go_to(date(2026, 3, 9));
        assert!(!has_a_test(&mut journey, "Otter"), "{then:?}");
        let tests = json(&mut journey, &["report", "Otter"])["students"][0]["tests"].take();
        assert_eq!([&tests[0]["list"], &tests[0]["state"]], ["Robins week 1", "not-taken"]);
        assert!(tests[1].is_null(), "{tests}");
    }
}

#[test]
fn a_child_who_is_new_since_a_tests_day_is_not_given_it() {
    let mut journey = with_a_test();
    for name in ["Newt", "Vole"] {
        journey.click_through(&["Teacher", "Children", "Add a child"]);
        journey.fill("Name", name);
        journey.fill("Group", "Robins\n");
        journey.wait(DAY);
        journey.restart();
    }
    assert_eq!(["Otter", "Newt", "Vole"].map(|name| has_a_test(&mut journey, name)), [true, true, false]);
}

#[test]
fn a_child_who_was_added_by_a_clock_that_ran_ahead_has_their_tests() {
    let mut journey = with_a_test();
    let vole = records::Student { group: "Robins".into(), ..records::Student::new("Vole", "🐸") };
    let adding =
        records::joining::dated(journey.records(), vec![records::Change::AddStudent(vole)], date(2027, 3, 2));
    journey.save(adding);
    assert!(has_a_test(&mut journey, "Vole"));
}

#[test]
fn merging_groups_leaves_a_past_test_with_those_who_had_it() {
    for (from, into) in [("Group Owls", "Merge into Robins"), ("Group Robins", "Merge into Owls")] {
        let mut journey = with_a_test();
        journey.go_to(date(2026, 3, 4));
        journey.click_through(&["Teacher", "Children", "Groups", from, into]);
        assert_eq!(["Otter", "Heron"].map(|name| has_a_test(&mut journey, name)), [true, false], "{into}");
    }
}

#[test]
fn a_slip_is_shown_apart_from_a_miss() {
    let mut journey = Journey::with_groups(0);
    journey.assign_words("Otter", "Three", &["ship", "bag", "cat"]);
    journey.set("Otter", "spelling.test", "on");
    journey.click_through(&["Otter", "Spelling", "Yes, it’s me"]);
    for word in ["shio", "cam", "cat"] {
        word.chars().for_each(|letter| journey.click(&letter.to_string()));
        journey.click("Done");
    }
    journey.restart();
    journey.click_through(&["Teacher", "Reports", "Markbook", "Otter, 2 Mar: 1 of 3, and 1 slip"]);
    journey.expect("shio");
}

#[test]
fn a_test_asks_whose_it_is_and_one_that_was_sat_under_the_wrong_name_is_moved() {
    let (mut journey, list) = (with_a_test_for(&["Newt"]), week(0, 1));
    journey.click_through(&["Otter", "Spelling"]);
    assert!(journey.heard().concat().contains("Is this you, Otter?"));
    journey.click("Not me");
    assert_eq!(journey.title(), "Who is playing?");

    let marks = |journey: &mut Journey| {
        ["Otter", "Newt"].map(|name| {
            let test = json(journey, &["report", name])["students"][0]["tests"][0].take();
            (test["state"] == "taken").then(|| test["right"].as_u64().unwrap())
        })
    };
    let move_oldest = |journey: &mut Journey, from, to| {
        journey.click_through(&["Teacher", "Children", from, "Move a test"]);
        let go = journey.targets().into_iter().rfind(|it| it.name.ends_with("8 of 8 answered")).unwrap();
        journey.click_through(&[&go.name, to, "Move it"]);
        journey.expect(&format!("The test is now {to}’s."));
    };
    journey.take_test("Otter", &list, 3);
    assert_eq!(marks(&mut journey), [Some(5), None]);
    move_oldest(&mut journey, "Otter", "Newt");
    assert_eq!(marks(&mut journey), [None, Some(5)]);
    assert!(journey.attempts("Otter").is_empty() && journey.command(&["check"]).contains("sound"));

    // Two who swapped places.
    journey.take_test("Otter", &list, 1);
    move_oldest(&mut journey, "Otter", "Newt");
    journey.restart();
    move_oldest(&mut journey, "Newt", "Otter");
    assert_eq!(marks(&mut journey), [Some(5), Some(7)]);
}
