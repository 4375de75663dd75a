//! Starting, leaving, a second copy and the system's keyboard.

use wordwren_tests::window::Window;

#[test]
fn a_second_copy_says_so_and_leaves_the_first_alone() {
    let mut window = Window::new();
    window.launch(&[]);
    window.wait_for("Try it now");

    let mut second = window.program(wordwren_tests::command::binary().to_str().unwrap());
    let output = second.arg("--data-dir").arg(window.data_dir()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Wordwren is already open"));

    window.open_teachers_screens("Set up my class");
    window.wait_for("Children");
    window.key("alt+x");
    assert!(window.wait_for_exit().success());
}

#[test]
fn the_window_fits_a_small_screen() {
    let mut window = Window::with_size(1024, 600);
    window.launch(&[]);
    let fills_screen = |control: &wordwren_tests::window::Control| control.bounds == [0, 0, 1024, 600];
    window.wait_until("the window to fit", || {
        window.controls().first().filter(|frame| fills_screen(frame)).map(drop)
    });
}

#[test]
fn a_crash_leaves_a_log_and_a_kind_message() {
    let mut window = Window::new();
    window.command(&["student", "add", "Otter"]);
    // iced panics when it cannot reach the display that it is given.
    let mut doomed = window.program(wordwren_tests::command::binary().to_str().unwrap());
    doomed.env("DISPLAY", "nonsense").args(["--student", "Otter", "--data-dir"]).arg(window.data_dir());
    let output = doomed.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("finished work is saved"));
    let log = std::fs::read_to_string(window.data_dir().join("crash.log")).unwrap();
    assert!(log.contains("crashed at") && !log.contains("Otter"), "{log}");

    window.launch(&["after-crash"]);
    window.wait_for_text("crash.log");
    window.click("Close");
    assert!(window.wait_for_exit().success());
}

#[test]
fn dead_keys_put_accents_in_a_name() {
    let mut window = Window::new();
    window.launch(&[]);
    window.open_teachers_screens("Set up my class");
    window.click("Children");
    window.wait_for_text("There are no children yet");
    window.key("Shift_L");
    assert!(window.program("setxkbmap").args(["us", "-variant", "intl"]).status().unwrap().success());
    window.click("Add a child");
    window.wait_for_focus("Name");
    window.key("Z o dead_diaeresis e space R e n dead_acute e");
    window.wait_for_text("Zoë René");
}
