//! The window under Wayland.

use std::collections::HashSet;

use serde_json::Value;
use wordwren_tests::window::Window;

#[test]
fn a_word_is_drawn_spoken_typed_and_saved() {
    let mut window = Window::new();
    std::fs::write(window.home().join("words.txt"), "café\nhat\n").unwrap();
    for command in [
        "student add Otter",
        "list import words.txt --name Words",
        "student assign Otter Words",
        "student set Otter spelling.mode=copy",
    ] {
        window.command(&Vec::from_iter(command.split(' ')));
    }
    window.launch_on_wayland(&["--student", "Otter"]);
    window.press("Spelling");
    window.wait_to_hear("café");
    let (key, shot) = (window.wait_for("z").bounds, window.home().join("screen.png"));
    window.wait_until("the key to be drawn where it is said to be", || {
        window.screenshot_on_wayland(&shot);
        let [left, top, width, height] = key.map(i32::unsigned_abs);
        let drawn = image::open(&shot).unwrap().crop_imm(left, top, width, height).into_luma8();
        let shades = HashSet::<u8>::from_iter(drawn.into_raw());
        (shades.len() > 16 && shades.iter().any(|shade| *shade < 80)).then_some(())
    });
    window.type_on_wayland("café");
    window.wait_to_hear("hat");
    window.kill();
    let report: Value = serde_json::from_str(&window.command(&["report", "--json"])).unwrap();
    assert_eq!(report["students"][0]["attempts"][0]["entered"], "café");
}
