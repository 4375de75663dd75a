//! A child who plays by ear presses one switch at random moments.

use std::collections::BTreeSet;

use devices::{Key, KeyName};
use lessons::Chance;
use rand::{RngExt, SeedableRng};

use super::*;

const PRESSES_IN_A_WALK: usize = 14;
const WALKS: usize = 11;
/// Longer than any answer stays on the stage, and than any step of the scan.
const LONGEST_SILENCE: f32 = 4.0;

/// The names that lead out of wherever the child is, the most direct first.
const WAYS_OUT: [&str; 4] = ["Not me", "Leave", "Back", "Undo"];

/// Lets time pass, and fails if it does so in silence while the scan is not waiting for a press.
fn listen(journey: &mut Journey, for_seconds: f32) {
    let mut quiet = 0.0;
    for _ in 0..(for_seconds * 2.0) as usize {
        let lit = journey.controller().highlight();
        journey.said.clear();
        journey.wait(seconds(0.5));
        let is_still = lit.is_some() && journey.controller().highlight() == lit;
        let is_told = !journey.said.is_empty() || journey.controller().is_waiting() || is_still;
        quiet = if is_told { 0.0 } else { quiet + 0.5 };
        assert!(quiet < LONGEST_SILENCE, "nothing is said on\n{}", journey.outline());
    }
}

fn press(journey: &mut Journey) {
    journey.said.clear();
    journey.wait(seconds(0.35));
    journey.tap(Key::named(KeyName::Space));
    journey.wait(seconds(1.5));
    assert!(!journey.has_quit && journey.is_for_child());
    assert!(!journey.said.is_empty(), "a press is met with silence on\n{}", journey.outline());
}

fn go_home(journey: &mut Journey) {
    for _ in 0..12 {
        if journey.title() == "Hello, Otter!" {
            return;
        }
        let is_scanned = |name: &&str| {
            let sequence = journey.controller().targets().sequence();
            journey.targets().iter().any(|it| it.name == *name && sequence.iter().any(|id| id.0 == it.id))
        };
        let own = (journey.title() == "Who is playing?").then_some("Otter");
        match own.or(WAYS_OUT.into_iter().find(is_scanned)) {
            _ if journey.controller().settings().method != devices::Method::Scan => press(journey),
            Some(way) => journey.choose(way),
            None => journey.wait(seconds(2.0)),
        }
    }
    panic!("one switch finds no way home from\n{}", journey.outline());
}

#[test]
fn random_presses_by_ear_find_no_state_without_speech_and_none_without_a_way_home() {
    let starts: [&[&str]; WALKS] = [
        &["Spelling"],
        &["Spelling", "Help"],
        &["Alphabet", "ABC"],
        &["Word grid", "Play"],
        &["Quotations", "Play"],
        &["Quotations", "Add a player", "Heron", "Add a player"],
        &["Word grid"],
        &["Say it"],
        &["Back"],
        &["My look"],
        &[],
    ];
    let mut visited = BTreeSet::new();
    for (seed, mode) in ["copy", "teach", "cover", "dictation"].into_iter().enumerate() {
        let mut chance = Chance::seed_from_u64(seed as u64);
        for start in starts {
            let mut journey = class(&[BY_EAR, &[("spelling.mode", mode)]].concat(), &[]);
            journey.choose("Otter");
            for name in start {
                // A child who is taught is offered a short game first.
                let classic = ["A to Z race", "Big word grid", "Quotation quiz"]
                    .into_iter()
                    .find(|it| journey.offers(it));
                classic.into_iter().chain([*name]).for_each(|name| journey.choose(name));
            }
            for _ in 0..PRESSES_IN_A_WALK {
                listen(&mut journey, chance.random_range(0.0..11.0));
                press(&mut journey);
                visited.insert(journey.screen());
            }
            // The smart look words its greeting otherwise.
            journey.set("Otter", "display.look", "garden");
            go_home(&mut journey);
        }
    }
    assert!(visited.len() >= 16, "{visited:#?}");
}

#[test]
fn help_offers_no_way_to_silence_and_sign_in_none_to_quit() {
    let mut journey = class(BY_EAR, &[]);
    let quit = devices::TargetId(journey.target("Quit").id);
    assert!(!journey.controller().targets().sequence().contains(&quit));
    journey.click_through(&["Otter", "Help"]);
    assert!(!journey.offers("Sound off"));

    journey.alt('s');
    journey.wait(seconds(300.0));
    journey.heard();
    journey.switch();
    journey.wait(seconds(0.1));
    assert!(!journey.heard().is_empty(), "however late the press, it brings the sound back");
}

#[test]
fn a_guests_turn_is_spoken_and_a_press_brings_the_scan_back() {
    let mut journey = class(BY_EAR, &[]);
    journey.give_quiz_pack(&["who,choice,One?,A,,B|C,", "who,choice,Two?,A,,B|C,"]);
    journey.click_through(&[
        "Otter",
        "Quotations",
        "Add a player",
        "Heron",
        "Play",
        "Who",
        "A",
        "Done",
        "Next",
    ]);
    journey.expect("Heron");
    press(&mut journey);
    go_home(&mut journey);
}

#[test]
fn by_ear_a_word_to_copy_is_spelt_out_and_nothing_comes_before_it() {
    let mut journey = class(BY_EAR, &[]);
    journey.assign_words("Otter", "Legs", &["knee"]);
    journey.click("Otter");
    journey.heard();
    journey.click("Spelling");
    assert_eq!(journey.heard()[..2], ["Copy the word.", "knee k, n, e, e knee"]);
    for door in ["My garden", "My progress"] {
        journey.click("Back");
        journey.heard();
        journey.click(door);
        assert_ne!(journey.heard()[0], "Back");
    }
}

#[test]
fn by_ear_a_misspelling_is_spelt_out_before_it_is_mended() {
    let mut journey = Journey::on_path(Some("ai-ay"), &[]);
    journey.click("Spelling");
    journey.go_on_to(Some(lessons::task::Task::SPELL));
    BY_EAR.iter().for_each(|(key, value)| journey.set("Otter", key, value));
    let word = journey.word_asked();
    let wrong = if word.contains("ai") { word.replace("ai", "ay") } else { word.replace("ay", "ai") };
    wrong.chars().for_each(|letter| journey.click(&letter.to_string()));
    journey.heard();
    journey.click("Done");
    let letters = Vec::from_iter(wrong.chars().map(String::from)).join(", ");
    let heard = journey.heard().concat();
    assert!(heard.contains(&format!("You wrote {letters}.")), "{heard}");
}

#[test]
fn by_ear_alphabet_asks_for_each_letter_and_refuses_a_wrong_one_in_words() {
    let mut journey = class(BY_EAR, &[]);
    journey.click_through(&["Otter", "Alphabet", "ABC"]);
    for (key, heard) in [("A", ["a", "Find b"]), ("C", ["Not c.", "Find b"])] {
        journey.heard();
        journey.click(key);
        assert_eq!(journey.heard()[..2], heard);
    }
}
