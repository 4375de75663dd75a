//! The natural voice and the microphone, through the real model and a real PulseAudio.

use std::fs;
use std::path::PathBuf;

use wordwren_tests::window::Window;

use super::{with_otter, words_spelt};

fn with_sound(settings: &[&str]) -> (Window, PathBuf) {
    let mut window = with_otter(settings);
    window.plug_in_sound();
    let model = window.install_natural_voice();
    window.command(&["say", "cab", "bad", "bead", "--output", "said"]);
    (window, model)
}

fn clip(window: &Window, word: &str) -> PathBuf {
    window.home().join(format!("said/{word}.wav"))
}

/// On a busy computer the first saying may be late, and go to the system's voice.
fn ask_until_heard(window: &Window, word: &str) {
    window.wait_until(&format!("{word} to reach the loudspeaker"), || {
        window.key("alt+r");
        std::thread::sleep(std::time::Duration::from_secs(2));
        window.has_played(&clip(window, word)).then_some(())
    });
}

fn dictate(window: &mut Window) {
    window.launch(&["--student", "Otter"]);
    window.press("Spelling");
    window.wait_for("Say again");
}

#[test]
fn a_dictated_word_is_heard_in_the_natural_voice_though_its_worker_is_killed() {
    let (mut window, _) = with_sound(&["spelling.mode=dictation"]);
    dictate(&mut window);
    ask_until_heard(&window, "cab");
    assert!(!window.has_played(&clip(&window, "bead")));

    fs::remove_dir_all(window.data_dir().join("cache")).unwrap();
    window.type_text("cab\n");
    window.wait_until("a worker to kill", || window.kill_natural_voice().then_some(()));
    ask_until_heard(&window, "bad");
    window.type_text("bad\n");
    window.wait_until("the worker to go", || window.natural_voice_workers().is_empty().then_some(()));
    assert_eq!(words_spelt(&mut window), ["cab", "bad"]);

    assert!(fs::read_dir(window.data_dir().join("cache")).unwrap().count() > 0);
    window.command(&["student", "erase", "Otter", "--yes"]);
    assert!(!window.data_dir().join("cache").exists());
}

#[test]
fn a_stream_that_dies_during_a_ticking_scan_is_opened_again() {
    let (mut window, _) = with_sound(&["spelling.mode=dictation", "access.method=scan", "speech.tick=on"]);
    dictate(&mut window);
    ask_until_heard(&window, "cab");
    window.wait_until("a stream to kill", || window.kill_sound_streams().then_some(()));
    window.listen_afresh();
    ask_until_heard(&window, "cab");
}

#[test]
fn dictation_goes_on_in_the_natural_voice_with_no_speech_service() {
    let (mut window, _) = with_sound(&["spelling.mode=dictation"]);
    window.set_env("SPEECHD_CMD", "/bin/false");
    dictate(&mut window);
    ask_until_heard(&window, "cab");
    window.type_text("cab\n");
    assert_eq!(words_spelt(&mut window), ["cab"]);
}

#[test]
fn with_a_truncated_model_the_system_voice_dictates_and_the_teacher_is_told() {
    let (mut window, model) = with_sound(&["spelling.mode=dictation"]);
    fs::File::options().write(true).open(model).unwrap().set_len(30 << 20).unwrap();
    dictate(&mut window);
    window.wait_to_hear("We took a cab");
    window.type_text("cab\n");
    window.wait_to_hear("bad");
    window.key("Escape");
    window.wait_for_text("Hello, Otter");
    window.key("Escape");
    window.press("Teacher");
    window.give_pin();
    window.wait_for_text("cut short or damaged");
    assert_eq!(words_spelt(&mut window), ["cab"]);
}

fn open_recorder(window: &mut Window) {
    window.launch(&[]);
    window.open_teachers_screens("Teacher");
    ["Words", "Short", "Record"].into_iter().for_each(|name| window.press(name));
    window.wait_for_text("Press Space or Record");
    window.key("space");
}

#[test]
fn a_word_is_recorded_through_a_null_sink_and_then_dictated() {
    let (mut window, model) = with_sound(&["spelling.mode=dictation"]);
    fs::remove_file(model).unwrap();
    open_recorder(&mut window);
    // A busy computer can drop part of a take. A teacher would hear that as it is played back, and take it again.
    window.wait_until("a whole take", || {
        window.wait_for_text("Speak now");
        window.stall_speech_workers();
        window.play_into_microphone(&clip(&window, "bead"));
        window.wait_for("Keep, and record the next");
        std::thread::sleep(std::time::Duration::from_secs(2));
        let is_whole = window.has_played(&clip(&window, "bead"));
        if !is_whole {
            window.key("r");
        }
        is_whole.then_some(())
    });
    window.key("space");
    window.wait_for("bad");
    window.wait_for_text("Nothing was heard");
    window.key("alt+x");
    assert!(window.wait_for_exit().success());

    // The recording of "cab" is of another word, so it cannot be taken for the voice. Play back is forgotten.
    window.listen_afresh();
    dictate(&mut window);
    ask_until_heard(&window, "bead");
}

#[test]
fn with_no_microphone_the_recorder_says_so() {
    let mut window = with_otter(&[]);
    open_recorder(&mut window);
    window.wait_for_text("No microphone could be opened");
}

#[test]
fn cues_are_heard_on_headphones_while_the_word_is_heard_aloud() {
    let (mut window, _) = with_sound(&["spelling.mode=dictation", "access.method=scan", "speech.by-ear=on"]);
    window.command(&["say", "f", "l", "--output", "said"]);
    window.listen_to("headphones");
    window.launch(&[]);
    window.open_teachers_screens("Teacher");
    window.open_children();
    for name in ["Otter", "More settings", "Speech", "Choose and try voices", "Cue voice", "headphones"] {
        window.press(name);
    }
    window.wait_until("the sample", || window.has_played_on("headphones", &clip(&window, "l")).then_some(()));
    dictate(&mut window);
    ask_until_heard(&window, "cab");
    let first_row = clip(&window, "f");
    window.wait_until("a cue", || window.has_played_on("headphones", &first_row).then_some(()));
    assert!(!window.has_played(&first_row) && !window.has_played_on("headphones", &clip(&window, "cab")));
}
