use std::time::Duration;

use devices::KeyName;

use super::*;

/// All that could be seen, read by a screen reader, scanned or heard as a cue, at each step of a word.
fn all_but_the_prompt(settings: &[(&str, &str)], words: &str) -> Vec<String> {
    let mut journey = Journey::with_class();
    journey.set("Otter", "access.method", "scan");
    journey.set("Otter", "speech.by-ear", "on");
    journey.start_spelling(settings, words);
    if journey.offers("Cover it") {
        journey.choose("Cover it");
    }
    journey.heard();
    let mut steps = Vec::new();
    for control in ["c", "a", "Delete", "Read back", "t"] {
        let picture = journey.file("screen.png");
        journey.screenshot(&picture).unwrap();
        steps.push(format!("{:?}", std::fs::read(picture).unwrap()));
        steps.push(format!(
            "{:?}\n{:?}\n{:?}",
            journey.seen(),
            journey.tree(),
            journey.controller().targets().order()
        ));
        journey.choose(control);
        steps.push(format!("{:?} {:?}", journey.heard(), journey.chimes));
    }
    steps
}

#[test]
fn two_different_hidden_words_give_identical_scenes_scan_orders_and_cues() {
    // One is short and has a picture. The other is long, has none, and needs an extra key.
    let (cat_first, cat_second) = ("cat shouldn't", "shouldn't cat");
    for settings in [[("mode", "dictation")], [("mode", "cover")], [("test", "on")]] {
        let (one, other) =
            (all_but_the_prompt(&settings, cat_first), all_but_the_prompt(&settings, cat_second));
        assert!(one[2].contains("a, to f"), "the cues were not heard: {}", one[2]);
        let difference = one.iter().zip(&other).position(|(one, other)| one != other);
        assert_eq!(difference, None, "{settings:?}");
    }
}

#[test]
fn a_covered_word_that_is_missed_is_shown_copied_and_asked_again() {
    let mut journey = spelling(&[("mode", "cover")], "said");
    assert!(names(&journey, "said") && !journey.offers("s"));
    journey.key(KeyName::Enter);
    assert!(!journey.shows("said"));
    journey.type_text("sez");
    journey.key(KeyName::Backspace);
    journey.type_text("d");
    let key_before = journey.target("r").bounds;
    journey.click("Done");
    journey.expect("You wrote s, e, d. The word is said: s, a, i, d.");
    assert_eq!(journey.target("r").bounds, key_before);

    journey.type_text("said\nsaid\n");
    assert_eq!(results(&mut journey), ["said sed false", "said said true", "said said true"]);
    journey.expect("You kept going");
}

#[test]
fn helps_are_given_when_asked_for_and_recorded() {
    let mut journey = spelling(&[("mode", "dictation")], "cat");
    journey.click_through(&["Picture", "Show me"]);
    assert!(names(&journey, "cat"));
    journey.click("c");
    assert!(!names(&journey, "cat"));
    journey.alt('r');
    journey.insist_on("Skip");
    assert_eq!(journey.attempts("Otter")[0].help, ["picture", "show-me", "say-again", "skip"]);
    assert!(!journey.shows("You earned"));
}

#[test]
fn a_test_tells_nothing_until_the_end() {
    let mut journey = spelling(&[("test", "on")], "said cat");
    assert!(journey.offers("Say again") && journey.offers("Skip"));
    assert!(!journey.offers("Show me") && !journey.offers("Picture"));
    journey.type_text("sed");
    journey.heard();
    journey.chimes.clear();
    journey.key(KeyName::Enter);
    assert_eq!((journey.heard().len(), journey.chimes.len(), journey.shows("said")), (1, 0, false));

    journey.type_text("cat\n");
    journey.expect("said: you wrote sed");
    journey.expect("cat: right first time");
    assert!(journey.heard().concat().contains("The word is said: s, a, i, d."));
}

#[test]
fn the_learn_plan_takes_a_word_from_copy_to_cover_to_dictation() {
    let mut journey = spelling(&[("mode", "learn")], "cat");
    for (instruction, keys) in
        [("Copy the word.", "cat"), ("Look carefully.", "\ncat\n"), ("Listen, then spell it.", "cat\n")]
    {
        journey.expect(instruction);
        journey.type_text(keys);
        journey.restart_after(Duration::from_secs(24 * 60 * 60), |_| ());
        journey.click_through(&["Otter", "Spelling"]);
    }
    assert_eq!(results(&mut journey), ["cat cat true"; 3]);
}
