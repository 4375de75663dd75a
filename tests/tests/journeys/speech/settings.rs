use std::time::Duration;

use devices::KeyName;
use lessons::{ListId, Word, WordList};
use records::Change;
use ui::audio::{Part, Priority};
use wordwren_tests::journey::Journey;

use super::{at_home, has, spelling};

#[test]
fn each_kind_of_speech_can_be_turned_off_alone() {
    let kinds = [
        ("speech.prompts", Priority::Prompt, "cat"),
        ("speech.echo", Priority::Echo, "a"),
        ("speech.finished-word", Priority::Feedback, "cat"),
    ];
    for (key, ..) in kinds {
        let mut journey = spelling(&[(key, "off")]);
        journey.type_text("cat");
        for (kind, priority, words) in kinds {
            let is_said = journey.said.iter().any(|said| said.priority == priority && said.text() == words);
            assert_eq!(is_said, kind != key, "{kind}, with {key} off");
        }
    }
}

#[test]
fn praise_and_chimes_can_be_turned_off() {
    for (value, wanted) in [("on", true), ("off", false)] {
        let mut journey = spelling(&[("speech.praise", value), ("speech.chimes", value)]);
        journey.type_text("cat");
        assert_eq!(journey.heard().iter().any(|said| said.ends_with('!')), wanted);
        assert_eq!(!journey.chimes.is_empty(), wanted);
    }
}

#[test]
fn say_again_is_heard_even_with_prompts_off() {
    let mut journey = spelling(&[("speech.prompts", "off")]);
    journey.heard();
    journey.click("Say again");
    assert!(journey.heard().concat().starts_with("cat"));

    journey.click("Help");
    journey.heard();
    journey.click("Say again");
    assert!(journey.heard().concat().contains("Pick the letters"));
}

#[test]
fn letters_are_echoed_and_read_back_with_a_word_at_the_childs_speed() {
    let mut journey =
        spelling(&[("speech.letters", "with-word"), ("speech.rate", "70"), ("speech.volume", "50")]);
    journey.type_text("ca");
    journey.click("Read back");
    assert!(journey.said.iter().all(|said| (said.voice.rate, said.voice.volume) == (0.7, 0.5)));
    assert!(
        journey
            .heard()
            .ends_with(&["c for cat", "a, for apple", "c for cat, a, for apple"].map(String::from))
    );
}

#[test]
fn a_pronunciation_or_recording_stands_in_for_the_word() {
    let mut journey = Journey::with_class();
    let bytes: std::sync::Arc<[u8]> = [1, 2, 3].into();
    journey.save(vec![Change::AddMedia(bytes.clone())]);
    let words = vec![
        Word { say_as: "red".into(), ..Word::new("read") },
        Word { sound: Some(records::media_id(&bytes)), ..Word::new("wind") },
    ];
    journey.assign_list("Otter", WordList { id: ListId("twins".into()), name: "Twins".into(), words });
    journey.restart();
    journey.click_through(&["Otter", "Spelling"]);
    assert!(has(&journey.heard(), "red") && !journey.seen().iter().any(|seen| seen.name == "red"));
    journey.type_text("read");
    journey.wait(Duration::from_secs(3));
    let recording = [Part::Recording { bytes, fallback: "winned".into() }];
    assert!(journey.said.iter().any(|said| said.parts == recording));
}

#[test]
fn menu_items_are_named_by_keyboard_and_by_a_resting_pointer() {
    for (menus, wanted) in [("on", vec!["Spelling", "Back"]), ("off", vec![])] {
        let mut journey = at_home(&[("speech.menus", menus)]);
        journey.key(KeyName::Tab);
        for (name, rest) in [("Help", 100), ("Back", 3000)] {
            let place = journey.target(name).bounds.centre();
            journey.move_mouse(place);
            journey.wait(Duration::from_millis(rest));
        }
        assert_eq!(journey.heard(), wanted);
    }
}

#[test]
fn a_teacher_tries_voices_and_only_that_child_gets_them() {
    let mut journey = Journey::with_class();
    journey.open_voices();
    journey.fill("Find a voice", "scot annie");
    assert!(!journey.offers("English (America)"));
    journey.click("English (Scotland), Annie");
    let voice_heard = |journey: &Journey| journey.said.last().unwrap().voice.id.clone();
    assert_eq!(voice_heard(&journey).unwrap(), "English (Scotland)+Annie");
    journey.fill("Find a voice", "");
    journey.click_through(&["Cue voice", "English (America)"]);

    journey.restart();
    journey.click("Otter");
    assert_eq!(voice_heard(&journey).unwrap(), "English (Scotland)+Annie");
    journey.key(KeyName::Tab);
    assert_eq!(voice_heard(&journey).unwrap(), "English (America)");
    journey.click_through(&["Back", "Heron"]);
    assert_eq!(voice_heard(&journey), None);
    assert!(journey.student("Otter").settings.is_empty(), "a voice belongs to this computer");
}
