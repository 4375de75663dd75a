//! One player: the clock, challenges and repeats.

use std::collections::HashSet;
use std::time::Duration;

use devices::{DeviceKind, Event, Key, KeyName, Point};
use lessons::activities::quiz::{Bank, Challenge, Judgement, Pack};
use records::kinds;

use super::*;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// With nothing read out, so that the clock starts at once.
fn asked(bet: &str, settings: &[(&str, &str)]) -> Journey {
    let mut journey = Journey::with_class();
    journey.give_quiz_pack(&[COUNTRY]);
    journey.set("Otter", "speech.prompts", "off");
    settings.iter().for_each(|(key, value)| journey.set("Otter", key, value));
    journey.click_through(&["Otter", "Quotations", "Play", bet, "Who"]);
    journey
}

/// With no time passing.
fn dash_off(journey: &mut Journey, keys: &str) {
    keys.chars().for_each(|key| journey.tap(Key::typed(key)));
}

#[test]
fn a_bet_of_300_answered_in_10_seconds_scores_445_however_long_the_rests() {
    let mut journey = asked("Bet 300", &[]);
    assert!(!journey.shows("Australia"));
    journey.wait(seconds(4));
    dash_off(&mut journey, "austr");
    for (pause, go_on) in [(KeyName::Escape, KeyName::Enter), (KeyName::Function(1), KeyName::Escape)] {
        journey.tap(Key::named(pause));
        assert!(!journey.shows("kangaroo"));
        journey.wait(seconds(600));
        journey.tap(Key::named(go_on));
        journey.expect("21 s left");
    }
    journey.wait(seconds(6));
    dash_off(&mut journey, "alia\n");
    journey.expect("Otter: 445 points");
    assert_eq!(journey.attempts("Otter")[0].seconds, 10.0);
}

#[test]
fn time_runs_out_by_itself_and_during_help_if_the_teacher_says_so() {
    let mut journey = asked("Bet 500", &[]);
    dash_off(&mut journey, "australia");
    journey.wait(seconds(14));
    journey.expect("1 s left");
    journey.wait(seconds(1));
    journey.expect("Time is up.");
    journey.expect("Otter: −500 points");
    assert_eq!(details(&mut journey, "Otter")[0].outcome, Judgement::Late);
    assert_eq!(journey.deadline(), None);

    let mut journey = asked("Bet 500", &[("quiz.help-stops-clock", "off")]);
    journey.key(KeyName::Function(1));
    journey.wait(seconds(20));
    journey.key(KeyName::Escape);
    journey.expect("Time is up.");
}

#[test]
fn the_question_is_read_out_before_its_clock_starts() {
    let mut journey = asked("Bet 500", &[("speech.prompts", "on")]);
    assert_eq!(journey.heard().last().unwrap(), "Land of the kangaroo. Who said it?");
    journey.wait(seconds(2));
    journey.expect("15 s left");
    journey.wait(seconds(5));
    journey.expect("11 s left");
}

#[test]
fn a_challenge_is_reversed_discarded_or_dropped_and_shows_in_the_report() {
    let mut journey = Journey::with_class();
    let rows =
        ["kangaroo", "koala", "wombat", "emu", "quokka", "dingo"].map(|it| COUNTRY.replace("kangaroo", it));
    journey.give_quiz_pack(&rows.each_ref().map(String::as_str));
    journey.set("Otter", "speech.prompts", "off");
    journey.click_through(&["Otter", "Quotations", "Play", "Bet 300", "Who"]);
    for (choice, points, number) in
        [("It was fair", "−300", 2), ("I was right", "169", 3), ("New question", "169", 3)]
    {
        journey.type_text("oz\n");
        journey.key(KeyName::Function(10));
        journey.click(choice);
        journey.expect(&format!("Otter: {points} points"));
        journey.key(KeyName::Enter);
        journey.expect(&format!("Question {number} of 4"));
    }
    let challenges: Vec<_> =
        details(&mut journey, "Otter").iter().filter_map(|detail| detail.challenge).collect();
    assert_eq!(challenges, [Challenge::Reversed, Challenge::Discarded]);
    assert!(journey.command(&["report", "Otter", "--format", "html"]).contains("Challenges: 2"));
}

