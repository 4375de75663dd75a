use devices::KeyName;

use super::Tour;
use super::Whose::*;
use crate::journey::Journey;

/// The teacher, and the children who do not scan, get in by other means.
fn is_anothers(name: &str) -> bool {
    !["Otter", "Help", "Quit"].contains(&name)
}

fn first_steps(journey: &mut Journey, step: &str) {
    journey.set("Otter", "access.first-steps", step);
    journey.click("Otter");
}

fn ask_who(journey: &mut Journey, mode: &str) {
    for (name, mode) in [("Otter", mode), ("Heron", "inverse")] {
        journey.set(name, "access.method", "scan");
        journey.set(name, "access.scan.mode", mode);
    }
    journey.choose("Otter");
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
    Tour::new("class-welcome", Welcome, |journey| *journey = Journey::first_launch()),
    Tour::new("class-guest", Player, |journey| {
        *journey = Journey::first_launch();
        journey.click("Try it now");
    })
    .not_scanning(|name| name.starts_with("For teachers")),
    Tour::new("class-sign-in", SignIn, |_| ()).not_scanning(is_anothers),
    Tour::new("class-sign-in-30", SignIn, add_a_full_class).not_scanning(is_anothers),
    Tour::new("class-sign-in-low-vision", SignIn, |journey| {
        add_a_full_class(journey);
        journey.add_student("Maximiliana Featherstonehaugh-Cholmondeley", "🚀");
        journey.add_student("أرنب صغير", "🐰");
        journey.set("Heron", "display.text", "200");
        journey.set("Heron", "display.theme", "yellow-on-black");
    })
    .not_scanning(|name| is_anothers(name) || name == "Otter"),
    Tour::new("class-is-it-you", SignIn, |journey| ask_who(journey, "auto")),
    Tour::new("class-is-it-you-two", SignIn, |journey| ask_who(journey, "two-switch")).not_scanning(|_| true),
    Tour::new("class-look", Player, |journey| journey.click_through(&["Otter", "My look"])),
    Tour::new("class-own-screens", Teacher, |journey| journey.click_through(&["Teacher", "Settings"])),
    Tour::new("steps-press", Player, |journey| first_steps(journey, "press"))
        .not_scanning(|name| name == "Back"),
    Tour::new("steps-treat", Player, |journey| {
        first_steps(journey, "press");
        journey.click("Open the box");
        journey.wait(std::time::Duration::from_millis(600));
    })
    .not_scanning(|name| name == "Back"),
    Tour::new("steps-wait", Player, |journey| first_steps(journey, "wait"))
        .not_scanning(|name| name == "Back"),
    Tour::new("steps-two", Player, |journey| first_steps(journey, "two")).not_scanning(|name| name == "Back"),
    Tour::new("steps-line", Player, |journey| first_steps(journey, "line")),
    Tour::new("steps-rows", Player, |journey| first_steps(journey, "rows")),
    Tour::new("class-leave", SignIn, |journey| journey.key(KeyName::Escape)),
    Tour::new("class-home", Player, |journey| journey.click("Otter")),
    Tour::new("class-help", Player, |journey| journey.click_through(&["Otter", "Help"])),
    Tour::new("class-settings-in-force", Player, |journey| {
        journey.click("Otter");
        journey.alt('p');
    }),
    Tour::new("class-teacher", Teacher, |journey| journey.click("Teacher")),
    Tour::new("class-teacher-help", Teacher, |journey| journey.click_through(&["Teacher", "Help"])),
    Tour::new("class-students", Teacher, |journey| {
        add_a_full_class(journey);
        journey.click_through(&["Teacher", "Children"]);
    }),
    Tour::new("class-add-student", Teacher, |journey| {
        journey.click_through(&["Teacher", "Children", "Add a child"]);
        journey.type_text("Otter");
    }),
    Tour::new("class-student", Teacher, |journey| journey.click_through(&["Teacher", "Children", "Otter"])),
    Tour::new("class-student-display", Teacher, |journey| {
        journey.click_through(&["Teacher", "Children", "Otter", "More settings", "Display"])
    }),
    Tour::new("class-preview", Player, |journey| {
        journey.click_through(&["Teacher", "Children", "Otter", "More settings", "Display", "Preview"])
    }),
    Tour::new("class-copy", Teacher, |journey| {
        journey.click_through(&["Teacher", "Children", "Otter", "Copy settings"])
    }),
    Tour::new("class-confirm", Teacher, |journey| {
        journey.click_through(&["Teacher", "Children", "Otter", "Copy settings", "Heron"])
    }),
    Tour::new("class-groups", Teacher, |journey| {
        add_a_full_class(journey);
        journey.click_through(&["Teacher", "Children", "Groups"]);
        journey.type_text("Robins\n");
        journey.click_through(&["Robin A", "Robin B"]);
    }),
    Tour::new("class-work", Teacher, |journey| journey.click_through(&["Teacher", "Plan", "All work"])),
    Tour::new("class-set-work", Teacher, |journey| {
        add_a_full_class(journey);
        journey.click_through(&["Teacher", "Plan", "Set new work", "Garden", "This week", "Heron"]);
    }),
    Tour::new("class-pin", Teacher, |journey| journey.click_through(&["Teacher", "Settings", "Teacher PIN"])),
    Tour::new("class-first-pin", Teacher, |journey| {
        journey.pin = None;
        journey.click("Teacher");
    }),
    Tour::new("class-pin-gate", Teacher, |journey| {
        journey.click("Teacher");
        journey.pin = None;
        journey.click_through(&["Back", "Teacher"]);
        journey.type_text("1111\n24");
    }),
    Tour::new("class-typed-path", Teacher, |journey| {
        journey.click_through(&["Teacher", "Words", "Open a file"]);
        journey.type_text("nowhere.txt\n");
    }),
];
