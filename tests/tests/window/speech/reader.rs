use wordwren_tests::window::Window;

use super::{with_otter, words_spelt};

#[test]
fn a_field_gives_its_caret_and_an_error_is_announced() {
    let mut window = with_otter(&[]);
    window.launch(&[]);
    window.open_teachers_screens("Teacher");
    for name in ["Children", "Add a child", "Save"] {
        window.press(name);
    }
    let error = window
        .wait_until("an alert", || window.controls().into_iter().find(|node| node.role == "notification"));
    window.wait_until("its announcement", || window.announcements().contains(&error.name).then_some(()));

    window.focus("Name");
    window.wait_for_focus("Name");
    window.type_text("Heron");
    window.key("Left Left");
    let is_as_typed = |field: &_| matches!(field, wordwren_tests::window::Control { text: Some(text), caret: Some(3), .. } if text == "Heron");
    assert_eq!(window.wait_until("text and caret", || window.focused().filter(is_as_typed)).role, "entry");
}

#[test]
fn a_class_is_set_up_and_a_word_spelt_through_the_tree_alone() {
    let mut window = Window::new();
    window.set_screen_reader_running(true);
    window.launch(&[]);
    let press = |names: &[&str]| names.iter().for_each(|name| window.press(name));
    press(&["Set up my class"]);
    ["New PIN", "New PIN again"].into_iter().for_each(|field| window.set_text(field, "2468"));
    press(&["Save", "Add a child"]);
    window.set_text("Name", "Otter");
    press(&["Save"]);
    window.wait_for("Overview");
    press(&["Mode", "Copy"]);
    press(&["Words", "New list"]);
    window.set_text("List name", "Short");
    for word in ["cab", "bad"] {
        window.set_text("Add a word", word);
        press(&["Add"]);
        window.wait_for(&format!("Change {word}"));
    }
    press(&["Set as work", "Otter", "Assign"]);
    window.wait_until_gone("Assign");
    press(&["Lock", "Otter", "Spelling"]);
    window.wait_for("Say again");
    for letter in ["c", "a", "b"] {
        window.press(letter);
    }
    window.wait_to_hear("bad");
    assert!(
        window.spoken().iter().all(|said| !said.text.contains("Hello, Otter")),
        "the reader says the titles"
    );
    assert_eq!(words_spelt(&mut window), ["cab"]);
}

#[test]
fn no_control_is_lost_or_misplaced_when_others_come_in_before_it() {
    let mut window = with_otter(&[]);
    window.launch(&[]);
    let names = || window.controls().into_iter().map(|node| node.name).collect::<Vec<_>>();
    window.press("Teacher");
    window.give_pin();
    window.wait_for_text("Who is stuck");
    let at_first = names();
    assert!(at_first.contains(&"Help".to_owned()));

    // The editor has more in its header, before Help, than the teacher's first screen has.
    window.press("Words");
    window.press("New list");
    window.wait_for("List name");
    window.wait_for("Help");
    window.key("Escape Escape");
    window.wait_until("the teacher's first screen as it was", || (names() == at_first).then_some(()));
}
