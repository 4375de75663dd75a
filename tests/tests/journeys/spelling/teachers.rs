//! A teacher steers the path, and acts on what the reports find.

use lessons::task::Task;
use wordwren_tests::taught::Reply;

use super::*;

fn mode(journey: &Journey, name: &str) -> Option<String> {
    let settings = journey.student(name).settings;
    settings.get("spelling.mode").or(settings.get("start.spelling.mode")).cloned()
}

#[test]
fn a_child_added_in_the_window_is_taught() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Children", "Add a child"]);
    journey.fill("Name", "Stoat");
    journey.click("Save");
    assert_eq!((mode(&journey, "Stoat").as_deref(), mode(&journey, "Otter")), (Some("teach"), None));
}

#[test]
fn a_teacher_skips_the_placement_sets_a_unit_and_repeats_it() {
    let mut journey = Journey::on_path(None, &[]);
    for (button, title) in [
        ("Skip placement", "s a t p i n"),
        ("13. sh and ch", "sh and ch"),
        ("Repeat placement", "Finding your place"),
    ] {
        journey.restart();
        journey.click_through(&["Teacher", "Children", "Otter", "Spelling path", button]);
        journey.restart();
        journey.click_through(&["Otter", "Spelling"]);
        assert_eq!(journey.title(), title);
    }
    journey.command(&["student", "place", "Otter", "19"]);
    journey.click_through(&["Otter", "Spelling"]);
    assert_eq!(journey.title(), "ai and ay");
}

#[test]
fn errors_are_named_and_one_press_sets_the_unit_that_they_point_at() {
    let mut journey = spelling(&[("mode", "dictation")], "rain train");
    for (missed, word) in [("rane", "rain"), ("trane", "train")] {
        journey.type_text(missed);
        journey.click("Done");
        journey.type_text(word);
    }
    journey.restart();
    journey.set("Otter", "spelling.mode", "teach");
    journey.click_through(&["Teacher", "Reports", "Errors"]);
    journey.expect("Writes a_e for ai");
    journey.expect("trane (train), rane (rain)");
    journey.click("Overview");
    journey.press("Set: 19. ai and ay");
    journey.expect("19. ai and ay (set)");

    journey.restart();
    journey.click_through(&["Otter", "Spelling"]);
    assert_eq!(journey.title(), "ai and ay");
    journey.sit(|_| Reply::Right);
    journey.click("More words");
    journey.go_on_to(Some(Task::SPELL));
    assert!(["rain", "train"].contains(&journey.word_asked().as_str()), "the list is taught again");

    let report: serde_json::Value =
        serde_json::from_str(&journey.command(&["report", "Otter", "--json"])).unwrap();
    let otter = &report["students"][0];
    assert_eq!(
        (&otter["errors"][0]["cause"], &otter["errors"][0]["count"]),
        (&"same-sound".into(), &2.into())
    );
    assert_eq!(otter["attempts"].as_array().unwrap().last().unwrap()["task"], "build");
}
