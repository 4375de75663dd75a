//! The games and the lands.

use std::collections::BTreeSet;

use child::play::games::{GAMES, Game, PUZZLES};
use child::play::lands::LANDS;
use lessons::task::Task;
use records::kinds;
use ui::audio::Chime;
use wordwren_tests::taught::Reply;

use super::*;

const STILL: (&str, &str) = ("display.reduced-motion", "on");

fn at_lesson(settings: Pairs) -> Journey {
    let mut journey = Journey::on_path(Some("ai-ay"), settings);
    journey.choose("Spelling");
    journey
}

/// Plays a sitting, picking games that are not among those `played` where it can. It gives those that it picked.
fn sit(journey: &mut Journey, played: &BTreeSet<String>, reply: fn() -> Reply) -> Vec<String> {
    let mut picked = Vec::new();
    while journey.taught().is_some() {
        let games = journey.games();
        match games.iter().find(|game| !played.contains(*game)).or(games.first()) {
            Some(game) => journey.choose(game),
            None if journey.offers("Not today") => journey.choose("Not today"),
            None => journey.reply(reply()),
        }
        picked.extend(journey.game().filter(|_| !games.is_empty()).map(Game::title));
    }
    picked
}

fn pixels(journey: &Journey) -> Vec<u8> {
    journey.screenshot(&journey.file("shot.png")).unwrap();
    image::open(journey.file("shot.png")).unwrap().into_bytes()
}

#[test]
fn every_game_is_played_to_its_end_by_every_access_method_by_ear_and_with_reduced_motion() {
    let ways: [Pairs; 8] = [
        &[],
        &[("access.method", "dwell"), STILL],
        &[("access.method", "step"), STILL],
        &[SCANS, STILL],
        &[SCANS, ("access.scan.mode", "two-switch"), STILL],
        &[SCANS, ("access.scan.mode", "step-dwell"), STILL],
        &[SCANS, ("access.scan.mode", "inverse"), STILL],
        &[SCANS, ("speech.by-ear", "on"), STILL],
    ];
    for way in ways {
        let mut journey = at_lesson(way);
        for game in GAMES.iter().chain(&PUZZLES) {
            journey.stage_last_answer_in(game);
            journey.heard();
            journey.reply(Reply::Right);
            let heard = journey.heard().join(" ");
            assert!(heard.contains(&game.line("end")), "{} by {way:?}: {heard}", game.name);
            assert_eq!(heard.contains(&game.line("n10")), way.iter().any(|(key, _)| *key == "speech.by-ear"));
        }
        assert!(
            kinds::game_standing::KIND.all(journey.records()).filter(|it| it.value.rounds == 1).count() == 20
        );
    }
}

#[test]
fn no_game_of_one_sitting_is_in_the_next_and_every_round_ends() {
    let mut journey = at_lesson(&[STILL]);
    let (mut played, mut last, mut rounds) = (BTreeSet::new(), Vec::new(), 0);
    for day in 0..6 {
        let reply = if day % 2 == 0 { || Reply::Right } else { || Reply::Guess(0) };
        let picked = sit(&mut journey, &played, reply);
        assert!(
            (1..=3).contains(&picked.len()) && picked.iter().all(|game| !last.contains(game)),
            "{picked:?} after {last:?}"
        );
        rounds += picked.len();
        played.extend(picked.clone());
        last = picked;
        journey.come_back_tomorrow();
    }
    assert!(played.len() >= 8, "{played:?}");
    assert_eq!(
        kinds::game_standing::KIND.all(journey.records()).map(|it| it.value.rounds).sum::<usize>(),
        rounds
    );
}

/// A gift used to take one press to choose, and one to leave the garden that it opened.
#[test]
fn the_picks_cost_one_switch_no_more_than_the_gift_did() {
    let mut journey = at_lesson(&[SCANS, STILL]);
    for _ in 0..3 {
        let mut extra = 0;
        while journey.taught().is_some() {
            extra += usize::from(journey.shows("Pick a game!"));
            journey.reply(Reply::Right);
        }
        extra += usize::from(journey.shows("Choose one for your garden!"));
        assert!(extra <= 2, "{extra}");
        journey.come_back_tomorrow();
    }
}

