//! Groups, classes, their settings, and the year.

use super::*;

fn setting(journey: &mut Journey, name: &str, key: &str) -> Value {
    json(journey, &["student", "show", name])["students"][0]["settings"][key].take()
}

#[test]
fn a_childs_own_setting_overrides_the_groups_and_that_everyones() {
    let mut journey = Journey::with_groups(0);
    journey.click_through(&["Teacher", "Children", "Add a child"]);
    journey.type_text("Newt\n");
    journey.click_through(&["Back", "Class settings", "Dictation", "Group Owls", "Scramble"]);
    journey.set("Otter", "spelling.mode", "cover");
    let modes = |journey: &mut Journey| {
        ["Newt", "Heron", "Otter"].map(|name| setting(journey, name, "spelling.mode"))
    };
    assert_eq!(modes(&mut journey), ["dictation", "scramble", "cover"]);
    journey.click_through(&[
        "Teacher",
        "Children",
        "Otter",
        "More settings",
        "Spelling",
        "Follow Everyone: Mode",
    ]);
    assert_eq!(modes(&mut journey), ["dictation", "scramble", "dictation"]);

    journey.click_through(&[
        "Teacher",
        "Children",
        "Change several",
        "Group Owls",
        "Newt",
        "Their settings",
        "One switch",
    ]);
    assert_eq!(
        ["Newt", "Heron", "Otter"].map(|it| setting(&mut journey, it, "access.method")),
        ["scan", "scan", "direct"]
    );
}

#[test]
fn set_up_asks_for_the_spelling_and_the_age() {
    let mut journey = Journey::first_launch();
    journey.click_through(&["Set up my class", "4 to 6", "12 and over", "American"]);
    assert!(!journey.offers("American"));
    journey.command(&["student", "add", "Otter"]);
    let settings = ["display.look", "quiz.bets", "quiz.shown"].map(|key| setting(&mut journey, "Otter", key));
    assert_eq!(settings, ["smart", "on", "on"]);
    journey.click_through(&["Teacher", "Settings"]);
    assert_eq!(journey.target("American").checked, Some(true));
}

#[test]
fn a_renamed_or_merged_group_keeps_its_work_and_settings() {
    let mut journey = Journey::with_groups(0);
    journey.plan_the_term();
    journey.click_through(&[
        "Back",
        "Children",
        "Class settings",
        "Group Owls",
        "Dyslexia",
        "Back",
        "Groups",
        "Group Owls",
    ]);
    journey.fill("New name", "Hawks\n");
    assert_eq!(
        (journey.student("Heron").group.as_str(), plan_of(&mut journey, "Heron").len()),
        ("Hawks", 12)
    );
    journey.click_through(&["Teacher", "Children", "Groups", "Merge into Robins"]);
    assert_eq!(plan_of(&mut journey, "Heron"), plan_of(&mut journey, "Otter"));
    assert_eq!(["Heron", "Otter"].map(|name| setting(&mut journey, name, "display.text")), ["125", "100"]);
}

const ROSTER: &str = "Name,Class,Table\nOtter One,3B,Robins\nHeron Two,3B,Owls\nNewt Three,4B,Owls\n";

fn from_a_roster() -> Journey {
    let mut journey = Journey::first_launch();
    std::fs::write(journey.file("roster.csv"), ROSTER).unwrap();
    journey.click_through(&["Set up my class", "Children", "Import a roster"]);
    journey.drop_named("roster.csv");
    journey.click_through(&["Column 3: Discard", "Group", "Add to the class"]);
    journey.command(&["work", "set", "3", "--group", "Owls", "--from", "2026-03-02"]);
    journey
}

fn places(journey: &mut Journey) -> Vec<String> {
    let students = json(journey, &["student", "show"])["students"].take();
    let place =
        |it: &Value| format!("{} {} {}", it["class"], it["group"], it["left"].is_string()).replace('"', "");
    students.as_array().unwrap().iter().map(place).collect()
}

