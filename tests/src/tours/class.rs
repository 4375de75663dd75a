use devices::KeyName;

use super::Tour;
use crate::journey::Journey;

fn is_teachers(name: &str) -> bool {
    name == "Teacher"
}

fn add_a_full_class(journey: &mut Journey) {
    let birds = ["Robin", "Finch", "Kingfisher", "Jay", "Swift", "Lark", "Puffin"];
    let pictures = ["🦊", "🐸", "🐼", "🦁", "🐙", "🐢", "🦄", "🐝", "🐳", "🐰", "🐯", "🐧", "🦋"];
    for number in 0..28 {
        let name = format!("{} {}", birds[number % 7], ["A", "B", "C", "D"][number / 7]);
        journey.add_student(&name, pictures[number % pictures.len()]);
    }
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("class-welcome", |journey| *journey = Journey::first_launch()),
    Tour::new("class-guest", |journey| {
        *journey = Journey::first_launch();
        journey.click("Try it now");
    }),
    Tour::new("class-sign-in", |_| ()).not_scanning(is_teachers),
    Tour::new("class-sign-in-30", add_a_full_class).not_scanning(is_teachers),
    Tour::new("class-leave", |journey| journey.key(KeyName::Escape)),
    Tour::new("class-home", |journey| journey.click("Otter")),
    Tour::new("class-help", |journey| journey.click_through(&["Otter", "Help"])),
    Tour::new("class-settings-in-force", |journey| journey.click_through(&["Otter", "Help", "My settings"])),
    Tour::new("class-teacher", |journey| journey.click("Teacher")),
    Tour::new("class-teacher-help", |journey| journey.click_through(&["Teacher", "Help"])),
    Tour::new("class-students", |journey| {
        add_a_full_class(journey);
        journey.click_through(&["Teacher", "Students"]);
    }),
    Tour::new("class-add-student", |journey| {
        journey.click_through(&["Teacher", "Students", "Add a student"]);
        journey.type_text("Otter");
    }),
    Tour::new("class-student", |journey| journey.click_through(&["Teacher", "Students", "Otter"])),
    Tour::new("class-student-display", |journey| {
        journey.click_through(&["Teacher", "Students", "Otter", "Display"])
    }),
    Tour::new("class-preview", |journey| {
        journey.click_through(&["Teacher", "Students", "Otter", "Display", "Preview"])
    }),
    Tour::new("class-copy", |journey| {
        journey.click_through(&["Teacher", "Students", "Otter", "Copy settings"])
    }),
    Tour::new("class-confirm", |journey| {
        journey.click_through(&["Teacher", "Students", "Otter", "Copy settings", "Heron"])
    }),
    Tour::new("class-groups", |journey| {
        add_a_full_class(journey);
        journey.click_through(&["Teacher", "Students", "Groups"]);
        journey.type_text("Robins\n");
        journey.click_through(&["Robin A", "Robin B"]);
    }),
    Tour::new("class-work", |journey| journey.click_through(&["Teacher", "Set work"])),
    Tour::new("class-set-work", |journey| {
        add_a_full_class(journey);
        journey.click_through(&["Teacher", "Set work", "Set new work", "Garden", "This week", "Heron"]);
    }),
    Tour::new("class-pin", |journey| journey.click_through(&["Teacher", "Teacher PIN"])),
    Tour::new("class-pin-gate", |journey| {
        journey.click_through(&["Teacher", "Teacher PIN"]);
        journey.type_text("2468\n2468\n");
        journey.click_through(&["Back", "Teacher"]);
        journey.type_text("1111\n24");
    }),
    Tour::new("class-typed-path", |journey| {
        journey.click_through(&["Teacher", "Word lists", "Open a file"]);
        journey.type_text("nowhere.txt\n");
    }),
];
