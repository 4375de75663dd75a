//! Several players, each in their own way.

use std::time::Duration;

use devices::Method;
use lessons::activities::quiz::Kind;
use lessons::matching::mark;
use ui::audio::Chime;
use wordwren_tests::quiz::right_choice;

use super::*;

fn method(journey: &Journey) -> Method {
    journey.controller().settings().method
}

fn answer_by_keyboard(journey: &mut Journey) {
    let question = question(journey);
    if question.kind == Kind::Choice {
        let mut choices = journey.targets().into_iter().filter(|target| target.role == "Choice");
        let place = choices.position(|choice| choice.name == right_choice(question)).unwrap();
        journey.type_text(&format!("{}\n", place + 1));
    } else {
        journey.type_text(&format!("{}\n", question.answer()));
    }
    journey.expect("That’s right!");
    journey.type_text("\n");
}

fn answer_by_switch(journey: &mut Journey, is_right: bool) {
    let question = question(journey);
    if !is_right {
        journey.insist_on("Skip");
    } else if question.kind == Kind::Choice {
        journey.choose(&right_choice(question));
        journey.choose("Done");
    } else {
        let letters = question.answer().to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
        let letters = letters
            .strip_prefix("the")
            .filter(|rest| question.kind == Kind::Free && mark(rest, &question.answers).is_right())
            .unwrap_or(&letters);
        letters.chars().for_each(|letter| journey.choose(&letter.to_string()));
        journey.choose("Done");
    }
    journey.expect(if is_right { "That’s right!" } else { "Not this time." });
    journey.choose("Next");
}

#[test]
fn a_typist_and_a_switch_user_play_a_whole_game() {
    let mut journey = Journey::with_class();
    journey.set("Heron", "access.method", "scan");
    journey.set("Heron", "quiz.answers", "mixed");
    journey.click_through(&["Otter", "Quotations"]);
    assert_eq!(journey.chimes, [Chime::QuizTitle]);
    journey.expect("Bonus rounds at 4,000, 6,000 and 8,000 points");
    journey.click_through(&["Add a player", "Heron", "Play"]);
    for (round, category) in ["Why", "Who", "Where", "What"].into_iter().enumerate() {
        journey.expect(&format!("Round {} of 4", round + 1));
        assert_eq!((journey.title(), method(&journey)), ("Your turn, Otter!", Method::Direct));
        journey.type_text(&format!("1{}", ["a", "b", "c", "d"][round]));
        (0..4).for_each(|_| answer_by_keyboard(&mut journey));

        assert_eq!((journey.title(), method(&journey)), ("Your turn, Heron!", Method::Scan));
        journey.choose("Bet 300");
        journey.choose(category);
        (0..4).for_each(|number| answer_by_switch(&mut journey, round > 0 || number > 0));
    }
    // Heron has fifteen right at 430 and one wrong. Otter's sixteen, at under 275, earn one bonus round.
    let mut bonus_turns = Vec::new();
    while journey.title() != "Final scores" {
        journey.expect("Bonus round");
        bonus_turns.push(method(&journey));
        journey.choose("What");
        for _ in 0..4 {
            if method(&journey) == Method::Scan {
                answer_by_switch(&mut journey, true)
            } else {
                answer_by_keyboard(&mut journey)
            }
        }
    }
    assert_eq!(bonus_turns, [Method::Direct, Method::Scan, Method::Scan, Method::Scan]);
    journey.expect("Heron wins!");
    journey.expect("Heron: 11,310 points. 27 right out of 28");
    for (student, access, count) in [("Otter", "direct", 20), ("Heron", "scan", 28)] {
        let attempts = journey.attempts(student);
        assert_eq!(attempts.len(), count);
        assert!(attempts.iter().all(|attempt| attempt.activity == "quiz" && attempt.access == access));
    }

    journey.restart();
    journey.click_through(&["Otter", "Quotations", "Top ten"]);
    assert_eq!(journey.chimes.last(), Some(&Chime::ScoreTable));
    assert!(journey.shows("1. Otter") && !journey.shows("Heron"));
    journey.click("Scan");
    journey.expect("1. Heron, 11,310 points");
}

