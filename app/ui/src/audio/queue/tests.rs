use super::Priority::{Cue, Echo, Feedback, Prompt};
use super::*;

const START: Duration = Duration::ZERO;

/// Pushes each in quick succession, then lets speech run out. Returns what was heard to its end.
fn heard(utterances: &[(Priority, &str)]) -> Vec<String> {
    let mut queue = Queue::default();
    let mut sounding = None;
    for &(priority, text) in utterances {
        queue.push(Utterance::new(priority, text));
        sounding = queue.next_turn(START).or(sounding);
    }
    let mut heard = Vec::new();
    while let Some(turn) = sounding {
        assert_eq!(queue.current_turn(), Some(turn.id));
        heard.push(turn.part.text().to_owned());
        queue.finish_turn();
        sounding = queue.next_turn(START);
    }
    assert_eq!(queue.busy_with(), None);
    heard
}

#[test]
fn a_prompt_is_never_cut_by_a_cue_and_cues_never_pile_up() {
    assert_eq!(heard(&[(Prompt, "cat"), (Cue, "a"), (Cue, "b"), (Cue, "c")]), ["cat", "c"]);
    assert_eq!(heard(&[(Cue, "a"), (Cue, "b")]), ["b"]);
    assert_eq!(heard(&[(Cue, "a"), (Prompt, "cat")]), ["cat"]);
}

#[test]
fn a_word_is_praised_before_the_next_is_asked() {
    let said = [(Echo, "t"), (Cue, "a"), (Feedback, "well done"), (Prompt, "dog")];
    assert_eq!(heard(&said), ["t", "well done", "dog", "a"]);
}

#[test]
fn speech_keeps_up_with_a_fast_typist() {
    let said = [(Prompt, "cat"), (Echo, "c"), (Echo, "a"), (Echo, "t"), (Prompt, "dog")];
    assert_eq!(heard(&said), ["t", "dog"]);
    let notices = ["1", "2", "3", "4", "5", "6"].map(|text| (Feedback, text));
    assert_eq!(heard(&notices), ["1", "4", "5", "6"]);
}

#[test]
fn nothing_to_say_interrupts_nothing() {
    assert_eq!(heard(&[(Prompt, "cat"), (Prompt, " \0")]), ["cat"]);
}

#[test]
fn a_recording_that_fails_is_spoken_and_the_rest_follows() {
    let mut queue = Queue::default();
    let recording = Part::Recording { bytes: [1, 2].into(), fallback: "red\0".into() };
    queue.push(Utterance {
        parts: vec![recording.clone(), Part::Text("again".into())],
        ..Utterance::new(Prompt, "")
    });
    assert_eq!(queue.next_turn(START).unwrap().part, recording);
    queue.repeat_turn();
    assert_eq!(queue.next_turn(START).unwrap().part, Part::Text("red".into()));
    queue.finish_turn();
    assert_eq!(queue.next_turn(START).unwrap().part.text(), "again");
}

#[test]
fn every_turn_has_a_deadline_that_suits_its_length() {
    let deadline = |text: &str, rate, length| {
        let mut queue = Queue::default();
        queue.push(Utterance::new(Prompt, text).in_voice(Voice { rate, ..Voice::default() }));
        let turn = queue.next_turn(START).unwrap();
        queue.began(turn.id + 1, START, None);
        assert_eq!(queue.deadline(), Some(TIME_TO_BEGIN), "news of another turn changes nothing");
        queue.began(turn.id, START, length);
        queue.deadline().unwrap().as_secs()
    };
    assert_eq!(deadline("cat", 1.0, None), 4);
    // Twelve letters take a Windows voice about 13 s.
    assert_eq!(deadline(&"c, ".repeat(12), 1.0, None), 18);
    assert_eq!(deadline(&"cat ".repeat(26), 0.5, None), 36);
    assert_eq!(deadline("cat", f32::NAN, Some(Duration::from_secs(30))), 34);
}
