//! Wordwren's main job, from a first launch to the report.

use std::time::Duration;

use serde_json::{Value, json};
use wordwren_tests::window::Window;

fn focus(window: &Window) -> Option<String> {
    window.focused().map(|control| control.name)
}

/// Any sooner after the last, a child's press would be ignored as a bounce.
fn deliberately(window: &Window, key: &str) {
    std::thread::sleep(Duration::from_millis(350));
    window.key(key);
}

fn go_back_to(window: &Window, names: &[&str]) {
    for name in names {
        deliberately(window, "Escape");
        window.wait_for(name);
    }
}

/// Tabs to a button and presses Enter.
fn press(window: &Window, name: &str) {
    window.wait_for(name);
    for _ in 0..100 {
        let before = window.focused();
        if before.as_ref().is_some_and(|control| control.name == name) {
            return deliberately(window, "Return");
        }
        let place = before.map(|control| control.bounds);
        window.key("Tab");
        window.wait_until("the focus to move", || {
            (window.focused().map(|now| now.bounds) != place).then_some(())
        });
    }
    panic!("Tab never reaches {name:?} on\n{}", window.outline());
}

/// Presses the switch whenever one of `wanted` is lit, until `goal` appears. On a busy machine a press can
/// come late and pick the next letter, which is refused and tried again, as it would be for a child.
fn switch_until(window: &Window, wanted: &[&str], goal: &str) {
    for _ in 0..60 {
        let lit = window.wait_until(&format!("the scan to reach {wanted:?}"), || match window.find(goal) {
            Some(_) => Some(None),
            None => focus(window).filter(|name| wanted.contains(&name.as_str())).map(Some),
        });
        if lit.is_none() {
            return;
        }
        deliberately(window, "space");
        window.wait_until("the press to be taken", || (focus(window) != lit).then_some(()));
    }
    panic!("pressing on {wanted:?} never leads to {goal:?} on\n{}", window.outline());
}

#[test]
fn a_teacher_sets_up_a_child_who_spells_by_keyboard_and_switch_and_a_kill_loses_nothing() {
    let mut window = Window::new();
    window.launch(&[]);
    window.open_teachers_screens("Set up my class");
    ["Words", "New list"].iter().for_each(|name| press(&window, name));
    window.wait_for_focus("List name");
    window.type_text("Week 1\nbad\nrabbit\n");
    window.wait_for("Change rabbit");
    go_back_to(&window, &["Paste words", "Children"]);
    ["Children", "Add a child"].iter().for_each(|name| press(&window, name));
    window.wait_for_focus("Name");
    window.type_text("Otter\n");
    press(&window, "Set new work");
    window.wait_for("Week 1");
    window.type_text("Week 1\n\n");
    window.wait_for("How they play");
    ["Mode", "Copy"].iter().for_each(|name| press(&window, name));
    go_back_to(&window, &["Add a child", "Teach a group", "Who is playing?"]);

    ["Otter", "Spelling"].iter().for_each(|name| press(&window, name));
    window.wait_to_hear("bad");
    window.type_text("bad");
    window.wait_to_hear("rabbit");
    window.type_text("rabibit");
    window.wait_for_text("You got 1 of 2 right first time");
    go_back_to(&window, &["Alphabet", "Who is playing?"]);

    window.open_teachers_screens("Teacher");
    press(&window, "Children");
    window.wait_for("Add a child");
    ["Otter", "How they play", "One switch"].iter().for_each(|name| press(&window, name));
    go_back_to(&window, &["Add a child", "Teach a group", "Who is playing?"]);
    window.forget_spoken();
    switch_until(&window, &["Otter", "Spelling"], "bad");
    window.wait_to_hear("bad");
    for (letter, goal) in [("b", "So far: b"), ("a", "So far: b, a"), ("d", "Finished: bad")] {
        switch_until(&window, &["a, to f", letter], goal);
    }
    window.wait_to_hear("rabbit");
    window.kill();

    let report: Value =
        serde_json::from_str(&window.command(&["report", "Otter", "--format", "json"])).unwrap();
    let attempts = report["students"][0]["attempts"].as_array().unwrap();
    let each = |field: &str| -> Value { attempts.iter().map(|attempt| attempt[field].clone()).collect() };
    assert_eq!(each("entered"), json!(["bad", "rabbit", "bad"]));
    assert_eq!(each("access"), json!(["direct", "direct", "scan"]));
    assert_eq!(each("mode"), json!(["copy", "copy", "copy"]));
    assert_eq!((&attempts[0]["correct"], &attempts[1]["correct"]), (&json!(true), &json!(false)));
}
