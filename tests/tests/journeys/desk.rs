//! The teacher's desk: what it says first, how few clicks its jobs take, and the lessons that are led from it.

use std::time::Duration;

use devices::KeyName;
use wordwren_tests::journey::Journey;
use wordwren_tests::taught::Reply;

/// At the first of the teacher's screens, on a small laptop, with no clicks counted yet.
fn at_desk(mut journey: Journey) -> Journey {
    journey.resize(1366.0, 768.0);
    journey.click("Teacher");
    journey.clicks = 0;
    journey
}

fn printed(journey: &Journey) -> String {
    std::fs::read_to_string(journey.opened_files.last().unwrap()).unwrap()
}

#[test]
fn mondays_advice_takes_no_click_and_no_scrolling() {
    let journey = at_desk(Journey::with_made_up_class(28, 20));
    let in_sight =
        Vec::from_iter(journey.seen().into_iter().filter(|seen| seen.is_in_sight).map(|seen| seen.name));
    for advice in ["Who is stuck", "Teach now: ", "may be access slips", "Test now"] {
        assert!(in_sight.iter().any(|name| name.contains(advice)), "{advice} is not in {in_sight:#?}");
    }
}

#[test]
fn a_childs_review_is_printed_in_three_clicks_and_begins_with_level_progress_and_next_step() {
    let mut journey = at_desk(Journey::with_made_up_class(8, 20));
    journey.click_through(&["Children", "Swan (made up)", "Print a review"]);
    assert_eq!(journey.clicks, 3);
    let page = printed(&journey);
    let places = ["Working", " secure.", "Next, ", "Right first time", "Goals"]
        .map(|words| page.rfind(words).filter(|_| words == "Goals").or(page.find(words)).unwrap());
    assert!(places.is_sorted(), "{page}");
}

#[test]
fn a_scan_speed_is_changed_in_three_clicks() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "access.method", "scan");
    let mut journey = at_desk(journey);
    journey.click_through(&["Children", "Otter"]);
    assert!(journey.target("More: Scan interval").is_in_sight && !journey.shows("Erase"));
    journey.click("More: Scan interval");
    assert_eq!(
        (journey.clicks, journey.student("Otter").settings["access.scan.interval"].as_str()),
        (3, "1.6")
    );
}

#[test]
fn every_setting_that_applies_is_found_by_its_key() {
    let mut journey = at_desk(Journey::with_class());
    journey.click_through(&["Children", "Otter", "More settings"]);
    for (key, control) in
        [("display.theme", "Colours"), ("speech.echo", "Say each letter entered"), ("quiz.bets", "Bets")]
    {
        journey.fill("Find a setting", key);
        assert!(journey.targets().iter().any(|it| it.name.starts_with(control)), "{}", journey.outline());
    }
}

#[test]
fn a_menu_takes_the_focus_hides_the_rest_and_gives_way_to_escape_or_a_click_elsewhere() {
    let mut journey = at_desk(Journey::with_class());
    journey.click_through(&["Children", "Otter"]);
    journey.press("More");
    assert_eq!(journey.focused().as_deref(), Some("Name, picture and groups"));
    assert!(journey.targets().iter().any(|it| it.name == "Erase") && !journey.offers("Today"));
    journey.key(KeyName::Escape);
    assert_eq!((journey.title(), journey.focused().as_deref()), ("Otter", Some("More")));
    let elsewhere = journey.target("Today").bounds.centre();
    journey.click("More");
    journey.click_at(elsewhere);
    assert!(journey.title() == "Otter" && journey.offers("Today"));
}

#[test]
fn setting_up_asks_how_each_child_plays_and_goes_on_to_fitting() {
    let mut journey = Journey::first_launch();
    journey.click_through(&["Set up my class", "Add a child"]);
    for (name, way) in [("Newt", "Blind typist"), ("Vole", "Deaf or hard of hearing")] {
        journey.fill("Name", name);
        journey.click_through(&[way, "Save and add another"]);
    }
    journey.fill("Name", "Otter");
    journey.click_through(&["One switch", "Save"]);
    assert!(journey.screen().ends_with("FittingGame") && journey.player().unwrap().name == "Otter");
    let is_on = |name, key| journey.student(name).settings.get(key).is_some_and(|value| value == "on");
    assert!(
        is_on("Newt", "speech.by-ear")
            && is_on("Vole", "speech.by-sight")
            && !is_on("Otter", "speech.by-sight")
    );
}

#[test]
fn a_group_takes_turns_each_in_their_own_way_with_a_guest_and_nothing_is_kept() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "access.method", "scan");
    let mut journey = at_desk(journey);
    journey.click_through(&["Teach a group", "Units"]);
    journey.fill("Search", "ai and ay\n");
    journey.click_through(&["Otter", "Start the lesson"]);
    let (before, mut turns) = (journey.records().clone(), Vec::new());
    let checks = ["snail", "train", "chain", "brain"];
    while journey.title() != "Who is playing?" {
        turns.push((
            journey.offers("Otter’s turn"),
            journey.controller().settings().method == devices::Method::Scan,
        ));
        assert!(!journey.heard().iter().any(|said| checks.iter().any(|word| said.starts_with(word))));
        match journey.games().into_iter().chain(journey.choices()).next() {
            Some(first) => journey.choose(&first),
            None if journey.offers("Done") => journey.click_through(&["z", "Done"]),
            None => journey.wait(Duration::from_secs(1)),
        }
    }
    assert!(
        turns.contains(&(true, true))
            && turns.contains(&(false, false))
            && turns.iter().all(|(own, scans)| own == scans)
    );
    assert!(journey.attempts("Otter").is_empty() && *journey.records() == before);
}

