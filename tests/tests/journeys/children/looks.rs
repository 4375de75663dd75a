use ui::audio::Chime;
use wordwren_tests::tours::{self, Whose};

use super::*;

#[test]
fn a_finished_sitting_earns_a_choice_for_a_scene_that_is_kept_in_another_look() {
    let mut journey = class(&[SCANS], &[]);
    journey.start_spelling(&[], "a");
    ["a", "More words", "a"].into_iter().for_each(|name| journey.choose(name));
    journey.choose("unicorn");
    journey.expect("New in your garden: unicorn!");

    journey.restart();
    journey.click_through(&["Otter", "My look", "Space", "Done", "My planet"]);
    assert!(journey.offers("unicorn"));
    let still = journey.seen();
    journey.click("butterfly");
    journey.wait(seconds(0.3));
    assert_eq!(journey.chimes.last(), Some(&Chime::Flutter));
    assert_ne!(journey.seen(), still);
}

#[test]
fn a_scene_is_still_once_its_dance_is_over_and_always_where_motion_is_reduced() {
    for (reduced, wait) in [("off", 2.0), ("on", 0.0)] {
        let mut journey = class(&[("display.reduced-motion", reduced), ("speech.menus", "off")], &[]);
        journey.start_spelling(&[], "a");
        journey.click_through(&["a", "Back", "My garden", "butterfly"]);
        journey.wait(seconds(wait));
        assert_eq!(journey.deadline(), None);
    }
}

#[test]
fn the_smart_look_has_no_mascot_no_gifts_and_no_baby_talk() {
    let childish = [
        "wren ",
        "wren’s",
        "sticker",
        "garden!",
        "Lovely",
        "Brilliant",
        "Good try",
        "Let’s",
        "You did it",
        "seedling",
    ];
    tours::check(&[Whose::Player], &[("display.look", "smart")], |tour, journey| {
        // One shows every look, and a classmate's turn has the classmate's.
        if tour.name == "class-look" || journey.shows("Heron") {
            return None;
        }
        journey.heard();
        journey.alt('r');
        let ornaments = journey.seen().iter().filter(|seen| seen.is_ornament).count();
        let mut words = journey.outline() + &journey.heard().join(" ");
        if journey.offers("Help") {
            journey.click("Help");
            words += &journey.heard().join(" ");
        }
        let words = words.replace("Wordwren", "").replace("wordwren", "");
        let mut faults =
            Vec::from_iter(childish.iter().filter(|it| words.contains(*it)).map(|it| it.to_string()));
        faults.extend((ornaments > 0).then(|| "ornaments".to_owned()));
        Some(faults)
    });
}
