//! A report claims no more than the answers show.

use lessons::task::Mode;
use lessons::{Attempt, Pick};

use super::*;

/// Typed, on the last school day before a journey begins.
fn typed(answers: &[(&str, &str)]) -> Vec<Attempt> {
    let answer = |(number, (word, entered)): (usize, &(&str, &str))| {
        let attempt =
            history::spelt(&format!("2026-02-27T12:{number:02}:00Z"), Mode::Dictation, word, entered);
        let picks =
            attempt.picks.iter().map(|pick| Pick { typed: true, presses: Vec::new(), ..pick.clone() });
        Attempt { access: "direct".into(), picks: picks.collect(), ..attempt }
    };
    answers.iter().enumerate().map(answer).collect()
}

/// Each press for the first letter of these words is late.
fn slipped(words: usize) -> Vec<Attempt> {
    let answer = |number: usize| {
        let mut attempt =
            history::spelt(&format!("2026-02-27T13:{number:02}:00Z"), Mode::Dictation, "cat", "dat");
        attempt.picks[0].presses[1].after = 0.1;
        attempt
    };
    (0..words).map(answer).collect()
}

fn otter(journey: &mut Journey) -> serde_json::Value {
    json(&journey.command(&["report", "Otter", "--to", "2026-03-02", "--json"]))["students"][0].take()
}

#[test]
fn one_lucky_word_moves_neither_the_verdict_nor_the_chart() {
    let lucky = history::spelt("2026-03-02T08:00:00Z", Mode::Dictation, "cat", "cat");
    let mut journey = with_days([history::flat(20), vec![lucky]].concat());
    open_report(&mut journey, "Otter");
    journey.click_through(&["Goals", "Add a goal"]);
    journey.fill("Baseline (%)", "40");
    journey.fill("Start date", "2026-01-01");
    journey.fill("Target (%)", "70");
    journey.fill("Target date", "2026-03-20\n");
    journey.click("Back");
    journey.expect("Behind. 41% over 91 words from 3 Feb 2026 to 2 Mar 2026, where the line is at 57%.");
    journey.expect("Dictation: 40% of 201 words, with no clear change.");
    let html = journey.command(&["report", "Otter", "--format", "html"]);
    assert!(html.contains("role=\"img\" aria-label=\"Words right first time. Dictation: 40% of 201 words"));
}

#[test]
fn units_are_in_the_headline_on_the_parents_page_and_can_be_a_goal() {
    let mut journey = Journey::on_path(Some("ai-ay"), &[]);
    journey.click("Spelling");
    for _ in 0..2 {
        journey.sit(|_| wordwren_tests::taught::Reply::Right);
        journey.come_back_tomorrow();
    }
    journey.restart();
    open_report(&mut journey, "Otter");
    journey.expect("Units mastered: 1");
    journey.click_through(&["Goals", "Add a goal", "Units mastered"]);
    journey.fill("Baseline (how many)", "0");
    journey.fill("Target (how many)", "1\n");
    journey.click("Back");
    journey.expect("Met. 1 by 4 Mar 2026");
    let parents = journey.command(&["report", "Otter", "--sheet", "parents"]);
    assert!(parents.contains("Otter has mastered one spelling pattern: ai"), "{parents}");
}

#[test]
fn a_spelling_by_sound_is_no_slip_and_is_quoted_as_it_was_written() {
    let mut journey = with_days(typed(&[("potion", "poshun"), ("station", "stashun"), ("nation", "nashun")]));
    assert_eq!(otter(&mut journey)["possible_slips"], 0);
    let report = journey.command(&["report", "Otter"]);
    assert!(
        report.contains("poshun") && !report.contains("potiun") && !report.contains("acceptance time of"),
        "{report}"
    );
    assert_eq!(otter(&mut journey)["teach_next"][0]["unit"], "tion-sion");
}

#[test]
fn a_key_that_is_struck_twice_prescribes_no_unit() {
    let struck =
        [("look", "llook"), ("lamp", "llamp"), ("left", "lleft"), ("thief", "tthief"), ("thin", "tthin")];
    let real = [("rain", "rane"), ("paint", "paynt"), ("train", "trane")];
    let mut journey = with_days(typed(&[&struck[..], &real].concat()));
    let next = otter(&mut journey)["teach_next"].take();
    assert_eq!(Vec::from_iter(next.as_array().unwrap().iter().map(|need| &need["unit"])), ["ai-ay"]);
}

#[test]
fn a_failing_switch_comes_before_one_missed_word_whatever_the_names() {
    let mut journey = with_days(slipped(12));
    journey.set("Otter", "access.scan.interval", "1");
    journey.give_history("Heron", typed(&[("said", "sed"); 3]));
    journey.click_through(&["Teacher", "Reports"]);
    let outline = journey.outline();
    let place = |urgency: &str| outline.find(&format!("Cell \"{urgency}\"")).unwrap();
    assert!(place("Now") < place("Watch"), "{outline}");
}

#[test]
fn parents_are_told_when_slips_hide_how_well_their_child_spells() {
    let mut journey = with_days([history::flat(1), slipped(10)].concat());
    let parents = journey.command(&["report", "Otter", "--sheet", "parents"]).replace('\n', " ");
    assert!(
        parents.contains("20% came out right") && parents.contains("would have had 70% right"),
        "{parents}"
    );
}

#[test]
fn errors_are_read_by_the_teachers_own_split() {
    let mut journey = with_days(typed(&[("said", "sed")]));
    let before = otter(&mut journey)["errors"].take();
    let said = lessons::Word::new("said");
    let own = lessons::sounds::Split::of_letters("said");
    let correction = records::saying::correcting(journey.records(), &said, Some(&own));
    journey.save(vec![correction]);
    assert_ne!(otter(&mut journey)["errors"][0]["pattern"], before[0]["pattern"]);
}

#[test]
fn an_adult_who_only_covers_the_word_has_not_answered_it() {
    let mut attempt = history::spelt("2026-02-27T12:00:00Z", Mode::Cover, "cat", "cat");
    attempt.picks.insert(0, Pick { key: "cover".into(), ..Pick::default() });
    assert_eq!(otter(&mut with_days(vec![attempt]))["unaided"]["words"]["count"], 1);
}
