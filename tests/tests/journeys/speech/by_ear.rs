use std::collections::HashSet;
use std::time::Duration;

use devices::{DeviceKind, Event, KeyName};
use ui::audio::{Priority, SpeechEvent};
use wordwren_tests::journey::Journey;
use wordwren_tests::tours::{self, Whose};

use super::{BY_EAR, at_home, spelling};

fn let_the_scan_run(journey: &mut Journey, steps: usize) {
    for _ in 0..steps {
        let lit = journey.controller().highlight();
        while let Some(due) = journey.deadline().filter(|_| journey.controller().highlight() == lit) {
            let time = due.saturating_duration_since(journey.now());
            journey.wait(time.max(Duration::from_millis(1)));
        }
    }
}

#[test]
fn rows_and_letters_are_named_in_a_second_pitch_and_nothing_else_is_said() {
    let mut journey = spelling(BY_EAR);
    let prompt = journey.said.iter().find(|said| said.priority == Priority::Prompt).unwrap().clone();
    let first_row = journey.said.last().unwrap().clone();
    assert!(first_row.text().starts_with("a, to "), "{first_row:?}");
    assert!(first_row.voice.pitch > prompt.voice.pitch);

    journey.heard();
    journey.switch();
    let_the_scan_run(&mut journey, 2);
    assert!(journey.said.iter().all(|said| said.priority == Priority::Cue));
    assert_eq!(journey.heard(), ["a", "b", "c"]);
    journey.switch();
    assert_eq!(journey.heard(), ["c".to_owned(), first_row.text()]);
}

#[test]
fn the_scan_waits_for_the_prompt_and_then_for_each_cue() {
    let mut journey = at_home(BY_EAR);
    journey.speech_is_manual = true;
    journey.click("Spelling");
    for _ in 0..2 {
        let lit = journey.controller().highlight();
        journey.wait(Duration::from_secs(20));
        assert_eq!(journey.controller().highlight(), lit);
        journey.speech_event(SpeechEvent::Idle);
        let_the_scan_run(&mut journey, 1);
        assert_ne!(journey.controller().highlight(), lit);
    }
}

#[test]
fn a_child_who_sees_the_scan_hears_no_letters_and_waits_only_if_asked() {
    for waits in ["off", "on"] {
        let mut journey = at_home(&[("access.method", "scan"), ("speech.scan-waits", waits)]);
        journey.speech_is_manual = true;
        journey.click("Spelling");
        journey.heard();
        let lit = journey.controller().highlight();
        let_the_scan_run(&mut journey, 1);
        assert_eq!(journey.controller().highlight() == lit, waits == "on");
        assert_eq!(journey.heard(), [""; 0]);
    }
}

#[test]
fn sign_in_is_spoken_for_the_child_who_needs_it() {
    let mut journey = Journey::with_class();
    BY_EAR.iter().for_each(|(key, value)| journey.set("Otter", key, value));
    journey.set("Otter", "speech.rate", "60");
    journey.restart();
    assert_eq!(journey.said.last().unwrap().voice.rate, 0.6);
    assert_eq!(journey.heard(), ["Who is playing?", "Otter"]);
}

#[test]
fn on_every_childs_screen_each_step_of_the_scan_is_named() {
    tours::check(&[Whose::Player], BY_EAR, |tour, journey| {
        if journey.shows("Turn sound on") {
            return None;
        }
        let mut named = HashSet::new();
        while let Some(lit) = journey.controller().highlight().filter(|lit| named.insert(format!("{lit:?}")))
        {
            let is_cue = |said: &&ui::audio::Utterance| said.priority == Priority::Cue;
            let cue = journey.said.iter().rfind(is_cue).map(|said| said.text()).unwrap_or_default();
            assert!(cue.contains(char::is_alphanumeric), "{}: {lit:?} is cued {cue:?}", tour.name);
            journey.heard();
            let_the_scan_run(journey, 1);
        }
        (!named.is_empty()).then(Vec::new)
    });
}

#[test]
fn a_flapping_device_is_mentioned_once_after_the_cue_and_then_only_to_the_teacher() {
    let mut journey = spelling(BY_EAR);
    let mut pen = journey.plug(DeviceKind::Pen, "Light pen");
    journey.speech_is_manual = true;
    let_the_scan_run(&mut journey, 1);
    journey.heard();
    journey.send(pen, Event::Disconnected);
    assert_eq!(journey.heard(), [""; 0]);
    journey.speech_event(SpeechEvent::Idle);
    assert_eq!(journey.heard()[0], "Light pen has disconnected.");

    journey.speech_is_manual = false;
    journey.speech_event(SpeechEvent::Idle);
    for _ in 0..100 {
        pen = journey.plug(DeviceKind::Pen, "Light pen");
        journey.wait(Duration::from_secs(1));
        journey.send(pen, Event::Disconnected);
    }
    let about_it = Vec::from_iter(journey.heard().into_iter().filter(|said| said.contains("Light pen")));
    assert_eq!(about_it, ["Light pen is back."]);
    while !journey.offers("Teacher") {
        journey.key(KeyName::Escape);
    }
    journey.click("Teacher");
    journey.expect("Light pen keeps disconnecting");
}
