//! A teacher's own order of units, units as work, and the check of a child's level.

use std::time::Duration;

use lessons::task::Task;
use serde_json::Value;
use wordwren_tests::command::Commands;
use wordwren_tests::journey::Journey;
use wordwren_tests::taught::Reply;

const SCHEME: &str = "Week,Pattern,Words\n1,oo,\"moon, book\"\n2,\"oa, ow\",\n3,Revision,\n4,ai and ay,rain";

#[test]
fn a_scheme_is_previewed_followed_and_undone() {
    let mut journey = Journey::with_class();
    journey.put_on_path(Some("ai-ay"));
    let next = |journey: &mut Journey| journey.trail().place().unwrap().id;
    journey.click_through(&["Teacher", "Plan", "Order of units"]);
    journey.drop_bytes("Scheme.csv", SCHEME);
    journey.expect("No unit was found for 1 of 4 lines.");
    assert_eq!(next(&mut journey), "ai-ay");
    journey.click_through(&[
        "Leave out 24. Long and short oo",
        "Add a unit for “oo”",
        "22. igh, ie and y",
        "Follow this order",
    ]);
    assert_eq!(next(&mut journey), "igh-ie-y");
    journey.click("Undo");
    journey.click_through(&["21. ee and ea", "19. ai and ay"]);
    assert_eq!(next(&mut journey), "ee-ea");
    journey.restart();
    journey.click_through(&["Otter", "Spelling"]);
    assert_eq!(journey.title(), "ee and ea");
}

#[test]
fn the_command_reads_a_week_a_row_or_a_column_and_refuses_a_file_with_no_pattern() {
    let commands = Commands::default();
    let order = |arguments: &[&str]| {
        let course: Value =
            serde_json::from_str(&commands.run(&[&["course", "--json"], arguments].concat())).unwrap();
        let ids =
            course["units"].as_array().unwrap().iter().map(|it| it["unit"].as_str().unwrap().to_owned());
        Vec::from_iter(ids.filter(|id| ["oo", "oa-ow", "ai-ay"].contains(&id.as_str()))).join(" ")
    };
    for text in [
        SCHEME,
        "Week 1,Week 2,Week 3\noo,oa,ai",
        "oo\noa\nai",
        "1,The oo sound\n2,The oa sound\n3,The ai sound",
    ] {
        std::fs::write(commands.file("scheme.csv"), text).unwrap();
        assert_eq!([order(&["import", "scheme.csv"]), order(&["show"])], ["oo oa-ow ai-ay"; 2], "{text}");
        assert_eq!(order(&["reset"]), "ai-ay oa-ow oo");
    }
    assert_eq!(order(&["move", "oo", "--before", "19"]), "oo ai-ay oa-ow");
    std::fs::write(commands.file("scheme.csv"), "Week,Topic\n1,Romans").unwrap();
    assert!(commands.refusal(&["course", "import", "scheme.csv"]).contains("No spelling pattern"));
    std::fs::write(commands.file("scheme.csv"), "Week,Pattern\n".to_owned() + &"1,oo\n".repeat(1001))
        .unwrap();
    assert!(commands.refusal(&["course", "import", "scheme.csv"]).contains("too many for a scheme"));
    assert_eq!(order(&["show"]), "oo ai-ay oa-ow");
}

#[test]
fn a_unit_is_set_as_a_list_is() {
    let mut journey = Journey::with_class();
    journey.put_on_path(Some("ai-ay"));
    journey.command(&["work", "set", "unit doubling", "--student", "Otter", "--from", "2026-03-02"]);
    journey.click_through(&["Otter", "Spelling"]);
    assert_eq!(journey.taught().unwrap().unit().unwrap().id, "doubling");
}

#[test]
fn a_sentence_is_said_whole_and_typed_with_spaces() {
    let mut journey = Journey::on_path(Some("sh-ch"), &[]);
    journey.click("Spelling");
    journey.sit(|_| Reply::Right);
    journey.come_back_tomorrow();
    journey.go_on_to(Some(Task::SENTENCE));
    let (before, mut words) = (journey.attempts("Otter").len(), Vec::new());
    let said = journey.heard().concat().to_lowercase();
    while journey.task() == Some(Task::SENTENCE) {
        words.push(journey.word_asked());
        journey.type_text(&format!("{} ", journey.word_asked()));
    }
    assert!(words.len() > 2 && said.contains(&words.join(" ").to_lowercase()), "{said}");
    assert_eq!(journey.attempts("Otter")[before..].iter().filter(|it| it.correct).count(), words.len());
}

#[test]
fn two_checks_tell_the_teacher_how_far_a_child_has_come() {
    let mut journey = Journey::on_path(Some("ar-or"), &[]);
    let knows = |units: usize| {
        move |unit: Option<&lessons::path::Unit>| {
            if unit.unwrap().number() <= units { Reply::Right } else { Reply::Guess(0) }
        }
    };
    journey.click("Spelling");
    for _ in 0..3 {
        journey.sit(knows(44));
        journey.come_back_tomorrow();
    }
    for units in [44, 100] {
        journey.expect("Shall we see how your spelling has grown?");
        journey.sit(knows(units));
        journey.expect("Thank you!");
        journey.restart_after(Duration::from_secs(43 * 24 * 3600), |_| ());
        journey.click_through(&["Otter", "Spelling"]);
    }
    journey.click("Not today");
    journey.go_on_to(Some(Task::SPELL));
    let word = journey.word_asked();
    journey.type_text("zzq\n");
    journey.command(&["report", "Otter", "--output", journey.file("otter.html").to_str().unwrap()]);
    let page = std::fs::read_to_string(journey.file("otter.html")).unwrap();
    let row = page.split("<tr").find(|row| row.contains(&format!(">{word}<"))).unwrap();
    assert!(row.contains("zzq"), "{row}");
    journey.click_through(&["Teacher", "Children", "Otter", "Report"]);
    journey.expect("Working within Year 3 spellings, up from Year 1 in March.");
    journey.expect("It is no spelling age");
}
