use devices::{DeviceKind, Key, KeyName, ScanPattern};
use lessons::writing::{Board, Layout};
use wordwren_tests::scan_cost::{curriculum_words, per_letter};

use super::*;

const SCAN: (&str, &str) = ("method", "scan");

#[test]
fn one_journey_records_the_same_words_under_every_access_method() {
    let mut ways = vec![vec![("method", "direct")], vec![("method", "dwell")], vec![("method", "step")]];
    for mode in ["auto", "two-switch", "step-dwell", "inverse"] {
        ways.extend(
            ScanPattern::NAMES
                .iter()
                .map(|pattern| vec![SCAN, ("scan.mode", mode), ("scan.pattern", pattern)]),
        );
    }
    ways.push(vec![SCAN, ("scan.start", "manual"), ("scan.select-on", "release"), ("acceptance", "0.5")]);
    for way in ways {
        let mut journey = class_with(&way);
        journey.choose("Otter");
        journey.choose("Spelling");
        for word in ["cat", "rabbit"] {
            spell(&mut journey, word);
            journey.wait(ms(2000));
        }
        assert_eq!(results(&mut journey), [("cat".into(), true), ("rabbit".into(), true)], "{way:?}");
        assert!(journey.attempts("Otter").iter().all(|attempt| attempt.access == way[0].1), "{way:?}");
        journey.choose("Back");
        assert_eq!(journey.title(), "Hello, Otter!", "{way:?}");
    }
}

#[test]
fn each_selection_records_its_time_its_steps_and_its_place_in_the_step() {
    let mut journey = class_with(&[SCAN]);
    journey.start_spelling(&[("board", "alphabetical")], "hi");
    spell(&mut journey, "hi");
    let attempt = journey.attempts("Otter").remove(0);
    let second = &attempt.picks[1];
    assert_eq!((attempt.setup.scan_mode.as_str(), attempt.setup.interval), ("auto", 1.5));
    // The letter i is third in the second row, and a journey presses 0.35 s into a step.
    assert_eq!((second.steps, second.waited), (2 + 3, 2.2 + 3.7));
    assert_eq!(
        second.presses.iter().map(|press| (press.after, press.of)).collect::<Vec<_>>(),
        [(0.35, 1.5); 2]
    );
    assert!((second.at - attempt.picks[0].at - 6.6).abs() < 0.01, "{:?}", attempt.picks);
}

#[test]
fn in_rabbit_a_bounce_after_b_is_ignored_and_the_second_b_is_kept() {
    let switch_bounce: fn(&mut Journey) = |journey| journey.tap(Key::named(KeyName::Space));
    let click_bounce: fn(&mut Journey) = |journey| journey.click_at(journey.target("b").bounds.centre());
    let pad_bounce: fn(&mut Journey) = |journey| {
        let pad = DeviceId::fresh(DeviceKind::Gamepad);
        for down in [true, false] {
            journey.send(pad, Event::Button { id: "south".into(), down });
        }
    };
    for (method, bounce) in [("scan", switch_bounce), ("step", pad_bounce), ("direct", click_bounce)] {
        let mut journey = class_with(&[("method", method), ("scan.pattern", "linear")]);
        // Dictation takes any letter, so a bounce would show.
        journey.start_spelling(&[("mode", "dictation")], "rabbit");
        spell(&mut journey, "rab");
        journey.wait(ms(80));
        bounce(&mut journey);
        spell(&mut journey, "bit");
        journey.choose("Done");
        assert_eq!(results(&mut journey), [("rabbit".into(), true)], "{method}");
    }
}

#[test]
fn a_double_hit_on_done_acts_once() {
    let play = |hits_twice: bool, ignore_repeat| {
        let mut journey = class_with(&[SCAN, ("scan.pattern", "linear"), ("ignore-repeat", ignore_repeat)]);
        journey.start_spelling(&[("mode", "dictation")], "cat hat");
        spell(&mut journey, "ct");
        journey.choose("Done");
        journey.wait(ms(150));
        if hits_twice {
            journey.tap(Key::named(KeyName::Space));
        }
        (results(&mut journey), journey.outline(), journey.heard(), journey.chimes.clone())
    };
    assert_eq!(play(true, "0.3"), play(false, "0.3"));
    assert_ne!(play(true, "0"), play(false, "0"), "unfiltered, the second hit should act");
}

