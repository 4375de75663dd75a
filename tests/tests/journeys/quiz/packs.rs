//! A teacher's packs.

use devices::KeyName;
use wordwren_tests::quiz::csv;

use super::*;

#[test]
fn a_teacher_writes_a_pack_by_keyboard_and_a_child_plays_it() {
    let mut journey = Journey::with_class();
    journey.click("Teacher");
    journey.press("Words");
    journey.press("Quotation packs");
    journey.press("Create pack");
    journey.expect("name is empty");
    journey.fill("Name of the pack", "Films\n");
    journey.press("Add a question");
    journey.fill("Quotation", "Apollo is go.");
    journey.press("Where");
    journey.press("From a film");
    journey.fill("Actor", "Otter Heron\nHeron");
    journey.key(KeyName::Escape);
    journey.expect("needs a title");
    journey.expect("Apollo is go.");
    journey.fill("Title", "Rocket 13");
    journey.press("Save");
    journey.expect("1 question");

    journey.restart();
    journey.click_through(&[
        "Teacher",
        "Children",
        "Otter",
        "More settings",
        "Quotations",
        "Choose questions",
        "Films",
        "Quotation packs",
        "Open Films",
    ]);
    journey.fill("Name of the pack", "Cinema\n");
    journey.restart();
    journey.click_through(&["Otter", "Quotations", "Play", "Why"]);
    journey.expect("Which actor said it, or in which film?");
    journey.click_through(&["r", "o", "k", "e", "t", "Space", "1", "3", "Done"]);
    journey.expect("Right!");
}

#[test]
fn an_import_names_faulty_rows_keeps_the_rest_and_exports_again() {
    let mut journey = Journey::with_class();
    let (from, to) = (journey.file("Atlas.csv"), journey.file("out.csv"));
    journey.click_through(&["Teacher", "Words", "Quotation packs"]);
    std::fs::write(&from, "just\nwords\n").unwrap();
    journey.drop_file(from.clone());
    journey.expect("Atlas.csv was not imported. No row has the headings");

    std::fs::write(&from, csv(&[COUNTRY, "when,free,Noon.,Twelve,,,"])).unwrap();
    journey.chosen_file = Some(from);
    journey.click("Import CSV");
    assert_eq!(journey.title(), "Atlas");
    journey.expect("1 question was added. 1 row was left out.");
    journey.expect("“when” is not a category");
    assert!(journey.seen().iter().any(|seen| seen.name == "3"));

    journey.click("Remove question 1");
    journey.expect("no questions yet");
    journey.click("Put it back");
    journey.chosen_file = Some(to.clone());
    journey.click("Export CSV");
    journey.drop_file(to);
    journey.expect("The pack already has this question.");

    journey.set("Otter", "quiz.pack", "atlas");
    journey.click_through(&["Delete pack", "Delete pack"]);
    journey.expect("No packs yet");
    assert!(!journey.student("Otter").settings.contains_key("quiz.pack"));
}
