//! Editing text, and scrolling.

use devices::{Key, KeyName, Modifiers, Point, TouchPhase, WindowEvent};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wordwren_tests::journey::Journey;

fn at_a_field() -> Journey {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Children", "Add a child"]);
    journey
}

fn name(journey: &Journey) -> String {
    journey.target("Name").value.unwrap()
}

fn held(name: KeyName, shift: bool, control: bool) -> Key {
    Key { modifiers: Modifiers { shift, control, ..Modifiers::default() }, ..Key::named(name) }
}

#[test]
fn keys_move_select_cut_and_paste_whole_letters() {
    let mut journey = at_a_field();
    journey.type_text("Zoe\u{308} Otter");
    journey.tap(held(KeyName::ArrowLeft, true, true));
    journey.control('x');
    assert_eq!((name(&journey).as_str(), journey.clipboard.as_str()), ("Zoe\u{308} ", "Otter"));
    journey.type_text("\u{8}\u{8}");
    journey.key(KeyName::Home);
    journey.clipboard = "Little\r\nWren \n".to_owned();
    journey.control('v');
    assert_eq!(name(&journey), "Little Wren Zo");
}

#[test]
fn a_click_places_the_caret_and_a_drag_selects() {
    let mut journey = at_a_field();
    journey.type_text("Otter");
    let bounds = journey.target("Name").bounds;
    let (start, end) = (Point::new(bounds.x + 3.0, bounds.centre().y), bounds.centre());
    journey.click_at(start);
    journey.type_text("Mr ");
    assert_eq!(name(&journey), "Mr Otter");
    journey.mouse_button(true);
    journey.move_mouse(end);
    journey.mouse_button(false);
    journey.type_text("W");
    assert_eq!(name(&journey), "W");
}

#[test]
fn the_focus_is_scrolled_into_sight() {
    let mut journey = Journey::with_class();
    (0..46).for_each(|number| _ = journey.add_student(&format!("Wren {number:02}"), "🐝"));
    journey.click_through(&["Teacher", "Children"]);
    assert!(!journey.target("Wren 45").is_in_sight);
    journey.tab_to("Wren 45");
    assert!(journey.target("Wren 45").is_in_sight && !journey.target("Heron").is_in_sight);
}

#[test]
fn a_finger_that_swipes_from_a_button_scrolls_and_one_that_wobbles_chooses() {
    let mut journey = Journey::with_class();
    (0..46).for_each(|number| _ = journey.add_student(&format!("Wren {number:02}"), "🐝"));
    journey.click_through(&["Teacher", "Children"]);
    let slide = |journey: &mut Journey, pixels: f32| {
        journey.wait(std::time::Duration::from_secs(1));
        let from = journey.target("Wren 08").bounds.centre();
        let to = Point::new(from.x, from.y - pixels);
        for (phase, position) in
            [(TouchPhase::Pressed, from), (TouchPhase::Moved, to), (TouchPhase::Lifted, to)]
        {
            journey.window_event(WindowEvent::Touch { finger: 0, phase, position });
        }
        from.y
    };
    let before = slide(&mut journey, 60.0);
    assert!(journey.offers("Wren 09"));
    assert_eq!(slide(&mut journey, 20.0), before - 60.0);
    assert!(journey.shows("Wren 08") && !journey.offers("Wren 09"));
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_can_be_pasted_walked_through_and_deleted(text in "(\\PC|[\\x00-\\x1f\u{85}\u{2028}\u{2029}\u{202e}א\u{301}👩‍🔬 ]){1,30}") {
        let mut journey = at_a_field();
        journey.clipboard.clone_from(&text);
        journey.control('v');
        for name in [KeyName::ArrowLeft, KeyName::ArrowLeft, KeyName::Home, KeyName::ArrowRight, KeyName::End] {
            journey.tap(held(name, true, false));
            journey.tree();
        }
        journey.key(KeyName::End);
        text.chars().for_each(|_| journey.tap(Key::named(KeyName::Backspace)));
        prop_assert_eq!(name(&journey), "");
    }
}
