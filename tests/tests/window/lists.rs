use wordwren_tests::window::Window;

#[test]
fn a_list_is_typed_heard_and_another_opened_from_a_file() {
    let mut window = Window::new();
    window.command(&["student", "add", "Otter"]);
    let file = window.home().join("Pets.csv");
    std::fs::write(&file, "Word,Sentence\ndog,The dog ran.\n").unwrap();
    window.launch(&[]);
    window.open_teachers_screens("Teacher");
    ["Words", "New list"].iter().for_each(|name| window.click(name));
    window.wait_for_focus("List name");
    window.type_text("Week 1\nrabbit\n");
    window.click("Listen to rabbit");
    window.wait_to_hear("rabbit");
    window.key("Escape");

    // This desktop has no file chooser, so the path is typed.
    window.click("Open a file");
    window.wait_for_focus("Path of the file");
    window.key("ctrl+a");
    window.type_text(&format!("{}\n", file.display()));
    window.wait_for_text("Found 1 word");
    window.click("Save list");
    window.wait_for("Change dog");
    window.key("alt+x");
    assert!(window.wait_for_exit().success());
    assert_eq!(window.command(&["list", "show", "Week 1"]), "Week 1 (1 word)\n   1. rabbit\n");
    assert!(window.command(&["list", "show", "Pets"]).contains("dog\tThe dog ran."));
}