#[test]
fn five_minutes_of_hesitation_loses_no_letter() {
    let ways: [&[_]; 5] = [
        &[SCAN],
        &[SCAN, ("scan.mode", "step-dwell")],
        &[SCAN, ("scan.mode", "inverse")],
        &[("method", "dwell")],
        &[("method", "step")],
    ];
    for way in ways {
        let mut journey = class_with(way);
        journey.start_spelling(&[("mode", "dictation")], "rabbit");
        spell(&mut journey, "rab");
        journey.wait(Duration::from_secs(300));
        spell(&mut journey, "bit");
        journey.choose("Done");
        assert_eq!(results(&mut journey), [("rabbit".into(), true)], "{way:?}");
    }
}

#[test]
fn a_gamepad_deletes_repeats_the_prompt_and_goes_back() {
    let mut journey = class_with(&[("method", "step")]);
    journey.start_spelling(&[("mode", "dictation")], "cat hat");
    spell(&mut journey, "cx");
    journey.pad("west");
    journey.heard();
    journey.pad("north");
    assert!(journey.heard().concat().contains("cat"));
    spell(&mut journey, "at");
    journey.choose("Done");
    journey.pad("east");
    assert_eq!((results(&mut journey), journey.title()), (vec![("cat".into(), true)], "Hello, Otter!"));
}

#[test]
fn sign_in_takes_the_switch_of_every_child_who_scans() {
    for button in ["3", "4"] {
        let mut journey = class_with(&[SCAN, ("bind.switch-1", "box:3"), ("scan.interval", "4")]);
        journey.set("Heron", "access.method", "scan");
        journey.set("Heron", "access.bind.switch-1", "box:4");
        let (switches, lit) = (journey.plug(DeviceKind::SwitchBox, "Box"), journey.focused().unwrap());
        press(&mut journey, switches, button);
        assert_eq!(journey.title(), format!("Hello, {lit}!"));
    }
}

#[test]
fn a_switch_box_takes_sign_in_back_from_an_adult_without_clicking() {
    let mut journey = class_with(&[SCAN]);
    journey.key(KeyName::Tab);
    journey.move_mouse(journey.target("Teacher").bounds.centre());
    press(&mut journey, DeviceId::fresh(DeviceKind::SwitchBox), "1");
    assert_eq!((journey.title(), journey.focused().as_deref()), ("Who is playing?", Some("Otter")));
}

#[test]
fn a_child_with_a_gamepad_or_an_eye_tracker_signs_in_beside_one_who_scans() {
    let mut journey = class_with(&[("method", "step")]);
    journey.set("Heron", "access.method", "scan");
    ["right", "right", "south"].into_iter().for_each(|button| journey.pad(button));
    assert_eq!(journey.title(), "Hello, Otter!");

    journey.set("Otter", "access.method", "dwell");
    journey.restart();
    let (tracker, at) = (journey.plug(DeviceKind::Plugin, "Gaze"), journey.target("Otter").bounds.centre());
    journey.send(tracker, Event::Pointer { x: at.x / 1280.0, y: at.y / 800.0, down: false });
    journey.wait(ms(1300));
    assert_eq!(journey.title(), "Hello, Otter!");
}

#[test]
#[ignore = "reads ../shared"]
fn the_frequency_board_costs_at_most_4_point_6_steps_a_letter() {
    let words = curriculum_words().unwrap();
    let (steps, _) = per_letter(&Board::for_scanning(Layout::Frequency), ScanPattern::RowColumn, &words);
    assert!(steps <= 4.6, "{steps}");

    // The same holds on the real screen, among its control keys.
    let mut journey = class_with(&[SCAN]);
    journey.start_spelling(&[("mode", "dictation"), ("board", "frequency")], "cat");
    let cost = |letter: char| {
        let key = devices::TargetId(journey.target(&letter.to_string()).id);
        (letter, journey.controller().targets().scan_steps(key, ScanPattern::RowColumn).unwrap())
    };
    let costs: std::collections::HashMap<char, usize> = ('a'..='z').map(cost).collect();
    let on_screen: Vec<usize> =
        words.concat().chars().filter_map(|letter| costs.get(&letter).copied()).collect();
    assert_eq!(on_screen.iter().sum::<usize>() as f64 / on_screen.len() as f64, steps);
}