#[test]
fn nearly_gets_another_try_and_a_forgiven_answer_shows_its_spelling() {
    let mut journey = asked("Bet 100", &[]);
    dash_off(&mut journey, "austria\n");
    journey.expect("Nearly!");
    assert!(!journey.shows("Australia"));
    journey.click_through(&["Delete", "Delete", "a", "y", "l", "i", "a", "Done"]);
    journey.expect("Here is how it is spelt");
    journey.expect("The answer is: Australia");
    // It is on disk before Next.
    journey.restart();
    assert_eq!(details(&mut journey, "Otter")[0].misspelt, [("austraylia".into(), "Australia".into())]);
}

#[test]
fn no_question_repeats_after_quitting_mid_game() {
    // Every start has the same seed, so only the stored history can make a difference.
    let (mut journey, mut seen) = (Journey::with_class(), HashSet::new());
    for _ in 0..6 {
        journey.click_through(&["Otter", "Quotations", "Play", "Who"]);
        assert!(seen.insert(question(&journey).id()));
        journey.restart();
    }
}

#[test]
fn a_held_enter_does_not_sweep_the_marking_away() {
    let mut journey = asked("Bet 100", &[]);
    dash_off(&mut journey, "australia");
    journey.window_event(devices::WindowEvent::Key(Key::named(KeyName::Enter)));
    journey.wait(seconds(1));
    journey.window_event(devices::WindowEvent::Key(Key { repeat: true, ..Key::named(KeyName::Enter) }));
    journey.expect("That’s right!");
}

#[test]
fn the_longest_questions_fit_the_screen() {
    let mut longest = Bank::built_in().to_vec();
    longest.sort_by_key(|question| {
        question.quotation.len() + question.ask.len() + 2 * (question.answer().len() + question.title().len())
    });
    let mut journey = Journey::with_class();
    journey.give_quiz_pack(&[COUNTRY]);
    journey.set("Otter", "quiz.credit", "both");
    journey.click_through(&["Otter", "Quotations"]);
    let mut faults = Vec::new();
    for question in longest.into_iter().rev().take(5) {
        let pack = Pack { name: "Test".to_owned(), questions: vec![question.clone()] };
        journey.save(vec![kinds::quiz_pack::at("test").put(&pack)]);
        for (method, answers) in [("scan", "mixed"), ("direct", "mixed"), ("direct", "choices")] {
            journey.set("Otter", "access.method", method);
            journey.set("Otter", "quiz.answers", answers);
            journey.click("Play");
            for next in [&["Who"][..], &["Skip", "Next"]] {
                journey.click_through(next);
                if journey.text_scale() < 1.0 || journey.seen().iter().any(|seen| seen.is_clipped) {
                    faults.push(format!(
                        "{method}, {answers}, after {next:?}, at {}: {}",
                        journey.text_scale(),
                        question.quotation
                    ));
                }
            }
            journey.click_through(&["Back", "Leave"]);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_first_question_inherits_no_focus_from_the_category_that_was_picked() {
    assert_eq!(asked("Bet 300", &[]).focused(), None);
}

#[test]
fn the_clock_and_the_bets_follow_their_settings() {
    for (clock, left) in [("double", "70 s left"), ("triple", "105 s left"), ("five-times", "175 s left")] {
        asked("Bet 100", &[("quiz.clock", clock)]).expect(left);
    }
    let mut journey = Journey::with_class();
    journey.give_quiz_pack(&[COUNTRY]);
    journey.click("Otter");
    journey.set("Otter", "quiz.bets", "off");
    journey.set("Otter", "access.method", "dwell");
    ["Quotations", "Play", "Who"].into_iter().for_each(|name| journey.choose(name));
    journey.type_text("australia\n");
    journey.expect("Otter: 330 points");
}

#[test]
fn any_new_input_stops_the_title_tune_but_not_the_touch_that_began_it() {
    let inputs = [
        Event::Key(Key::named(KeyName::Tab)),
        Event::Stick { x: 1.0, y: 0.0 },
        Event::Button { id: "north".into(), down: true },
        Event::Pointer { x: 0.5, y: 0.01, down: true },
    ];
    for input in inputs {
        let mut journey = Journey::with_class();
        let device = journey.plug(DeviceKind::Plugin, "Tracker");
        journey.click("Otter");
        journey.wait(seconds(1));
        let tile = journey.target("Quotations").bounds.centre();
        journey.move_mouse(tile);
        journey.mouse_button(true);
        journey.move_mouse(Point::new(tile.x + 2.0, tile.y));
        journey.mouse_button(false);
        assert_eq!((journey.title(), journey.tunes_stopped), ("Quotations", 0));
        journey.wait(seconds(1));
        journey.send(device, input.clone());
        assert_eq!(journey.tunes_stopped, 1, "{input:?}");
    }
}
