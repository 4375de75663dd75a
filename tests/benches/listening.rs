//! How many of a sitting's words reach the loudspeaker in the British voice, with the whole program on one core.
//! It plays in real time, in a real window. Build the binary first.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::collections::BTreeSet;
use std::thread::sleep;
use std::time::{Duration, Instant};

use wordwren_tests::window::Window;

const LONGEST_SITTING: Duration = Duration::from_secs(300);

fn main() {
    let mut window = Window::new();
    window.plug_in_sound();
    window.install_natural_voice();
    window.wrap_with(&["taskset", "--cpu-list", "0"]);
    window.command(&["student", "add", "Otter"]);
    window.command(&["student", "place", "Otter", "ai-ay"]);
    let mut earlier = 0;
    for (name, method) in
        [("One switch, from an empty cache", "scan"), ("Typing, the next sitting", "direct")]
    {
        // A chime over a word would hide it from the rig.
        window.command(&["student", "set", "Otter", &format!("access.method={method}"), "speech.chimes=off"]);
        window.listen_afresh();
        sit(&mut window, method == "scan");
        let report: serde_json::Value = window.command(&["report", "Otter", "--json"]).parse().unwrap();
        let attempts = &report["students"][0]["attempts"].as_array().unwrap()[earlier..];
        let words = BTreeSet::from_iter(attempts.iter().map(|attempt| attempt["target"].as_str().unwrap()));
        window.command(&[&["say", "--output", "said"], &Vec::from_iter(words.iter().copied())[..]].concat());
        let has_played = window.played_on("speaker");
        let lost = Vec::from_iter(
            words.iter().filter(|word| !has_played(&window.home().join(format!("said/{word}.wav")))),
        );
        println!("{name}: {} of {} words, and not {lost:?}", words.len() - lost.len(), words.len());
        println!(
            "The system's voice said: {:?}",
            Vec::from_iter(window.spoken().into_iter().map(|said| said.text))
        );
        window.forget_spoken();
        earlier += attempts.len();
    }
}

/// The child listens to the end, takes as long as a quick one of their kind would, and then takes the first choice.
fn sit(window: &mut Window, scans: bool) {
    let thinking = Duration::from_secs(if scans { 4 } else { 2 });
    window.launch(&["--student", "Otter"]);
    sleep(thinking);
    window.press("Spelling");
    let start = Instant::now();
    while window.find("All done!").is_none() && start.elapsed() < LONGEST_SITTING {
        sleep(thinking / 2);
        window.wait_until("a pause", || (window.silence() >= thinking).then_some(()));
        let mut choices = window
            .controls()
            .into_iter()
            .skip_while(|control| !["Choices", "Games"].contains(&&*control.name))
            .skip(1);
        match choices.next() {
            _ if window.find("Use tiles").is_some() => window.type_text("a\n"),
            Some(first) => window.press(&first.name),
            None if window.find("Next").is_some() => window.press("Next"),
            None => window.key("Return"),
        }
    }
    window.kill();
}