#[test]
fn a_roster_keeps_its_columns_and_warns_before_work_is_stranded() {
    let mut journey = from_a_roster();
    let before = ["3B Owls false", "4B Owls false", "3B Robins false"];
    assert_eq!(places(&mut journey), before);
    journey.command(&["student", "import", "roster.csv"]);
    assert_eq!(places(&mut journey), before);

    std::fs::write(journey.file("roster.csv"), ROSTER.replace("Owls", "Wrens")).unwrap();
    journey.click_through(&["Teacher", "Children", "Import a roster"]);
    journey.drop_named("roster.csv");
    journey.expect("2 children would move, and lose the work that is set for Group Owls.");
    journey.click_through(&["Keep children in their present groups", "Add to the class"]);
    assert_eq!(places(&mut journey), before);
}

#[test]
fn a_report_as_json_says_how_it_was_filtered() {
    let filter =
        json(&mut from_a_roster(), &["report", "--group", "Owls", "--only", "tests"])["filter"].take();
    assert_eq!([&filter["group"], &filter["only"]], ["Group Owls", "tests"]);
}

#[test]
fn classes_move_up_and_leavers_keep_their_records_but_not_their_tiles() {
    let mut journey = from_a_roster();
    journey.command(&["work", "set", "4", "--group", "4B", "--from", "2026-09-07", "--weekly"]);
    journey.assign_words("Newt Three", "Garden", &["cat", "rabbit", "friend"]);
    journey.give_history("Newt Three", wordwren_tests::history::fixed());
    let attempts = journey.attempts("Newt Three");
    journey.click_through(&["Teacher", "Children", "End of year", "Leaving: Class 4B", "Move up"]);
    assert_eq!(places(&mut journey), ["4B Owls false", "4B Owls true", "4B Robins false"]);
    assert!(!journey.offers("Newt Three") && journey.attempts("Newt Three") == attempts);
    assert_eq!(plan_of(&mut journey, "Otter One"), [""; 0]);
    assert_eq!(json(&mut journey, &["report"])["students"].as_array().unwrap().len(), 2);
    assert_eq!(json(&mut journey, &["report", "--leavers"])["students"][0]["name"], "Newt Three");
    journey.click_through(&["Teacher", "Children", "End of year", "Bring back: Newt Three"]);
    journey.restart();
    assert!(journey.offers("Newt Three"));
}

#[test]
fn an_exported_child_arrives_with_their_groups_work_and_settings() {
    let mut journey = Journey::with_groups(0);
    journey.plan_the_term();
    journey.click_through(&["Back", "Children", "Class settings", "Group Owls", "Dwell"]);
    journey.command(&["student", "export", "Heron", "heron.wordwren"]);
    let mut elsewhere = Journey::with_groups(0);
    elsewhere.command(&["student", "erase", "Heron", "--yes"]);
    elsewhere.delete_lists();
    let told = elsewhere.command(&["restore", journey.file("heron.wordwren").to_str().unwrap()]);
    assert!(told.contains("12 lists"), "{told}");
    assert_eq!(plan_of(&mut elsewhere, "Heron"), plan_of(&mut journey, "Heron"));
    assert_eq!(
        (setting(&mut elsewhere, "Heron", "access.method"), plan_of(&mut elsewhere, "Otter").len()),
        ("dwell".into(), 0)
    );
}

#[test]
fn an_assistant_can_neither_erase_nor_export() {
    let mut journey = Journey::with_class();
    journey.click("Teacher");
    journey.pin = None;
    journey.click_through(&["Settings", "Teacher PIN", "Assistant"]);
    journey.fill("New PIN", "2468\n2468\n");
    journey.expect("need different PINs");
    journey.fill("New PIN", "1357");
    journey.fill("New PIN again", "1357\n");
    for (pin, may) in [("1357\n", false), ("2468\n", true)] {
        journey.click_through(&["Lock", "Teacher"]);
        journey.type_text(pin);
        journey.click("Settings");
        assert_eq!(
            ["Backups and sharing", "Teacher PIN", "Devices"].map(|it| journey.offers(it)),
            [may, may, true]
        );
        journey.click("Plan");
        assert_eq!(journey.offers("Homework"), may);
        journey.click_through(&["Children", "Otter"]);
        assert_eq!(["Erase", "Export", "Print a review"].map(|it| journey.offers(it)), [may; 3]);
        journey.click("Report");
        assert_eq!(["Save", "Print"].map(|it| journey.offers(it)), [may; 2]);
        journey.click_through(&["Back", "Words", "Garden"]);
        assert_eq!(journey.offers("Delete list"), may, "{}", journey.outline());
    }
}
