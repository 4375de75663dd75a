//! One history, the same numbers everywhere.
//!
//! | From memory | Right | Letter sequences | Picks |
//! | --- | --- | --- | --- |
//! | rabbit, twice | yes, yes | 7 of 7, twice | 12 |
//! | freind | no | 4 of 7 | 6 |
//! | frend | no | 5 of 7 | 5 |
//! | dat | no, but a slip | 2 of 4 | 3 |
//!
//! That is 2 of 5 words, 3 of 5 without the slip, and 25 of 32 sequences. With `friend` copied there are 32
//! picks, which take 128 seconds, or 32 without the waiting.

use serde_json::json;

use super::*;

const HEADLINES: [[&str; 3]; 4] = [
    ["Right first time, unaided", "40%", "2 of 5; 60% without possible slips"],
    ["Correct letter sequences", "78%", "25 of 32"],
    ["Secure words", "1", "2 learning, 0 new"],
    ["Time practising", "2 min 8 s", "on 2 days; 32 s without waiting"],
];
/// Dictation alone: rabbit twice, freind and dat.
const DICTATION: [&str; 3] = ["50% (2 of 4)", "75% (3 of 4)", "80% (20 of 25)"];

#[test]
fn on_the_screen() {
    let mut journey = with_history();
    open_report(&mut journey, "Otter");
    for [label, value, detail] in HEADLINES {
        journey.expect(&format!("{label}: {value}, {detail}"));
    }
    DICTATION.into_iter().for_each(|score| journey.expect(score));
    assert!(!journey.shows("Words right first time"), "four words make no chart");

    journey.click_through(&["Words", "Tries: friend"]);
    ["freind", "frend", "24.0 s", "20.0 s"].into_iter().for_each(|shown| journey.expect(shown));
    assert!(!journey.shows("rabbit"));
    journey.click("Errors");
    journey.expect("freind (friend)");
    assert!(!journey.shows("dat (cat)"));
}

#[test]
fn in_html() {
    let html = with_history().command(&["report", "Otter", "--format", "html"]);
    for [label, value, detail] in HEADLINES {
        assert!(html.contains(&format!("<dt>{label}</dt><dd><b>{value}</b>{detail}</dd>")), "{label}");
    }
    assert!(html.contains(&format!("<td><b>Dictation</b></td><td>{}</td>", DICTATION.join("</td><td>"))));

    assert!(["src=", "href=", "url(", "<script"].iter().all(|outside| !html.contains(outside)));
}

#[test]
fn in_every_form_of_csv() {
    let mut journey = with_history();
    for (rows, count) in [("attempts", 6), ("words", 3), ("students", 1)] {
        let table = csv(&journey.command(&["report", "Otter", "--format", "csv", "--rows", rows]));
        let total = |heading: &str| table.iter().map(|row| row[heading].parse::<f64>().unwrap()).sum::<f64>();
        assert_eq!(table.len(), count);
        assert_eq!(
            ["unaided_right", "unaided_right_without_slips", "unaided_tries"].map(total),
            [2.0, 3.0, 5.0]
        );
        assert_eq!(["unaided_sequences_right", "unaided_sequences_possible"].map(total), [25.0, 32.0]);
        assert_eq!(["seconds", "own_seconds"].map(total), [128.0, 32.0]);
    }
}

#[test]
fn in_json() {
    let report = json(&with_history().command(&["report", "--format", "json"]));
    let [heron, otter] = &report["students"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!((&heron["name"], &heron["attempts"]), (&json!("Heron"), &json!([])));
    let unaided = json!({
        "words": { "count": 2, "of": 5 },
        "words_without_slips": { "count": 3, "of": 5 },
        "letter_sequences": { "count": 25, "of": 32 },
    });
    assert_eq!(otter["unaided"], unaided);
    assert_eq!(otter["time"], json!({ "attempts": 6, "seconds": 128.0, "own_seconds": 32.0 }));

    let promised = json!({
        "at": "2026-02-27T12:01:00Z", "activity": "spelling", "target": "friend", "entered": "frend", "correct": false,
        "seconds": 20.0, "access": "scan", "mode": "cover", "letter_sequences": [5, 7],
    });
    promised
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(otter["attempts"][4][field], *value));
}

#[test]
fn under_a_filter() {
    let mut journey = with_history();
    let attempts = |journey: &mut Journey, filter: &[&str]| {
        csv(&journey.command(&[&["report", "--format", "csv"], filter].concat())).len()
    };
    assert_eq!(attempts(&mut journey, &["--from", "2026-02-26", "--list", "garden"]), 3);
    assert_eq!(attempts(&mut journey, &["--list", "1"]), 0);
    assert_eq!(attempts(&mut journey, &["--activity", "quiz"]), 0);
    let garden = journey.records().lists()[0].id.clone();
    journey.save(vec![records::Change::DeleteList(garden)]);
    assert_eq!(attempts(&mut journey, &["--to", "2026-02-26", "--list", "Garden"]), 3);

    open_report(&mut journey, "Otter");
    journey.click("Filter");
    journey.fill("First day", "30/2/26\n");
    journey.expect("“30/2/26” is not a day");
    journey.fill("First day", "2026-02-26\n");
    journey.click("Garden");
    journey.expect("26 Feb 2026 to 2 Mar 2026 · List: Garden");
    journey.expect("Right first time, unaided: 33%, 1 of 3");
    journey.click("Word grid");
    journey.expect("Nothing matches");
}

#[test]
fn a_double_barrelled_name_keeps_to_its_column() {
    let mut journey = Journey::with_class();
    journey.add_student("Hippopotamus Woodpecker-Kingfisher-Nightingale", "🐸");
    journey.click_through(&["Teacher", "Reports"]);
    assert!(journey.text_scale() == 1.0 && journey.seen().iter().all(|seen| !seen.is_clipped));
}
