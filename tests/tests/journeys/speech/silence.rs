use std::time::Duration;

use ui::audio::{Chime, SpeechEvent, SpeechFailure};

use super::{BY_EAR, has, spelling};

#[test]
fn alt_s_silences_speech_and_chimes_until_it_is_pressed_again() {
    let mut journey = spelling(&[]);
    journey.heard();
    journey.alt('s');
    journey.type_text("cat");
    assert!(journey.said.is_empty() && journey.chimes.is_empty());
    journey.click("Say again");
    journey.expect("Sound is off");
    journey.alt('s');
    journey.type_text("r");
    assert_eq!(journey.heard(), ["Sound is on.", "r"]);
}

#[test]
fn by_ear_the_first_press_of_the_switch_brings_sound_back() {
    let mut journey = spelling(BY_EAR);
    journey.choose("c");
    journey.alt('s');
    journey.expect("Playing by ear needs sound.");
    journey.heard();
    journey.switch();
    journey.wait(Duration::from_millis(10));
    journey.expect("So far: c");
    assert!(has(&journey.heard(), "cat c, a, t cat"));
}

#[test]
fn an_adult_can_accept_silence_and_it_is_then_not_asked_about_again() {
    let mut journey = spelling(BY_EAR);
    journey.alt('s');
    journey.click("Back");
    ["c", "a", "t"].iter().for_each(|letter| journey.choose(letter));
    assert_eq!(journey.attempts("Otter").len(), 1);
}

#[test]
fn when_speech_fails_the_child_is_told_once_and_the_teacher_is_told_why() {
    let mut journey = spelling(&[]);
    journey.speech_event(SpeechEvent::Unavailable(SpeechFailure::NoService));
    journey.expect("There is no speech");
    journey.wait(Duration::from_secs(20));
    journey.speech_event(SpeechEvent::Restarted);
    journey.speech_event(SpeechEvent::Unavailable(SpeechFailure::NoSound));
    assert!(!journey.shows("There is no speech"));
    journey.click_through(&["Back", "Back", "Teacher"]);
    journey.expect("loudspeakers or headphones");
    journey.expect("was started again");
    assert!(!journey.shows("could not be started"), "that trouble is over");
}

#[test]
fn by_ear_a_failed_voice_leaves_ticks_and_a_mended_one_repeats_the_word() {
    let mut journey = spelling(BY_EAR);
    journey.speech_is_manual = true;
    journey.speech_event(SpeechEvent::Unavailable(SpeechFailure::NotAnswering));
    journey.choose("c");
    assert!(journey.chimes.contains(&Chime::ScanTick));
    journey.heard();
    journey.speech_event(SpeechEvent::Restarted);
    assert_eq!(journey.heard()[0], "cat c, a, t cat");
}
