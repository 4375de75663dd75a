//! Each way in which `tts` is known to fail.

use wordwren_tests::window::Window;

use super::{with_otter, words_spelt};

/// Otter has heard "cab" and typed its first letter.
fn mid_word() -> Window {
    let mut window = with_otter(&[]);
    window.launch(&["--student", "Otter"]);
    window.press("Spelling");
    window.wait_to_hear("cab");
    window.forget_spoken();
    window.type_text("c");
    window.wait_to_hear("c");
    window
}

fn assert_teacher_is_told(window: &Window, words: &str) {
    window.key("Escape");
    window.wait_for_text("Hello, Otter");
    window.key("Escape");
    window.press("Teacher");
    window.give_pin();
    window.wait_for_text(words);
}

fn the_lesson_and_its_speech_go_on_after(mishap: impl FnOnce(&Window)) {
    let mut window = mid_word();
    mishap(&window);
    window.type_text("ab");
    window.wait_for("bad");
    window.wait_to_hear("bad");
    assert_teacher_is_told(&window, "was started again");
    assert_eq!(words_spelt(&mut window), ["cab"]);
    assert_eq!(window.printed(), "");
}

#[test]
fn a_killed_speech_service_is_started_again() {
    the_lesson_and_its_speech_go_on_after(|window| assert!(window.signal_speech_service("KILL")));
}

#[test]
fn a_frozen_speech_service_is_stepped_round() {
    the_lesson_and_its_speech_go_on_after(|window| assert!(window.signal_speech_service("STOP")));
}

#[test]
fn a_speech_process_that_dies_is_replaced() {
    the_lesson_and_its_speech_go_on_after(|window| {
        assert!(!window.speech_workers().is_empty());
        window.kill_speech_workers();
    });
}

#[test]
fn speech_that_never_ends_is_given_up_explained_and_later_tried_again() {
    let mut window = mid_word();
    window.set_speech_never_ends(true);
    window.type_text("a");
    window.wait_for_text("There is no speech");
    window.type_text("b");
    assert_teacher_is_told(&window, "loudspeakers or headphones");

    window.set_speech_never_ends(false);
    window.press("Back");
    window.wait_until("speech to come back", || {
        window.key("shift");
        window.spoken().into_iter().find(|said| said.text == "I can talk again.")
    });
    assert_eq!(words_spelt(&mut window), ["cab"]);
}

#[test]
fn with_no_speech_service_the_lesson_goes_on() {
    let mut window = with_otter(&[]);
    window.set_env("SPEECHD_CMD", "/bin/false");
    window.launch(&["--student", "Otter"]);
    window.wait_for_text("There is no speech");
    window.press("Spelling");
    window.wait_for("cab");
    window.type_text("cab");
    assert_teacher_is_told(&window, "install speech-dispatcher");
    assert_eq!(words_spelt(&mut window), ["cab"]);
}

#[test]
fn a_stuck_speech_process_does_not_outlive_a_crash() {
    let mut window = mid_word();
    assert!(window.signal_speech_service("STOP"));
    window.type_text("a");
    assert!(!window.speech_workers().is_empty());
    window.kill();
    window.wait_until("the workers to end", || window.speech_workers().is_empty().then_some(()));
}

#[test]
fn no_sound_starts_no_speech_process_until_sound_is_turned_on() {
    let mut window = with_otter(&[]);
    window.launch(&["--student", "Otter", "--no-sound"]);
    window.press("Spelling");
    window.wait_for("cab");
    window.type_text("cab");
    window.wait_for("bad");
    assert!(window.speech_workers().is_empty() && window.spoken().is_empty());
    window.key("alt+s");
    window.wait_to_hear("Sound is on.");
}

#[test]
fn a_computer_whose_usual_voice_is_foreign_speaks_with_an_english_one() {
    let mut window = with_otter(&[]);
    window.make_speech_german();
    assert!(
        window.program("spd-say").args(["--wait", "--language", "de", "Hallo"]).status().unwrap().success()
    );
    assert_eq!(window.wait_to_hear("Hallo").voice, "Amsel");
    window.launch(&["--student", "Otter"]);
    assert_ne!(window.wait_to_hear("Hello, Otter").voice, "Amsel");
}
