//! A child hears the word that is meant, in their own accent, and is not marked down for what they could not hear.

use std::fs;

use lessons::{Variety, Word};
use records::kinds;
use ui::audio::{Part, Script};
use wordwren_tests::command::{Commands, voice};
use wordwren_tests::taught::Reply;

use super::natural::{dictating, prompt};
use super::*;

fn clips(journey: &Journey) -> Vec<Script> {
    let parts = journey.said.iter().flat_map(|said| &said.parts);
    parts
        .flat_map(|part| if let Part::Natural { clips, .. } = part { clips.clone() } else { Vec::new() })
        .collect()
}

#[test]
fn the_voice_has_the_accent_of_the_class() {
    let mut journey = dictating(&[], &[Word::new("bath")]);
    assert_eq!(journey.said.last().unwrap().voice.accent, Variety::British);
    journey.save(vec![kinds::variety::at().put(&Variety::American)]);
    journey.click("Say again");
    assert_eq!(journey.said.last().unwrap().voice.accent, Variety::American);

    let commands = Commands::default();
    let said = |accent: &[&str]| {
        commands.run(&[&["say", "bath", "--output", "out"], accent].concat());
        fs::read(commands.file("out/bath.wav")).unwrap()
    };
    let usual = said(&[]);
    assert!(
        usual == said(&["--voice", voice().to_str().unwrap()]) && usual != said(&["--accent", "american"])
    );
}

#[test]
fn say_refuses_a_voice_over_the_limit() {
    let commands = Commands::default();
    fs::File::create(commands.file("big.onnx")).unwrap().set_len(201 << 20).unwrap();
    assert!(commands.refusal(&["say", "cat", "--output", "out", "--voice", "big.onnx"]).contains("200 MB"));
}

#[test]
fn every_word_and_line_of_a_sitting_is_asked_for_at_home_and_tomorrows_after_it() {
    let mut journey = Journey::on_path(Some("ai-ay"), &[]);
    for _ in 0..2 {
        let ready = journey.rehearsed.clone();
        journey.said.clear();
        journey.click("Spelling");
        while journey.taught().is_some() {
            // Which questions come from other units depends on the answers.
            let is_scouting = journey.taught().is_some_and(|it| it.crib().1 != it.unit());
            let late = Vec::from_iter(clips(&journey).into_iter().filter(|clip| !ready.contains(clip)));
            assert!(late.is_empty() || is_scouting, "{late:?}");
            let is_the_systems = |part: &Part| matches!(part, Part::Text(_));
            assert!(!journey.said.last().unwrap().parts.iter().any(is_the_systems));
            journey.said.clear();
            journey.reply(Reply::Right);
            journey.said = Vec::from_iter(journey.said.pop());
        }
        let made = journey.rehearsed.clone();
        journey.restart_after(std::time::Duration::from_secs(24 * 3600), |_| ());
        journey.click("Otter");
        let is_a_word = |clip: &&Script| matches!(clip, Script::Word(_));
        assert!(journey.rehearsed.iter().filter(is_a_word).take(15).all(|word| made.contains(word)));
    }
}

#[test]
fn a_word_is_sounded_out_by_its_sounds_alone_whatever_the_voice_or_else_by_its_letters() {
    let mut journey = at_home(&[("speech.words", "system")]);
    journey.assign_words("Otter", "Own", &["shop"]);
    journey.click_through(&["Spelling", "Sound out"]);
    assert_eq!(prompt(&journey), "/sh/|/o/|/p/|(shop)");
    assert_eq!(journey.said.last().unwrap().text(), "s, h. o. p. shop");
}

#[test]
fn a_teacher_chooses_between_two_readings_by_ear() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words"]);
    journey.paste("word,sentence\nlead,The old pipe is made of lead.\nUS,\nrocket,");
    journey.click("Save list");
    journey.expect("“lead” and 1 more can be said in two ways.");
    journey.click_through(&["Choose by ear", "lead, said as “leed”", "lead, said as “led”"]);
    assert_eq!(journey.said.last().unwrap().text(), "led The old pipe is made of led. led");

    journey.restart();
    journey.click_through(&["Teacher", "Choose by ear", "US, said as “u s”", "Back"]);
    assert!(!journey.offers("Choose by ear"));
    let list = journey.records().lists().iter().find(|list| list.words[0].text == "lead").unwrap();
    assert_eq!(Vec::from_iter(list.words.iter().map(|word| &word.say_as)), ["led", "u s", ""]);
}

#[test]
fn initials_are_said_as_letters_and_borrow_no_sentence() {
    let journey = dictating(&[("speech.words", "system")], &[Word::new("US")]);
    assert_eq!(prompt(&journey), "(u s)");
}

#[test]
fn a_homophone_in_a_test_has_a_sentence_or_either_spelling_is_right_and_the_teacher_is_told() {
    let mut journey = Journey::with_class();
    journey.assign_words("Otter", "Three", &["weigh", "vein", "baud"]);
    journey.set("Otter", "spelling.test", "on");
    journey.click_through(&["Otter", "Spelling", "Yes, it’s me"]);
    for (written, has_sentence) in [("way", true), ("vain", true), ("board", false)] {
        assert_eq!(prompt(&journey).contains(' '), has_sentence, "{}", prompt(&journey));
        journey.type_text(&format!("{written}\n"));
    }
    journey.restart();
    journey.click_through(&["Teacher", "Reports", "Markbook"]);
    journey.expect("1/3 e");
    journey.expect("1 of 3, “board” allowed for “baud”, which had no sentence");
}
