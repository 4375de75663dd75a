//! Alphabet.

use std::time::Duration;

use devices::Key;
use lessons::activities::alphabet::{LETTERS, Layout};
use wordwren_tests::journey::Journey;

const SECOND: Duration = Duration::from_secs(1);

fn at_menu(settings: &[(&str, &str)]) -> Journey {
    let mut journey = Journey::with_class();
    settings.iter().for_each(|(key, value)| journey.set("Otter", key, value));
    journey.click_through(&["Otter", "Alphabet"]);
    journey
}

#[test]
fn a_run_is_timed_from_a_without_rests_and_its_best_heads_the_menu() {
    let mut journey = at_menu(&[]);
    journey.click("Dvorak, left hand");
    journey.wait(20 * SECOND);
    journey.press_places(Layout::DvorakLeft, "abx", SECOND);
    journey.expect("Find C");
    journey.tap(Key { repeat: true, ..Key::typed('m') });
    journey.click("Rest");
    journey.press_places(Layout::DvorakLeft, "d", 600 * SECOND);
    journey.click("Carry on");
    journey.press_places(Layout::DvorakLeft, &LETTERS[2..], SECOND);
    journey.expect("Letters to practise: C");
    journey.expect("D: 1.0 s");

    let attempts = journey.attempts("Otter");
    let [attempt] = attempts.as_slice() else { panic!("{attempts:?}") };
    let detail = attempt.alphabet().unwrap();
    assert_eq!((detail.wrong_keys, detail.finished(), attempt.seconds.floor()), (1, true, 26.0));
    journey.restart();
    journey.click_through(&["Otter", "Alphabet"]);
    let tree = journey.tree();
    assert!(
        tree.nodes.iter().any(|(_, node)| node.label() == Some("Dvorak, left hand")
            && node.description() == Some("Best: 26.3 s"))
    );
}

#[test]
fn every_access_method_plays_on_the_drawn_keyboard() {
    for method in ["direct", "dwell", "step", "scan"] {
        let mut journey = at_menu(&[("access.method", method), ("alphabet.keyboard", "compact")]);
        if method == "direct" {
            journey.choose("More keyboards");
        }
        journey.choose("AZERTY");
        LETTERS.chars().for_each(|letter| journey.choose(&letter.to_uppercase().to_string()));
        journey.choose("Done");
        let attempt = journey.attempts("Otter").remove(0);
        assert_eq!((attempt.correct, attempt.access.as_str()), (true, method));
    }
}

#[test]
fn blind_keys_are_blank_to_the_eye_and_to_a_screen_reader() {
    let outline = |challenge| {
        let mut journey = at_menu(&[]);
        journey.click(challenge);
        let order = format!("{:?}", journey.controller().targets().order());
        (journey.outline().replace(challenge, ""), order, journey)
    };
    let ((two_hands, order, mut journey), (left_hand, left_order, _)) =
        (outline("Dvorak, two hands, from memory"), outline("Dvorak, left hand, from memory"));
    assert_eq!((two_hands, order), (left_hand, left_order));
    journey.click("Row 3, key 1");
    journey.expect("Find B");
}

#[test]
fn six_times_under_the_target_play_the_grand_ending() {
    // Each run is 25 pauses long, so 0.4 s a letter makes exactly a minute.
    for (pace, target, earned) in [(399, "60", true), (400, "60", false), (400, "90", true)] {
        let mut journey = at_menu(&[("alphabet.target", target)]);
        journey.play_six_alphabets(Duration::from_millis(pace));
        assert_eq!(journey.shows("Otter, you are the Alphabet champion!"), earned, "{pace} {target}");
        if earned {
            journey.click("Back");
        }
        journey.click("Done");
        assert_eq!(journey.offers("Grand ending"), earned);
    }
}

#[test]
fn leaving_part_way_records_the_letters_reached_and_sets_no_best() {
    let mut journey = at_menu(&[]);
    journey.click("Dvorak, two hands");
    journey.press_places(Layout::Dvorak, "abcd", SECOND);
    journey.click("Back");
    assert_eq!(journey.attempts("Otter")[0].entered, "abcd");
    assert!(
        journey
            .tree()
            .nodes
            .iter()
            .all(|(_, node)| !node.description().is_some_and(|words| words.contains("Best")))
    );
}

#[test]
fn the_scan_starts_again_from_the_first_row_of_letters_after_each_key() {
    let mut journey = at_menu(&[("access.method", "scan")]);
    journey.choose("Dvorak keyboards");
    journey.choose("Dvorak, two hands");
    let first = journey.focused();
    journey.choose("A");
    assert_eq!((journey.focused(), first.as_deref()), (first.clone(), Some("p, y, f, g, c, r, l")));
}

#[test]
fn a_run_is_recorded_once_however_often_help_covers_it() {
    let mut journey = at_menu(&[]);
    journey.click("Dvorak, left hand");
    journey.press_places(Layout::DvorakLeft, "ab", SECOND);
    journey.click_through(&["Help", "Back"]);
    journey.press_places(Layout::DvorakLeft, "c", SECOND);
    journey.click("Help");
    journey.alt('x');
    let entered: Vec<String> = journey.attempts("Otter").into_iter().map(|attempt| attempt.entered).collect();
    assert_eq!(entered.concat().to_lowercase(), "abc");
}
