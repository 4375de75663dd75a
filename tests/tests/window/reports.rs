use wordwren_tests::window::Window;

#[test]
fn a_teacher_reads_a_chart_and_overrules_a_slip_through_the_screen_reader_tree() {
    let mut window = Window::new();
    window.command(&["sample", "--students", "1", "--days", "4"]);
    window.launch(&[]);
    window.open_teachers_screens("Teacher");
    for name in ["Reports", "Each child", "Report: Otter (made up)"] {
        window.press(name);
    }
    window.wait_for_text("Words right first time. ");
    window.press("Slips");
    window.wait_for_text("0 overruled");
    window.press(&window.wait_for_text("Overrule: ").name);
    window.wait_for_text("1 overruled");
    window.kill();
    assert!(window.command(&["report", "--format", "json"]).contains("\"overruled\":true"));
}
