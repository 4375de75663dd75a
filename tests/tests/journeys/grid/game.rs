//! Rounds, scores and the hall of fame.

use std::collections::BTreeSet;
use std::time::Duration;

use lessons::Variety;
use lessons::activities::grid::{Lexicon, Solver};
use records::kinds;

use super::*;

const MINUTE: Duration = Duration::from_secs(60);
const RICH_BOARD: &str = "gesorntreaiespls";

fn shown_board(journey: &Journey) -> String {
    let tiles = journey.targets().into_iter().filter(|target| target.name.len() <= 2);
    tiles.map(|tile| tile.name[..1].to_lowercase()).collect()
}

#[test]
fn a_round_lasts_three_minutes_not_counting_rests_and_help() {
    let mut journey = playing(&[]);
    journey.type_text("cat\nco");
    journey.click("Rest");
    assert!(!journey.offers("C"));
    journey.wait(10 * MINUTE);
    journey.click_through(&["Carry on", "Help"]);
    journey.wait(10 * MINUTE);
    journey.click("Back");
    journey.type_text("rd\n");
    journey.wait(2 * MINUTE);
    assert!(journey.offers("Finish"));
    journey.wait(MINUTE);
    assert!(journey.offers("Next round"));
    assert_eq!(last_round(&mut journey).score, 3);
    let seconds: f64 = journey.attempts("Otter").iter().map(|attempt| attempt.seconds).sum();
    assert!((seconds - 180.0).abs() < 1e-6, "{seconds}");
}

#[test]
fn scanning_and_dwell_start_untimed() {
    for method in ["scan", "dwell"] {
        let mut journey = playing(&[("access.method", method)]);
        journey.move_mouse(devices::Point::new(1.0, 1.0));
        journey.wait(4 * MINUTE);
        assert!(journey.offers("Finish") && !journey.shows(":00 left"), "{method}");
    }
}

#[test]
fn a_team_plays_four_rounds_with_list_words_hidden_and_signs_the_hall_of_fame() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "grid.list-word", "on");
    journey.assign_words("Otter", "Long", &["kingfisher"]);
    journey.click_through(&["Otter", "Word grid", "Together"]);
    let mut total = 0;
    for onward in ["Next round", "Next round", "Next round", "Who won?"] {
        let board: lessons::activities::grid::Board = shown_board(&journey).parse().unwrap();
        let hidden = ["kingfisher", "rabbit", "friend", "cat"]
            .into_iter()
            .find(|word| board.trace(word).is_some())
            .unwrap();
        total += hidden.len() as u32 - 2;
        journey.enter_words(hidden);
        journey.click_through(&["Finish", "Next", onward]);
    }
    journey.expect("You win!");
    let last = last_round(&mut journey);
    assert_eq!((last.ends_game(), last.group, last.total, last.computer_total), (true, true, total, 12));

    journey.click("Sign the hall of fame");
    journey.type_text("ass");
    journey.expect("Initials: AS");
    journey.type_text("hx\n");
    journey.restart();
    journey.click_through(&["Heron", "Word grid", "Hall of fame"]);
    journey.expect(&format!("1. ASH: {total} points"));
    journey.set("Heron", "access.method", "scan");
    assert!(!journey.shows("ASH"));
}

#[test]
fn a_place_in_the_hall_is_kept_even_if_the_child_never_signs() {
    let mut journey = Journey::with_class();
    journey.play_grid(BOARD, 4);
    journey.enter_words("quite");
    journey.insist_on("Finish");
    journey.restart();
    journey.click_through(&["Otter", "Word grid"]);
    assert!(!journey.offers("Carry on"));
    journey.click("Hall of fame");
    journey.expect("1. O: 3 points");
}

#[test]
fn after_a_crash_the_words_are_there_to_carry_on_with_or_are_recorded() {
    for choice in ["Carry on", "New game"] {
        let mut journey = playing(&[]);
        journey.enter_words("cat quite");
        journey.restart();
        journey.click_through(&["Otter", "Word grid", choice]);
        if choice == "New game" {
            journey.click("Next");
        }
        assert_eq!(shown_board(&journey) == BOARD, choice == "Carry on");
        assert_eq!(words_entered(&mut journey), ["cat", "quite"]);
        assert_eq!(journey.attempts("Otter").len(), 1);
    }
}

#[test]
fn the_dictionary_is_british_or_american() {
    for (dictionary, known) in [("british", false), ("american", true)] {
        let mut journey = Journey::with_class();
        journey.set("Otter", "grid.dictionary", dictionary);
        journey.play_grid("coloxxxrxxxxxxxx", 1);
        journey.enter_words("color");
        journey.insist_on("Finish");
        assert_eq!(journey.offers("Next round"), known, "{dictionary}");
    }
}

#[test]
fn a_thousand_words_are_each_on_one_page_and_show_their_paths() {
    let board = RICH_BOARD.parse().unwrap();
    let words = Solver::new(Lexicon::built_in(Variety::British)).words(&board);
    let mut all: BTreeSet<String> = words.into_iter().map(|(word, _)| word).collect();
    // No board holds a thousand of the built-in words, so the class has added some of them backwards.
    let backwards = all.iter().map(|word| word.chars().rev().collect::<String>());
    let new = backwards.filter(|word| !all.contains(word) && !lessons::dictionary::is_blocked(word));
    let added: Vec<String> = new.take(1000 - all.len()).collect();
    let mut journey = Journey::with_class();
    journey.save(added.iter().map(|word| kinds::grid_word::at(word).put(&true)).collect());
    all.extend(added);
    assert_eq!(all.len(), 1000);
    journey.set("Otter", "grid.level", "champion");
    journey.play_grid(RICH_BOARD, 1);
    journey.insist_on("Finish");

    let on_page = |journey: &Journey| -> Vec<String> {
        assert!(journey.seen().iter().all(|seen| !seen.is_clipped));
        journey
            .targets()
            .into_iter()
            .map(|target| target.name)
            .filter(|name| *name == name.to_lowercase())
            .collect()
    };
    let (pages, mut shown) = (all.len().div_ceil(15), Vec::new());
    for page in 1..=pages {
        journey.expect(&format!("Page {page} of {pages}"));
        shown.extend(on_page(&journey));
        journey.click("Next");
    }
    assert_eq!(shown.len(), all.len());
    assert_eq!(shown.iter().cloned().collect::<BTreeSet<_>>(), all);

    journey.click("Previous");
    let last = shown.pop().unwrap();
    journey.click(&last);
    let tree = journey.tree();
    let letter = |place| {
        let traced = tree
            .nodes
            .iter()
            .find(|(_, node)| node.description() == Some(&format!("Letter {place} of the word")));
        traced.and_then(|(_, node)| node.label().or(node.value())).unwrap_or_default().to_lowercase()
    };
    assert_eq!((1..=16).map(letter).collect::<String>(), last);
}

#[test]
fn keys_still_being_typed_when_time_is_up_answer_nothing() {
    let mut journey = playing(&[("grid.time", "10")]);
    journey.type_text("klem\n");
    journey.wait(Duration::from_millis(8200));
    journey.type_text("as\n");
    journey.expect("I don’t know this word.");
    journey.wait(Duration::from_secs(1));
    journey.type_text("s");
    assert!(journey.offers("Next round"));
}
