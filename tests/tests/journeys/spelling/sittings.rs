use std::time::Duration;

use devices::KeyName;

use super::*;

#[test]
fn a_sitting_that_was_left_resumes_mid_word_after_a_restart() {
    let mut journey = spelling(&[], "cat rabbit");
    journey.type_text("catrab");
    journey.alt('x');
    journey.restart();
    journey.click_through(&["Otter", "Spelling"]);
    journey.expect("So far: r, a, b");
    journey.expect("1 of 2 done");
    journey.type_text("bit");
    assert_eq!(results(&mut journey), ["cat cat true", "rabbit rabbit true"]);
    assert!(journey.attempts("Otter")[1].seconds < 5.0);
}

#[test]
fn a_crash_costs_a_child_who_scans_no_letter() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "access.method", "scan");
    journey.start_spelling(&[], "cat");
    choose_each(&mut journey, "ca");
    journey.restart();
    journey.click_through(&["Otter", "Spelling"]);
    journey.expect("So far: c, a");
}

#[test]
fn rest_and_help_stop_the_clock_and_hesitation_loses_no_letter() {
    let five_minutes = Duration::from_secs(300);
    let mut journey = spelling(&[], "cat");
    journey.type_text("c");
    journey.click("Rest");
    assert!(!journey.shows("cat"));
    journey.wait(five_minutes);
    journey.click("Carry on");
    journey.key(KeyName::Function(1));
    journey.wait(five_minutes);
    journey.key(KeyName::Escape);
    journey.type_text("a");
    journey.wait(five_minutes);
    journey.type_text("t");
    let attempt = &journey.attempts("Otter")[0];
    assert!(attempt.correct && (300.0..303.0).contains(&attempt.seconds), "{attempt:?}");
}

#[test]
fn each_sitting_takes_the_next_words_and_earns_a_thing() {
    let mut journey = spelling(&[("words", "2")], "at on up");
    journey.type_text("aton");
    journey.click("More words");
    journey.type_text("upat");

    journey.restart();
    journey.click_through(&["Otter", "My garden"]);
    assert!(journey.offers("butterfly") && journey.offers("up") && !journey.offers("rocket"));
}

#[test]
fn a_sitting_is_five_words_for_a_child_who_scans() {
    for (method, progress) in [("direct", "0 of 10 done"), ("scan", "0 of 5 done")] {
        let mut journey = Journey::with_class();
        journey.set("Heron", "access.method", method);
        journey.click_through(&["Heron", "Spelling"]);
        journey.expect(progress);
    }
}

#[test]
fn nothing_ticks_once_the_cheer_is_over() {
    let mut journey = spelling(&[], "cat hat");
    journey.type_text("cat");
    assert!(journey.deadline().is_some());
    journey.wait(Duration::from_secs(2));
    assert_eq!(journey.deadline(), None);
}

#[test]
fn a_child_who_leaves_a_loop_comes_back_to_the_next_words() {
    let mut journey = spelling(&[("words", "2"), ("loop", "on")], "at on up in");
    journey.type_text("at");
    journey.click_through(&["Back", "Spelling"]);
    journey.type_text("onat");
    journey.click_through(&["Back", "Spelling"]);
    journey.type_text("up");
    assert_eq!(results(&mut journey), ["at at true", "on on true", "at at true", "up up true"]);
}
