//! Making a word, by each means.

use std::time::Duration;

use devices::{KeyName, Point, ScanNode};

use super::*;

/// The middle of the tile seen at this place, counted along the rows.
fn middle(journey: &Journey, place: usize) -> Point {
    let tiles = journey.targets().into_iter().filter(|target| target.name.len() <= 2);
    tiles.map(|tile| tile.bounds.centre()).nth(place).unwrap()
}

/// Moves in twenty small steps from tile to tile, a little off the straight line, as a hand does.
fn drag(journey: &mut Journey, places: &[usize]) {
    let points: Vec<Point> = places.iter().map(|&place| middle(journey, place)).collect();
    journey.wait(Duration::from_secs(1));
    journey.move_mouse(points[0]);
    journey.mouse_button(true);
    for (pair, step) in
        points.windows(2).flat_map(|pair| (1..=20u8).map(move |step| (pair, f32::from(step) / 20.0)))
    {
        let between = |from: f32, to: f32| from + (to - from) * step;
        journey.move_mouse(Point::new(
            between(pair[0].x, pair[1].x) + 18.0,
            between(pair[0].y, pair[1].y) - 12.0,
        ));
    }
    journey.mouse_button(false);
}

#[test]
fn a_drag_takes_diagonals_and_slides_back_and_lifting_enters_the_word() {
    let mut journey = playing(&[]);
    drag(&mut journey, &[0, 5, 6, 5, 1, 2]);
    drag(&mut journey, &[12, 13]);
    journey.expect("Use three letters or more.");
    drag(&mut journey, &[8, 4, 5]);
    assert_eq!(words_entered(&mut journey), ["crat", "dor"]);
}

#[test]
fn lifting_need_not_submit_and_taps_and_drags_mix() {
    let mut journey = playing(&[("grid.drag", "trace")]);
    drag(&mut journey, &[0, 1, 5]);
    drag(&mut journey, &[5, 6]);
    journey.click_through(&["N", "N", "S", "Done"]);
    assert_eq!(words_entered(&mut journey), ["cares"]);
}

#[test]
fn a_child_who_selects_by_lifting_slides_to_aim_unless_dragging_is_turned_on() {
    let lift = ("access.pen.select-on", "lift");
    let mut journey = playing(&[lift]);
    drag(&mut journey, &[2, 1, 0]);
    journey.click_through(&["A", "T", "Done"]);
    assert_eq!(words_entered(&mut journey), ["cat"]);

    let mut journey = playing(&[lift, ("grid.drag", "enter")]);
    drag(&mut journey, &[0, 1, 2]);
    drag(&mut journey, &[8, 4, 5]);
    assert_eq!(words_entered(&mut journey), ["cat", "dor"]);
}

#[test]
fn turning_the_board_mid_word_keeps_the_path() {
    let mut journey = playing(&[]);
    journey.click_through(&["C", "O", "Turn right"]);
    assert_eq!(journey.target("C").bounds.centre(), middle(&journey, 3));
    assert_eq!(journey.target("O").bounds.centre(), middle(&journey, 2));
    journey.click_through(&["R", "Turn left", "Turn left", "D", "Done"]);
    assert_eq!(journey.target("C").bounds.centre(), middle(&journey, 12));
    assert_eq!(words_entered(&mut journey), ["cord"]);
}

#[test]
fn typing_enters_words_and_delete_removes_the_last() {
    let mut journey = playing(&[]);
    journey.type_text("quitk\u{8}e\ncat\nnet\n");
    journey.key(KeyName::Delete);
    journey.key(KeyName::Backspace);
    assert_eq!(words_entered(&mut journey), ["quite", "cat"]);
}

#[test]
fn every_access_method_makes_a_word_and_finishes_the_round() {
    for method in ["direct", "dwell", "step", "scan"] {
        let mut journey = playing(&[("access.method", method)]);
        for name in ["C", "A", "T", "Undo", "Turn left", "R", "D", "Done"] {
            journey.choose(name);
        }
        journey.insist_on("Finish");
        journey.choose("Next round");
        journey.expect("Round 2 of 4");
        let attempt = journey.attempts("Otter").remove(0);
        assert_eq!(
            (attempt.entered.as_str(), attempt.access.as_str(), attempt.picks.len()),
            ("card", method, 7)
        );
    }
}

#[test]
fn mid_word_the_scan_offers_the_free_neighbours_then_undo_done_and_the_rest() {
    let mut journey = playing(&[("access.method", "scan")]);
    journey.choose("C");
    journey.choose("A");
    let name = |node: &ScanNode| {
        let (ScanNode::Target(devices::TargetId(id)) | ScanNode::Group(devices::GroupId(id), _)) = node;
        let seen = journey.seen().into_iter().find(|seen| seen.id == *id).unwrap();
        if seen.is_target { seen.name } else { "…".to_owned() }
    };
    let offered: Vec<String> = journey.controller().targets().order().iter().map(name).collect();
    assert_eq!(offered, ["T", "O", "R", "E", "Undo", "Done", "…", "…"]);
}

#[test]
fn a_child_scanning_by_ear_hears_the_neighbours_and_can_tell_two_alike_apart() {
    let mut journey = playing(&[("access.method", "scan"), ("speech.by-ear", "on")]);
    journey.choose("N");
    journey.heard();
    let done = journey.target("Done").id;
    journey.scan_to(done);
    let heard = journey.heard().join("; ").to_lowercase();
    assert!(heard.ends_with("s; e; i; t, down; undo; done"), "{heard}");
}

#[test]
fn stepping_goes_on_from_the_letter_just_picked() {
    let mut journey = playing(&[("access.method", "step")]);
    journey.choose("R");
    for arrow in [KeyName::ArrowUp, KeyName::ArrowRight] {
        journey.key(arrow);
        journey.key(KeyName::Enter);
    }
    journey.choose("Done");
    assert_eq!(words_entered(&mut journey), ["rat"]);
}