#[test]
fn leaving_a_group_lesson_shows_the_class_nobodys_marks() {
    let mut journey = at_desk(Journey::with_made_up_class(8, 20));
    let teach = journey.targets().into_iter().find(|it| it.name.starts_with("Teach now: ")).unwrap();
    journey.click(&teach.name);
    journey.wait(Duration::from_secs(600));
    assert!(journey.offers("Rest"), "the lesson is not locked away");
    journey.key(KeyName::Escape);
    assert_eq!(journey.title(), "Who is playing?");
}

#[test]
fn advice_about_a_switch_is_taken_in_one_click_and_then_no_longer_given() {
    let mut journey = at_desk(Journey::with_made_up_class(8, 20));
    journey.expect("Try a scan interval of 1.7 seconds");
    journey.click("Do that: Badger (made up)");
    assert_eq!(journey.student("Badger (made up)").settings["access.scan.interval"], "1.7");
    assert!(!journey.shows("Try a scan interval"));
    journey.click("Undo");
    journey.expect("Try a scan interval of 1.7 seconds");
    journey.click("Do that: Badger (made up)");
    assert!(!journey.command(&["report", "Badger (made up)"]).contains("Try a scan interval"));
}

#[test]
fn children_with_low_marks_in_one_test_are_a_small_group() {
    let journey = at_desk(Journey::with_made_up_class(8, 20));
    assert!(journey.offers("Teach now: Made-up list 2: igh, ie and y"), "{}", journey.outline());
    journey.expect("Fox (made up), Hedgehog (made up)");
}

#[test]
fn a_new_class_is_not_behind_and_is_told_when_its_plan_begins() {
    let mut journey = Journey::with_groups(0);
    journey.plan_the_term();
    journey.click("Today");
    journey.expect("The next work begins on Monday 9 March");
    assert!(journey.shows("Yet to practise") && !journey.shows("Behind") && !journey.shows("No work is set"));
    journey.add_student("Vole", "🦊");
    assert!(!journey.shows("None of this is set"));
    journey.go_to(jiff::civil::date(2026, 3, 9));
    journey.click("Teacher");
    journey.expect("None of this is set for: Vole.");
}

#[test]
fn a_child_who_is_behind_is_one_click_from_the_reason() {
    let mut journey = Journey::with_class();
    journey.assign_words("Otter", "Legs", &["knee", "shin"]);
    journey.click_through(&["Otter", "Spelling"]);
    journey.type_text("knee");
    journey.go_to(jiff::civil::date(2026, 3, 30));
    journey.click("Teacher");
    journey.expect("Behind with their practice");
    journey.click("Otter");
    journey.expect("Has not practised for 28 days.");
}

#[test]
fn a_guest_can_always_play_and_leaves_nothing() {
    let mut journey = Journey::with_class();
    let before = journey.records().clone();
    journey.click_through(&["Guest", "Spelling", "Back", "Back"]);
    assert!(journey.offers("Otter") && *journey.records() == before);
}

#[test]
fn a_partner_steps_through_spoken_choices_and_the_answer_is_recorded_as_that() {
    let mut journey =
        Journey::on_path(Some("ai-ay"), &[("access.method", "scan"), ("access.scan.mode", "partner")]);
    journey.choose("Spelling");
    journey.go_on_to(Some(lessons::task::Task::FILL));
    let lit = journey.focused();
    journey.wait(Duration::from_secs(60));
    assert_eq!(journey.focused(), lit);
    journey.heard();
    journey.switch();
    assert!(journey.focused() != lit && journey.heard().len() == 1);
    journey.sit(|_| Reply::Right);
    assert!(journey.attempts("Otter").iter().all(|it| it.setup.scan_mode == "partner" && it.is_with_adult()));
    assert!(journey.command(&["report", "Otter"]).contains("adult"));
}

#[test]
fn a_week_shows_its_focus_and_its_words_and_takes_a_game() {
    let mut journey = Journey::with_groups(0);
    journey.plan_the_term();
    journey.expect("Mostly “Long and short oo”: moon, spoon");
    journey.click_through(&["Group Owls, week of 16 Mar", "Word grid", "Back"]);
    journey.expect("Owls week 2 + Word grid");
}

#[test]
fn a_leaver_has_no_work() {
    let mut journey = Journey::with_groups(0);
    journey.plan_the_term();
    journey.go_to(jiff::civil::date(2026, 3, 10));
    let otter = journey.student("Otter");
    assert_eq!(
        records::assignments::current(journey.records(), &otter, jiff::civil::date(2026, 3, 10)).len(),
        1
    );
    journey.click_through(&[
        "Teacher",
        "Children",
        "Change several",
        "Otter",
        "Archive as leavers",
        "Children",
        "Leavers",
        "Otter",
    ]);
    assert!(!journey.shows("Robins week"), "{}", journey.outline());
    assert_eq!(records::assignments::current(journey.records(), &otter, jiff::civil::date(2026, 3, 10)), []);
}

#[test]
fn a_missing_folder_is_named_in_plain_words_and_printed_pictures_are_in_the_page() {
    let mut journey = at_desk(Journey::with_class());
    journey.chosen_file = Some(journey.file("nowhere/class.wordwren"));
    journey.click_through(&["Settings", "Backups and sharing", "Save a backup"]);
    assert!(journey.shows("nowhere") && !journey.shows("os error"), "{}", journey.outline());
    journey.restart();

    let sheet = journey.command(&["work", "print", "2"]);
    assert!(sheet.contains("<img alt=\"\" src=\"data:image/svg+xml;base64,") && !sheet.contains('🐶'));
}
