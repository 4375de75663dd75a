//! A teacher's term, from the plan to the end of the year.

mod homework;
mod marks;
mod paper;
mod plan_files;
mod planning;
mod sets;
mod testing;

use jiff::ToSpan;
use jiff::civil::date;
use serde_json::Value;
use wordwren_tests::journey::Journey;
use wordwren_tests::term::week;

fn json(journey: &mut Journey, arguments: &[&str]) -> Value {
    serde_json::from_str(&journey.command(&[arguments, &["--json"]].concat())).unwrap()
}

/// A child's lists, each as its first day and its name.
fn plan_of(journey: &mut Journey, name: &str) -> Vec<String> {
    let work = json(journey, &["work", "show", name])["work"].take();
    let lists = work.as_array().unwrap().iter().filter(|it| it["test"] == false);
    lists
        .map(|it| format!("{} {}", &it["from"].as_str().unwrap()[5..], it["list"].as_str().unwrap()))
        .collect()
}

#[test]
fn a_term_of_thirty_is_planned_in_fourteen_clicks_and_then_runs_by_itself() {
    let mut journey = Journey::with_groups(28);
    journey.plan_the_term();
    // One more opened the teacher's screens.
    assert!(journey.clicks - 1 <= 14, "{} clicks", journey.clicks);

    let mondays = date(2026, 3, 9).series(1.week()).filter(|monday| *monday != date(2026, 4, 6));
    for (number, monday) in (1..=12).zip(mondays) {
        if number == 5 {
            journey.go_to(date(2026, 4, 11));
            journey.click_through(&["Otter", "Spelling"]);
            journey.expect("Robins week 4");
        }
        journey.go_to(monday);
        journey.click_through(&["Heron", "Spelling"]);
        journey.expect(&format!("Owls week {number}"));
        journey.type_text(&week(1, number).words[0].text);
        journey.go_to(monday + 4.days());
        journey.take_test("Otter", &week(0, number), number / 2);
        journey.take_test("Heron", &week(1, number), 0);
    }

    journey.click_through(&["Teacher", "Reports", "Markbook"]);
    for mark in [
        "Otter, 13 Mar: 8 of 8",
        "Otter, 5 Jun: 2 of 8",
        "Badger A, 13 Mar: Not taken",
        "Heron, 17 Apr: 8 of 8",
    ] {
        assert!(journey.offers(mark), "{mark}\n{}", journey.outline());
    }
    journey.click("Overview");
    journey.expect("A low mark of 2 of 8 in the test of Robins week 12 on 5 Jun 2026.");
    journey.click_through(&["Filter", "Group Owls", "Only tests"]);
    journey.expect("96 of 96");
    assert!(!journey.shows("A low mark"));

    journey.chosen_file = Some(journey.file("marks.csv"));
    journey.click_through(&["Group Robins", "Save", "Markbook (CSV)"]);
    let sheet = std::fs::read_to_string(journey.file("marks.csv")).unwrap();
    assert_eq!(sheet.lines().count(), 16);
    assert!(sheet.contains("group,2026-03-13 Robins week 1: right,2026-03-13 Robins week 1: slips,"));
    assert!(sheet.lines().any(|line| line.starts_with("Otter")
        && line.contains(",Robins,8,0,8,,taken,,7,0,8,,taken,,7,0,8,,taken,,6,0,8,")));
}
/// Robins have their first list, and a test of it today.
fn with_a_test() -> Journey {
    with_a_test_for(&[])
}

/// The same, with more children among them.
fn with_a_test_for(others: &[&str]) -> Journey {
    let mut journey = Journey::with_groups(0);
    others.iter().for_each(|name| join_robins(&mut journey, name));
    journey.command(&[
        "work",
        "set",
        "Robins week 1",
        "--group",
        "Robins",
        "--from",
        "2026-03-02",
        "--weekly",
    ]);
    journey.click_through(&["Teacher", "Today", "Test now: Group Robins, Robins week 1"]);
    assert!(journey.clicks <= 4);
    journey.restart();
    journey
}

fn join_robins(journey: &mut Journey, name: &str) {
    let child = records::Student { group: "Robins".into(), ..records::Student::new(name, "🐸") };
    let (adding, today) = (vec![records::Change::AddStudent(child)], journey.today());
    let adding = records::joining::dated(journey.records(), adding, today);
    journey.save(adding);
}
