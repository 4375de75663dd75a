//! Starting, leaving and a second copy.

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

    window.click("Set up my class");
    window.wait_for("Students");
    window.key("alt+x");
    assert!(window.wait_for_exit().success());
}
