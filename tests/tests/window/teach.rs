//! A child is taught in the real window, with one switch.

use std::time::Duration;

use serde_json::Value;
use wordwren_tests::window::Window;

#[test]
fn one_press_answers_a_question_and_the_answer_outlives_a_kill() {
    let mut window = Window::new();
    window.command(&["student", "add", "Otter"]);
    let settings =
        ["spelling.mode=teach", "access.method=scan", "access.scan.interval=5", "access.ignore-repeat=0"];
    window.command(&[&["student", "set", "Otter"], &settings[..]].concat());
    window.command(&["student", "place", "Otter", "sh and ch"]);
    window.launch(&["--student", "Otter"]);
    window.wait_for_focus("Spelling");
    window.key("space");
    window.wait_to_hear("Pick a game!");
    let game = window.controls().into_iter().skip_while(|control| control.name != "Games").nth(1).unwrap();
    window.wait_for_focus(&game.name);
    window.key("space");
    window.wait_to_hear("Pick Next for your turn.");
    window.wait_for_focus("Next");
    window.key("space");
    window.wait_for("Choices");

    // Whatever is lit first: help takes the wrong choices away, so no child can be stuck.
    window.wait_until("the question to be answered", || {
        window.key("space");
        std::thread::sleep(Duration::from_millis(700));
        window.outline().contains("\"3 of ").then_some(())
    });
    window.wait_for("Next");
    window.kill();
    let report: Value = serde_json::from_str(&window.command(&["report", "--json"])).unwrap();
    let attempt = &report["students"][0]["attempts"][0];
    assert_eq!((&attempt["task"], &attempt["access"]), (&"count".into(), &"scan".into()));
    assert!(
        attempt["picks"]
            .as_array()
            .unwrap()
            .iter()
            .all(|pick| pick["presses"].as_array().unwrap().len() == 1)
    );
}