#[test]
fn a_game_moves_after_an_answer_and_never_during_a_question() {
    for (reduced, frames) in [("off", 3), ("on", 1)] {
        let mut journey = at_lesson(&[("display.reduced-motion", reduced)]);
        journey.go_on_to(Some(Task::FILL));
        assert_eq!(journey.deadline(), None);
        journey.click(&journey.right_choice());
        assert!(matches!(journey.chimes.last(), Some(Chime::Game(..))));
        // By now the tile has slid into the word.
        journey.wait(seconds(0.2));
        let seen = BTreeSet::from_iter((0..3).map(|_| {
            journey.wait(seconds(0.2));
            pixels(&journey)
        }));
        assert!(seen.len().min(2) == frames.min(2), "{}", seen.len());
    }
}

#[test]
fn a_game_is_where_it_was_after_a_restart() {
    let mut journey = at_lesson(&[STILL]);
    journey.go_on_to(Some(Task::SORT));
    let round = journey.taught().unwrap().round().cloned().unwrap();
    journey.come_back_tomorrow();
    assert!(
        round.step > 0 && journey.taught().unwrap().round() == Some(&round) && journey.games().is_empty()
    );
}

#[test]
fn winning_a_unit_moves_the_story_on_and_a_child_placed_part_way_hears_all_of_it() {
    let mut journey = at_lesson(&[STILL]);
    sit(&mut journey, &BTreeSet::new(), || Reply::Right);
    journey.expect(&LANDS[1].story(0));
    journey.come_back_tomorrow();
    sit(&mut journey, &BTreeSet::new(), || Reply::Right);
    // Two of the land's units were left to win.
    assert!(journey.heard().join(" ").contains(&LANDS[1].story(5)), "{}", journey.outline());
    assert_eq!(journey.chimes.last(), Some(&Chime::GrandEnding));
}

#[test]
fn a_puzzle_has_levels_and_a_personal_best() {
    let mut journey = at_lesson(&[("display.look", "smart"), STILL]);
    assert!(journey.games().iter().all(|name| PUZZLES.iter().any(|puzzle| puzzle.title() == *name)));
    sit(&mut journey, &BTreeSet::new(), || Reply::Right);
    assert!(journey.heard().join(" ").contains("Level 1 complete."));
    assert!(kinds::game_standing::KIND.all(journey.records()).all(|it| it.value.best_run >= 4));
}

#[test]
fn the_plain_layout_meets_one_large_word_at_a_time_has_no_game_and_ends_simply() {
    let mut journey = at_lesson(&[("display.layout", "plain")]);
    for word in ["rain", "play"] {
        let names = Vec::from_iter(journey.targets().into_iter().map(|target| target.name));
        assert_eq!(names, ["Back", "Say again", word, "Next"]);
        assert!(journey.seen().iter().any(|seen| seen.font_size > Some(150.0)));
        journey.click("Next");
    }
    assert_eq!(sit(&mut journey, &BTreeSet::new(), || Reply::Right), [""; 0]);
    assert!(journey.targets().len() == 2 && !journey.shows("stone"), "{}", journey.outline());
}

#[test]
fn a_scan_that_has_stopped_says_so_and_asks_again_when_it_is_woken() {
    let mut journey = at_lesson(&[SCANS, STILL]);
    journey.go_on_to(Some(Task::FILL));
    journey.wait(seconds(120.0));
    assert_eq!(journey.heard().last().unwrap(), "Press your switch");
    journey.switch();
    let heard = journey.heard().join(" ");
    assert!(heard.contains("What goes in the gap?") && heard.contains(&journey.word_asked()), "{heard}");
    journey.reply(Reply::Right);
    assert_eq!(journey.attempts("Otter").last().unwrap().help, [""; 0]);
}

#[test]
fn a_notice_hides_no_title_and_no_tile_where_there_is_room() {
    for way in [&[][..], &["Otter"], &["Otter", "My garden"]] {
        let mut journey = class(&[], &[]);
        journey.click_through(way);
        let before = journey.seen();
        journey.alt('s');
        let notice = journey
            .seen()
            .into_iter()
            .find(|seen| seen.role == "Status" && seen.name.contains("off"))
            .unwrap()
            .bounds;
        for seen in before.iter().filter(|seen| seen.is_target || seen.role == "Heading") {
            let (it, apart) = (seen.bounds, |start: f32, length: f32, other: f32| start + length <= other);
            let is_clear = apart(it.x, it.width, notice.x)
                || apart(notice.x, notice.width, it.x)
                || apart(it.y, it.height, notice.y)
                || apart(notice.y, notice.height, it.y);
            assert!(is_clear, "{} is under {notice:?}", seen.name);
        }
    }
}

#[test]
fn a_child_who_cannot_read_hears_the_way_out() {
    let mut journey = at_lesson(&[SCANS, STILL]);
    journey.wait(seconds(12.0));
    assert!(journey.heard().contains(&"Back and more".to_owned()));
}
