//! What a teacher does with a report, and what a child is told.

use super::*;

#[test]
fn the_class_report_says_who_needs_attention_and_what_is_hard() {
    let mut journey = with_history();
    journey.click_through(&["Teacher", "Reports"]);
    ["Practised: 1, of 2 children", "Has not practised yet."]
        .into_iter()
        .for_each(|shown| journey.expect(shown));
    assert!(!journey.offers("Report: Otter"));
    journey.click("Each child");
    ["27 Feb 2026", "2 min 8 s", "3 of 3 practised,\n1 secure"]
        .into_iter()
        .for_each(|shown| journey.expect(shown));
    journey.click("Words");
    ["freind, frend", "Tricky"].into_iter().for_each(|shown| journey.expect(shown));
}

#[test]
fn an_overruled_slip_counts_as_an_error_until_it_is_restored() {
    let mut journey = with_history();
    open_report(&mut journey, "Otter");
    journey.press("Slips");
    journey.expect("“d” for “c”: pressed 0.10 s late");
    journey.press("Overrule: cat");
    assert_eq!(journey.focused().as_deref(), Some("Restore: cat"));
    let otter = &json(&journey.command(&["report", "Otter", "--json"]))["students"][0];
    assert_eq!(otter["unaided"]["words_without_slips"], otter["unaided"]["words"]);

    open_report(&mut journey, "Otter");
    journey.click("Errors");
    journey.expect("dat (cat)");
    journey.click_through(&["Slips", "Restore: cat", "Overview"]);
    journey.expect("60% without possible slips");
}

#[test]
fn a_goal_is_checked_saved_drawn_and_removed() {
    let mut journey = with_days(history::flat(3));
    open_report(&mut journey, "Otter");
    journey.press("Goals");
    journey.press("Add a goal");
    journey.fill("Baseline (%)", "40");
    journey.fill("Start date", "2026-02-24");
    journey.fill("Target (%)", "180\n");
    journey.expect("Target (%) must be a whole number from 0 to 100.");
    journey.fill("Target (%)", "80%");
    journey.fill("Target date", "2026-03-06\n");
    journey.press("Back");
    journey.expect("Goal: from 40% on 24 Feb 2026 to 80% by 6 Mar 2026.");
    journey.press("Show as a table");
    journey.expect("52%");
    journey.click_through(&["Goals", "Remove: Right first time, unaided", "Back"]);
    assert!(!journey.shows("Goal: from"));
}

#[test]
fn a_goal_far_from_the_results_is_still_drawn() {
    let mut journey = with_days(history::flat(3));
    open_report(&mut journey, "Otter");
    for (start, end) in
        [("2000-01-01", "2000-01-02"), ("9999-12-30", "9999-12-31"), ("2000-01-01", "9999-12-31")]
    {
        journey.click_through(&["Goals", "Add a goal"]);
        journey.fill("Baseline (%)", "0");
        journey.fill("Start date", start);
        journey.fill("Target (%)", "100");
        journey.fill("Target date", &format!("{end}\n"));
        journey.click("Back");
        journey.expect("Words right first time. Dictation");
        journey.click_through(&["Goals", "Remove: Right first time, unaided", "Back"]);
    }
}

#[test]
fn one_action_sets_the_hard_words_and_leaves_out_the_slip() {
    let mut journey = with_history();
    open_report(&mut journey, "Otter");
    journey.click_through(&["Words", "Make a practice list", "Make a practice list"]);
    let lists: Vec<_> = journey
        .records()
        .lists()
        .iter()
        .map(|list| (list.name.as_str(), list.words[0].text.as_str(), list.words.len()))
        .collect();
    assert_eq!(lists, [("Garden", "cat", 3), ("Practise friend (2 Mar 2026)", "friend", 1)]);
    journey.expect("Practise friend (2 Mar 2026)");
    assert!(journey.command(&["student", "show", "Otter"]).contains("Practise friend"));
}

#[test]
fn a_child_hears_their_own_page_by_one_switch_and_no_mistake() {
    let mut journey = with_history();
    journey.set("Otter", "access.method", "scan");
    journey.choose("Otter");
    journey.choose("My progress");
    journey.heard();
    journey.choose("Say again");
    let cheer = "Well done, Otter! You have had a go at 3 words. You know 1 word by heart. \
                 You practised on 2 days this week. Some words you know: rabbit.";
    assert!(journey.heard().contains(&cheer.to_owned()));
    assert!(!journey.shows("frend") && !journey.shows("%"));
}

#[test]
fn a_late_press_on_the_real_spelling_screen_is_flagged_and_a_wrong_letter_is_not() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "access.method", "scan");
    // A journey presses soon after a key lights up, which for d is just too late for c.
    ["Otter", "Spelling", "d", "k", "c", "a", "t"].into_iter().for_each(|name| journey.choose(name));
    let attempt = &json(&journey.command(&["report", "Otter", "--json"]))["students"][0]["attempts"][0];
    assert_eq!(attempt["refused"], serde_json::json!(["d", "k"]));
    let [slip] = &attempt["slips"].as_array().unwrap()[..] else { panic!("{attempt}") };
    assert_eq!([&slip["picked"], &slip["wanted"], &slip["kind"]], ["d", "c", "late"]);
    assert!(attempt["own_seconds"].as_f64().unwrap() < attempt["seconds"].as_f64().unwrap() / 2.0);
}