#[test]
fn each_turn_is_spoken_by_its_own_players_settings() {
    let mut journey = Journey::with_class();
    journey.give_quiz_pack(&[COUNTRY]);
    journey.set("Otter", "speech.prompts", "off");
    journey.set("Heron", "speech.rate", "60");
    journey.click_through(&["Otter", "Quotations", "Add a player", "Heron", "Play", "Who"]);
    journey.click_through(&["Skip", "Next", "Next"]);
    assert!(journey.said.iter().all(|said| !said.text().contains("kangaroo")));
    let greeting = journey.said.iter().find(|said| said.text().starts_with("Your turn, Heron!")).unwrap();
    assert_eq!(greeting.voice.rate, 0.6);
}

#[test]
fn a_guest_has_a_name_and_a_typing_time_and_leaves_no_attempts() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Otter", "Quotations", "Add a player", "A guest", "More: Typing time", "Name"]);
    journey.type_text("wren\n");
    journey.click_through(&["Done", "Play", "Who"]);
    (0..4).for_each(|_| journey.click_through(&["Skip", "Next", "Next"]));
    assert_eq!(journey.title(), "Your turn, Wren!");
    journey.click("What");
    journey.expect("40 s left");
    journey.insist_on("Skip");
    assert_eq!(journey.attempts("Otter").len(), 4);
}

#[test]
fn a_switch_or_dwell_user_is_not_stranded_when_another_player_walks_away() {
    for own in [Method::Scan, Method::Dwell] {
        let mut journey = Journey::with_class();
        journey.set("Otter", "access.method", &own.to_string());
        journey.click_through(&["Otter", "Quotations", "Add a player", "Heron", "Play", "Who"]);
        (0..4).for_each(|_| journey.click_through(&["Skip", "Next", "Next"]));
        assert_eq!(method(&journey), Method::Direct);
        journey.move_mouse(devices::Point::new(1.0, 1.0));
        journey.wait(Duration::from_secs(91));
        assert_eq!(method(&journey), own);
        journey.choose("Leave");
        assert_eq!(journey.title(), "Quotations");
    }
}

#[test]
fn every_access_method_can_spell_choose_and_challenge() {
    let scans = ["two-switch", "step-dwell", "inverse"].map(|mode| ("scan", mode));
    for (method, mode) in [("dwell", "auto"), ("step", "auto")].into_iter().chain(scans) {
        let mut journey = Journey::with_class();
        journey.give_quiz_pack(&["who,template,Who goes there?,A wren,,An owl,"]);
        journey.click("Otter");
        for (key, value) in [("access.method", method), ("access.scan.mode", mode), ("quiz.clock", "off")] {
            journey.set("Otter", key, value);
        }
        let spelt =
            ["Quotations", "Play", "Bet 200", "Who", "a", "r", "e", "n", "n", "Done", "Back", "Leave"];
        let chosen =
            ["Otter", "Choices only", "Done", "Play", "Who", "An owl", "Done", "Challenge", "I was right"];
        spelt.iter().chain(&chosen).for_each(|name| journey.choose(name));
        let points: Vec<i32> = details(&mut journey, "Otter").iter().map(|detail| detail.points).collect();
        assert_eq!(points, [330, -100, 230], "{method} {mode}");
    }
}

#[test]
fn nor_when_that_player_leaves_help_open() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "access.method", "scan");
    journey.click_through(&["Otter", "Quotations", "Add a player", "Heron", "Play", "Who"]);
    (0..4).for_each(|_| journey.click_through(&["Skip", "Next", "Next"]));
    journey.click("Help");
    journey.wait(Duration::from_secs(80));
    assert!(!journey.offers("Who"));
    journey.wait(Duration::from_secs(101));
    journey.choose("Leave");
    assert_eq!(journey.title(), "Quotations");
}

#[test]
fn quitting_on_the_last_marking_still_enters_the_top_ten() {
    for (questions, is_entered) in [(15, false), (16, true)] {
        let mut journey = Journey::with_class();
        journey.set("Otter", "quiz.clock", "off");
        journey.click_through(&["Otter", "Quotations", "Play"]);
        for number in 0..questions - 1 {
            if number % 4 == 0 {
                journey.click("What");
            }
            answer_by_keyboard(&mut journey);
        }
        journey.insist_on("Skip");
        journey.alt('x');
        journey.restart();
        journey.click_through(&["Otter", "Quotations", "Top ten"]);
        assert_eq!(journey.shows("1. Otter, 3,350 points"), is_entered);
        assert_eq!(journey.shows("1. Otter"), is_entered);
    }
}
