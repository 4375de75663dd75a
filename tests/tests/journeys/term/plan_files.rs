//! Plans as schools write them.

use jiff::Timestamp;
use jiff::civil::{Date, date};
use records::Records;
use serde_json::{Map, Value, json};
use teacher::jobs::plan_sheet::{self, Imported};

const TODAY: Date = date(2026, 12, 31);

fn planned(bytes: &[u8], name: &str, today: Date) -> Imported {
    let records = Records::default();
    let source = teacher::jobs::importing::open(
        bytes,
        name,
        import::Purpose::Plan,
        Default::default(),
        &records,
        today,
    );
    plan_sheet::import(&records, &source.unwrap().read().unwrap(), None, today, Timestamp::UNIX_EPOCH)
        .unwrap()
}

#[test]
fn each_kind_gives_its_weeks() {
    let fixture =
        |name: &str| std::fs::read(format!("../lessons/import/fixtures/kinds/plans/{name}")).unwrap();
    let expected: Map<String, Value> = serde_json::from_slice(&fixture("expected.json")).unwrap();
    assert_eq!(expected.len(), 13);
    for (name, expected) in &expected {
        let weeks = planned(&fixture(name), name, TODAY).weeks;
        assert!(weeks.is_sorted_by(|one, next| one.0.monday < next.0.monday), "{name}");
        let found = weeks.iter().map(|(week, list)| {
            let words = Vec::from_iter(list.words.iter().map(|word| &word.text));
            if expected["weeks"][0].get("from").is_some() {
                json!({"from": week.monday, "words": words})
            } else {
                json!({"words": words})
            }
        });
        assert_eq!(Value::from_iter(found), expected["weeks"], "{name}");
    }
}

#[test]
fn dates_holidays_and_names_are_found_wherever_they_are() {
    let cases = [
        ("Date,Words\n46391,\"cat, hat\"\n2027-01-11T00:00:00,dog", "2027-01-04 cat, hat / 2027-01-11 dog"),
        ("w/c,Words\n7 Sep,cat\n4 Jan,dog\n5 July,hen", "2026-09-07 cat / 2027-01-04 dog / 2027-07-05 hen"),
        (
            "Week,Words,Notes\n1,cat,\n2,,Half term\n3,dog,",
            "2027-01-04 cat / 2027-01-18 dog / holiday 2027-01-11",
        ),
        (
            "Date,Words\n8 Feb,cat\nHalf term,\n22 Feb,dog",
            "2027-02-08 cat / 2027-02-22 dog / holiday 2027-02-15",
        ),
        ("Week,Date,Words\n1,1 Feb,cat\n2,,dog", "2027-02-01 cat / 2027-02-08 dog"),
        (
            "Week,Words\n1,\"cat, hat\"\n2,\"dog, log\"\n1,\"hen, pen\"",
            "2027-01-04 cat, hat / 2027-01-11 dog, log / 2027-01-18 hen, pen",
        ),
        (
            "Week,1,2,3\nDate,1 Feb,8 Feb,15 Feb\nFocus,Short a,Short o,Half term\nWords,cat,dog,\n,hat,log,",
            "2027-02-01 Short a / 2027-02-08 Short o / holiday 2027-02-15",
        ),
        (
            "Week 1\tHalf term\tWeek 2\ncat\t\tdog\nhat\t\tlog",
            "2027-01-04 cat, hat / 2027-01-18 dog, log / holiday 2027-01-11",
        ),
        (
            "Week 1: Silent letters (1st - 7th February)\nknee\nknot\n\nHalf term\n\nWeek 2 February 15\nFocus: soft c\ncity\nice",
            "2027-02-01 Silent letters / 2027-02-15 soft c / holiday 2027-02-08",
        ),
        (
            "Week beginning 1 Feb\nFocus: ai\nRed group\nrain\nBlue group\nstrain",
            "2027-02-01 ai (Blue group) / 2027-02-01 ai (Red group)",
        ),
    ];
    let found = cases.map(|(text, _)| {
        let plan = planned(text.as_bytes(), "plan.txt", TODAY);
        let weeks = plan.weeks.iter().map(|(week, list)| format!("{} {}", week.monday, list.name));
        Vec::from_iter(weeks.chain(plan.holidays.iter().map(|day| format!("holiday {day}")))).join(" / ")
    });
    let wrong = Vec::from_iter(found.iter().zip(cases).filter(|(found, case)| *found != case.1));
    assert!(wrong.is_empty(), "{wrong:#?}");
    let in_summer = planned(cases[1].0.as_bytes(), "plan.csv", date(2026, 7, 10));
    assert_eq!(in_summer.weeks[0].0.monday, date(2026, 9, 7));
}
