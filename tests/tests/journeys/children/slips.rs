//! One late press, or one wandering gaze, costs nothing.

use devices::{Key, KeyName, Point, WindowEvent};
use lessons::Chance;
use rand::{RngExt, SeedableRng};
use wordwren_tests::grid_game::BOARD;
use wordwren_tests::presser::Presser;

use super::*;

/// Presses this long after the step that follows `name` has lit up.
fn press_late_for(journey: &mut Journey, name: &str, late: f32) {
    journey.scan_to(journey.target(name).id);
    let left = journey.controller().deadline().unwrap() - journey.now();
    journey.wait(left + seconds(late));
    journey.tap(Key::named(KeyName::Space));
}

#[test]
fn a_late_press_on_show_me_can_be_undone_and_a_meant_skip_goes_on_by_itself() {
    let mut journey = class(&[SCANS], &[]);
    journey.start_spelling(&[], "cat hat");
    journey.choose("c");
    press_late_for(&mut journey, "Show me", 0.1);
    journey.wait(seconds(4.0));
    journey.switch();
    journey.expect("So far: c");
    assert_eq!(journey.attempts("Otter").len(), 0);

    journey.choose("Skip");
    journey.heard();
    journey.wait(seconds(7.0));
    assert_eq!(journey.attempts("Otter")[0].help, ["skip"]);
    assert_eq!(journey.heard()[0], "hat");
}

#[test]
fn the_grids_finish_and_delete_can_both_be_undone() {
    let mut journey = class(&[SCANS], &[]);
    journey.play_grid(BOARD, 1);
    journey.enter_words("cat");
    press_late_for(&mut journey, "Delete", 0.1);
    journey.switch();
    journey.choose("Delete");
    journey.expect("No words yet");
    journey.choose("Undo");
    journey.expect("1 word");
}

#[test]
fn a_press_just_after_a_step_counts_for_that_step_where_it_is_allowed() {
    for (grace, late, entry) in
        [("0.2", 0.15, "So far: c"), ("0.2", 0.25, "No letters"), ("0", 0.05, "No letters")]
    {
        let mut journey = class(&[SCANS, ("access.scan.grace", grace)], &[]);
        journey.start_spelling(&[], "cat");
        press_late_for(&mut journey, "c", late);
        journey.expect(entry);
    }
}

#[test]
fn a_likely_slip_costs_no_star_and_is_still_in_the_record() {
    for (mode, late, result) in [("copy", 0.1, "right first time"), ("copy", 1.2, "still learning")] {
        let mut journey = class(&[SCANS], &[]);
        journey.start_spelling(&[("mode", mode)], "cat");
        press_late_for(&mut journey, "c", late);
        ["c", "a", "t"].into_iter().for_each(|letter| journey.choose(letter));
        journey.expect(&format!("cat: {result}"));
        assert!(!journey.attempts("Otter")[0].correct);
    }
}

#[test]
fn a_late_press_for_done_takes_off_a_letter_and_the_teacher_is_told_of_a_slip() {
    let mut journey = class(&[SCANS], &[]);
    journey.start_spelling(&[("mode", "cover")], "cat");
    ["Cover it", "c", "a", "t"].into_iter().for_each(|name| journey.choose(name));
    press_late_for(&mut journey, "Done", 0.1);
    journey.choose("Done");
    let page = journey.command(&["report", "Otter", "--format", "html"]);
    assert!(page.contains("“Delete” for “Done”: pressed 0.10 s late"), "{page}");
    let report = journey.command(&["report", "Otter", "--format", "json"]);
    let attempt = &serde_json::from_str::<serde_json::Value>(&report).unwrap()["students"][0]["attempts"][0];
    assert_eq!((&attempt["entered"], &attempt["patterns"]), (&"ca".into(), &serde_json::json!([])));
}

