use std::sync::Arc;
use std::time::Duration;

use lessons::task::Mode;
use lessons::{ListId, Word, WordList};
use records::Change;
use ui::audio::{Part, Priority, SpeechEvent, SpeechFailure};

use super::*;

fn dictating(journey: &mut Journey, word: Word) -> Vec<Part> {
    journey.assign_list(
        "Otter",
        WordList { id: ListId("heard".into()), name: "Heard".into(), words: vec![word] },
    );
    journey.set("Otter", "spelling.mode", "dictation");
    journey.click_through(&["Otter", "Spelling"]);
    journey.said.iter().rfind(|utterance| utterance.priority == Priority::Prompt).unwrap().parts.clone()
}

#[test]
fn dictation_says_the_word_as_it_is_pronounced_around_its_sentence_even_with_prompts_off() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "speech.prompts", "off");
    let word = Word { sentence: "I read it yesterday.".into(), say_as: "red".into(), ..Word::new("read") };
    let parts = dictating(&mut journey, word);
    assert_eq!(Vec::from_iter(parts.iter().map(Part::text)), ["red", "I red it yesterday.", "red"]);
    journey.type_text("red\n");
    assert_eq!(results(&mut journey), ["read red false"]);
}

#[test]
fn a_teachers_recording_is_played_in_place_of_the_voice() {
    let mut journey = Journey::with_class();
    let bytes: Arc<[u8]> = Arc::from(*b"a recording");
    journey.save(vec![Change::AddMedia(bytes.clone())]);
    journey.restart();
    let word = Word { sound: Some(records::media_id(&bytes)), ..Word::new("cat") };
    assert_eq!(dictating(&mut journey, word)[0], Part::Recording { bytes, fallback: "cat".into() });
}

#[test]
fn letters_are_echoed_and_read_back_and_the_finished_word_is_said() {
    let mut journey = spelling(&[], "cat hat");
    assert!(journey.heard().ends_with(&["Copy the word.".into(), "cat".into()]));
    journey.type_text("cxa");
    assert_eq!(journey.heard(), ["c", "Not x.", "The next letter starts the word apple.", "a"]);
    journey.click_through(&["Read back", "Show me"]);
    let heard = journey.heard();
    assert!(heard.contains(&"c, a".into()) && heard.contains(&"The next letter is t.".into()), "{heard:?}");
    journey.type_text("t");
    assert_eq!(journey.heard(), ["t", "cat", "Well done!", "hat"]);
}

#[test]
fn with_no_speech_dictation_stops_and_offers_another_mode() {
    let mut journey = spelling(&[("mode", "dictation")], "cat hat");
    journey.speech_event(SpeechEvent::Unavailable(SpeechFailure::NoService));
    assert!(!journey.offers("c") && journey.offers("Copy the words"));
    journey.click("Look and cover");
    journey.type_text("\ncat\n\nhat\n");
    let modes: Vec<Mode> =
        journey.attempts("Otter").iter().filter_map(|attempt| Some(attempt.spelling()?.mode)).collect();
    assert_eq!(modes, [Mode::Cover; 2]);
}

#[test]
fn with_the_sound_off_dictation_waits_with_its_clock_stopped() {
    let mut journey = spelling(&[("mode", "dictation")], "cat");
    journey.type_text("ca");
    journey.alt('s');
    journey.wait(Duration::from_secs(120));
    journey.heard();
    journey.click("Sound on");
    assert!(journey.heard().concat().contains("The cat is asleep"));
    journey.type_text("t\n");
    let attempt = &journey.attempts("Otter")[0];
    assert!(attempt.correct && attempt.seconds < 5.0, "{attempt:?}");
}

#[test]
fn with_no_speech_copying_goes_on() {
    let mut journey = spelling(&[], "cat");
    journey.speech_event(SpeechEvent::Unavailable(SpeechFailure::NoService));
    journey.type_text("cat");
    assert_eq!(results(&mut journey), ["cat cat true"]);
}

#[test]
fn covering_a_word_replaces_the_prompt_that_spells_it_out() {
    let mut journey = spelling(&[("mode", "cover")], "cat");
    let last_prompt = |journey: &Journey| {
        journey.said.iter().rfind(|utterance| utterance.priority == Priority::Prompt).unwrap().text()
    };
    assert!(last_prompt(&journey).contains("c, a, t"));
    journey.click("Cover it");
    assert_eq!(last_prompt(&journey), "cat");
}
