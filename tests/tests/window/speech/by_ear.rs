use wordwren_tests::window::{Spoken, Window};

use super::{with_otter, words_spelt};

/// Listens until the latest thing said is a cue that is wanted, and presses the switch.
fn press_on_hearing(window: &Window, what: &str, is_wanted: impl Fn(&str) -> bool) {
    let is_it = |cue: &Spoken| cue.pitch > 0.0 && is_wanted(&cue.text);
    window.wait_until(what, || window.spoken().pop().filter(is_it));
    window.forget_spoken();
    window.key("space");
}

/// Whether a cue such as "a, to i" covers this letter.
fn covers(cue: &str, letter: char) -> bool {
    let ends = cue.split_once(" to ").and_then(|(first, last)| first.chars().next().zip(last.chars().next()));
    ends.is_some_and(|(first, last)| (first..=last).contains(&letter))
}

#[test]
fn a_child_who_cannot_see_signs_in_and_spells_a_word_with_one_switch() {
    let scan = ["access.method=scan", "access.scan.pattern=row-column", "access.scan.interval=2.5"];
    let mut window = with_otter(&[&scan[..], &["speech.by-ear=on", "spelling.mode=dictation"]].concat());
    // This listener answers faster than any child, and would be taken for a bouncing switch.
    window.command(&["student", "set", "Otter", "access.ignore-repeat=0"]);
    window.launch(&[]);
    for name in ["Otter", "Spelling"] {
        press_on_hearing(&window, name, |cue| cue == name);
    }

    // The word is whatever is said last before the scan begins.
    let word = window.wait_until("a word and then a cue", || {
        let spoken = window.spoken();
        let first_row = spoken.iter().position(|said| covers(&said.text, 'a'))?;
        Some(spoken[..first_row].last()?.text.clone())
    });
    for letter in word.chars() {
        press_on_hearing(&window, "the letter's row", |cue| covers(cue, letter));
        press_on_hearing(&window, "the letter", |cue| cue == letter.to_string());
    }
    press_on_hearing(&window, "the row with Done", |cue| cue.starts_with("Done"));
    press_on_hearing(&window, "Done", |cue| cue == "Done");
    window.wait_to_hear("bad");
    assert_eq!(words_spelt(&mut window), ["cab"]);
}

#[test]
fn a_voice_chosen_by_the_teacher_reaches_the_engine_with_the_childs_speed_and_volume() {
    let mut window = with_otter(&["speech.rate=50", "speech.volume=50"]);
    window.launch(&[]);
    window.open_teachers_screens("Teacher");
    window.open_children();
    for name in ["Otter", "More settings", "Speech", "Choose and try voices", "Lesson voice", "Linnet"] {
        window.press(name);
    }
    window.wait_to_hear("Can you spell rabbit");
    window.key("alt+x");
    window.wait_for_exit();

    window.launch(&["--student", "Otter"]);
    let hello = window.wait_to_hear("Hello, Otter");
    assert_eq!((hello.voice.as_str(), hello.rate, hello.volume), ("Linnet", -80.0, 0.0));
}