#[test]
fn the_interval_follows_the_child_within_its_bounds_and_each_change_is_reported() {
    let interval = |child: &Presser| child.journey.controller().settings().scan.interval.as_secs_f32();
    for (settings, reaction, range) in [
        (&[("adapt", "on")][..], 2.4, 2.9..4.6),
        (&[("adapt", "on"), ("slowest", "2")], 2.4, 2.0..2.01),
        (&[("adapt", "on"), ("fastest", "0.9")], 0.3, 0.9..0.91),
        (&[], 0.3, 1.5..1.51),
    ] {
        let mut child = Presser::new(settings, 1);
        child.pace(0..60, |_| reaction);
        assert!(range.contains(&interval(&child)), "{settings:?}: {}", interval(&child));
        let last = interval(&child).to_string();
        let report = child.journey.command(&["report", "Otter", "--format", "json"]);
        let changes =
            &serde_json::from_str::<serde_json::Value>(&report).unwrap()["students"][0]["access_changes"];
        assert_eq!(changes[0]["to"].as_str(), (!settings.is_empty()).then_some(last.as_str()));
        let page = child.journey.command(&["report", "Otter", "--format", "html"]);
        assert_eq!(page.contains("Changes made by Wordwren"), !settings.is_empty());
    }
}

fn gaze_at(journey: &mut Journey, at: Point, for_seconds: f32, chance: &mut Chance) {
    for _ in 0..(for_seconds * 30.0) as usize {
        let mut shake = || chance.random_range(-20.0..20.0);
        journey.move_mouse(Point::new(at.x + shake(), at.y + shake()));
        journey.wait(seconds(1.0 / 30.0));
    }
}

#[test]
fn a_shaking_gaze_that_rests_on_cover_it_types_nothing_until_it_moves() {
    for seed in 0..4 {
        let (mut journey, chance) =
            (class(&[("access.method", "dwell")], &[]), &mut Chance::seed_from_u64(seed));
        journey.start_spelling(&[("mode", "cover")], "cat");
        journey.move_mouse(Point::default());
        let cover = journey.target("Cover it").bounds.centre();
        gaze_at(&mut journey, cover, 8.0, chance);
        journey.expect("No letters yet");
        let key = journey.target("c").bounds.centre();
        gaze_at(&mut journey, key, 1.6, chance);
        journey.expect("So far: c");
    }
}

#[test]
fn a_child_who_dwells_can_look_over_the_grid_and_pick_nothing() {
    let (mut journey, chance) = (class(&[("access.method", "dwell")], &[]), &mut Chance::seed_from_u64(1));
    journey.play_grid(BOARD, 1);
    let tile = journey.target("C").bounds.centre();
    for is_picked in [false, true] {
        journey.choose("Just look");
        gaze_at(&mut journey, tile, 3.0, chance);
        assert_eq!(journey.offers("Undo"), is_picked);
    }
}

#[test]
fn no_clock_runs_while_the_window_is_out_of_sight() {
    let mut journey = class(&[], &[]);
    journey.play_grid(BOARD, 1);
    journey.window_event(WindowEvent::FocusLost);
    journey.wait(seconds(600.0));
    journey.click("Carry on");
    journey.expect("3:00 left");

    for way in [&["Alphabet", "More keyboards", "ABC", "A"][..], &["Quotations", "Play", "Who"]] {
        journey.restart();
        journey.click("Otter");
        journey.click_through(way);
        journey.window_event(WindowEvent::FocusLost);
        assert_eq!(journey.title(), "Having a rest");
    }
}

#[test]
fn a_click_that_is_a_switch_is_ignored_just_after_time_is_up() {
    let mut journey = class(&[SCANS, ("grid.time", "30")], &[]);
    journey.play_grid(BOARD, 1);
    journey.set("Otter", "access.bind.switch-1", "mouse:left");
    journey.wait(seconds(30.2));
    for (wait, title) in [(0.0, "Round 1 of 4"), (1.2, "Round 2 of 4")] {
        journey.wait(seconds(wait));
        [true, false].into_iter().for_each(|down| journey.mouse_button(down));
        assert_eq!(journey.title(), title);
    }
}
