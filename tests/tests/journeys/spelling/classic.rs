use std::time::{Duration, Instant};

use devices::{Key, KeyName};

use super::*;

#[test]
fn pointer_keyboard_and_one_switch_each_spell_a_word() {
    let mut journey = spelling(&[], "cat hat bat rat");
    choose_each(&mut journey, "czat");
    journey.type_text("hat");
    journey.expect("Finished: cat, hat");
    journey.set("Otter", "access.method", "scan");
    for (pattern, word) in [("row-column", "bat"), ("linear", "rat")] {
        journey.set("Otter", "access.scan.pattern", pattern);
        choose_each(&mut journey, word);
    }
    journey.expect("You got 3 of 4 right first time");

    assert_eq!(results(&mut journey), ["cat cat false", "hat hat true", "bat bat true", "rat rat true"]);
    let attempts = journey.attempts("Otter");
    assert_eq!(
        attempts.iter().map(|attempt| attempt.access.as_str()).collect::<Vec<_>>(),
        ["direct", "direct", "scan", "scan"]
    );
    assert!(attempts[0].picks[1].refused && attempts[1].picks[0].typed);
    let steps = |word: usize| attempts[word].picks.iter().map(|pick| pick.steps).collect::<Vec<_>>();
    assert_eq!((steps(2), steps(3)), (vec![3, 2, 5], vec![18, 1, 20]));
}

#[test]
fn no_control_delays_a_letter_of_the_frequency_board() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "access.method", "scan");
    journey.start_spelling(&[("mode", "dictation"), ("board", "frequency"), ("capitals", "on")], "tea");
    choose_each(&mut journey, "tea");
    journey.choose("Done");
    let steps: Vec<u32> = journey.attempts("Otter")[0].picks.iter().map(|pick| pick.steps).collect();
    assert_eq!(steps, [3, 2, 3, 7]);
}

#[test]
fn a_held_key_enters_one_letter() {
    let mut journey = spelling(&[], "cat");
    journey.type_text("c");
    journey.tap(Key { repeat: true, ..Key::typed('c') });
    journey.type_text("at");
    assert_eq!(results(&mut journey), ["cat cat true"]);
}

#[test]
fn the_classic_options_combine() {
    let options = [
        ("scrambled", "on"),
        ("prompt", "2"),
        ("case", "upper"),
        ("timer", "on"),
        ("loop", "on"),
        ("words", "1"),
    ];
    let mut journey = spelling(&options, "on at");
    journey.expect("Mixed-up letters: n, o");
    journey.type_text("o");
    assert!(!journey.offers("O"));

    journey.wait(Duration::from_secs(62));
    assert!(!journey.shows("Mixed-up"));
    choose_each(&mut journey, "ON");
    journey.expect("Time: 1 minute 3 seconds");
    journey.expect("Mixed-up letters: n, o");
    assert_eq!(results(&mut journey), ["on on true"]);
}

#[test]
fn the_ribbon_moves_left_as_it_fills() {
    let mut journey = spelling(&[], "cat hat bat rat mat sat pat map cap tap");
    journey.type_text("cathatbatratmatsatpatmapcap");
    let ribbon = journey.seen().into_iter().find(|seen| seen.name.starts_with("Finished:")).unwrap().name;
    assert!(ribbon.ends_with("map, cap") && !ribbon.contains("cat"), "{ribbon}");
    journey.expect("9 of 10 done");
}

#[test]
fn the_board_gains_the_keys_that_the_list_needs() {
    let mut journey = Journey::with_class();
    journey.assign_words("Otter", "Odd", &["I\u{2019}m", "é-a", "a b", "a b"]);
    journey.click_through(&["Otter", "Spelling", "i", "'", "m", "é", "-", "a", "a", "space", "b"]);
    assert_eq!(results(&mut journey), ["I'm I'm true", "é-a é-a true", "a b a b true"]);
}

#[test]
fn with_no_work_set_a_built_in_list_opens_and_another_is_chosen_by_number() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Heron", "Spelling"]);
    assert!(names(&journey, "cat"));
    journey.click("Lists");
    journey.type_text("25");
    journey.key(KeyName::Enter);
    assert!(names(&journey, "knee"));

    journey.restart();
    journey.click_through(&["Heron", "Spelling"]);
    assert!(names(&journey, "knee"));
    journey.assign_words("Heron", "New work", &["frog"]);
    journey.click_through(&["Back", "Spelling"]);
    assert!(names(&journey, "frog") && !journey.offers("Lists"));
}

#[test]
fn a_teachers_own_image_is_drawn_beside_the_word_after_a_restart() {
    let mut journey = Journey::with_class();
    // Any PNG will do, and a screenshot is one.
    journey.screenshot(&journey.file("picture.png")).unwrap();
    let bytes = std::fs::read(journey.file("picture.png")).unwrap();
    let picture = Some(lessons::Picture::Image(records::media_id(&bytes)));
    let words = vec![lessons::Word { picture, ..lessons::Word::new("class") }];
    journey.assign_list(
        "Otter",
        lessons::WordList { id: lessons::ListId("own".into()), name: "Own".into(), words },
    );
    let practice = |journey: &mut Journey| {
        journey.restart();
        journey.click_through(&["Otter", "Spelling"]);
        journey.screenshot(&journey.file("practice.png")).unwrap();
        std::fs::read(journey.file("practice.png")).unwrap()
    };
    let without = practice(&mut journey);
    assert!(practice(&mut journey) == without);
    journey.save(vec![records::Change::AddMedia(bytes.into())]);
    assert!(practice(&mut journey) != without);
}

#[test]
fn a_letter_typed_with_control_and_alt_or_with_option_is_a_letter_and_a_shortcut_is_not() {
    use devices::{Key, Modifiers};
    let mut journey = spelling(&[("mode", "dictation")], "façade");
    let with_alt = |on: char, text: &str, control| Key {
        text: text.into(),
        modifiers: Modifiers { alt: true, control, ..Modifiers::default() },
        ..Key::typed(on)
    };
    for control in [true, false] {
        journey.type_text("fa");
        journey.tap(with_alt('c', "ç", control));
        journey.tap(with_alt('c', "c", false));
        journey.tap(with_alt('r', "®", false));
        journey.expect("f, a, c cedilla");
        (0..3).for_each(|_| journey.key(devices::KeyName::Backspace));
        assert!(!journey.shows("So far: f"), "{}", journey.outline());
    }
}

#[test]
fn a_scan_step_shares_no_frame_with_confetti() {
    let mut journey = Journey::with_class();
    for (key, value) in [("method", "scan"), ("scan.interval", "0.2"), ("scan.first-delay", "0")] {
        journey.set("Otter", &format!("access.{key}"), value);
    }
    journey.start_spelling(&[], "cat dog");
    journey.type_text("cat");
    let (mut steps, mut frames) = (Vec::new(), Vec::new());
    while steps.len() < 4 {
        let due = journey.deadline().unwrap();
        if journey.controller().next_step() == Some(due) { &mut steps } else { &mut frames }.push(due);
        let time = due - journey.now();
        journey.wait(time);
    }
    let gaps =
        |step: &Instant| Vec::from_iter(frames.iter().map(|frame| *frame.max(step) - *frame.min(step)));
    assert!(frames.len() > 12, "{frames:?}");
    assert_eq!(steps[..3].iter().flat_map(gaps).min(), Some(Duration::from_millis(8)));
}
