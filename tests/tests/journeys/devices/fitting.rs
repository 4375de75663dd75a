use devices::Method;

use super::*;

fn playing() -> Journey {
    let mut journey = Journey::with_class();
    journey.open_access("Access");
    journey.click_through(&["Fitting wizard", "Start"]);
    journey
}

#[test]
fn the_wizard_measures_proposes_and_saves_only_what_is_accepted() {
    let mut journey = playing();
    // An answer after 1.3 s, a bounce 0.4 s later, and then a brush.
    journey.pop_balloons(&[(1300, 500), (400, 40), (1000, 80)]);
    journey.click("See the results");
    for figure in ["Mean press time: 1.30 s", "Bounces: 8"] {
        journey.expect(figure);
    }

    journey.click("Try them");
    let tried = journey.controller().settings().clone();
    assert_eq!((tried.method, tried.scan.interval), (Method::Scan, ms(2000)));
    journey.choose("pig");
    journey.expect("1 of 1 right");
    journey.choose("Back");
    assert_eq!(setting(&journey, "scan.interval"), None);

    journey.click("Use these settings");
    let saved =
        ["method", "scan.interval", "acceptance", "ignore-repeat"].map(|key| setting(&journey, key).unwrap());
    assert_eq!(saved, ["scan", "2", "0.13", "0.5"]);
}

#[test]
fn a_game_that_gets_no_presses_ends_by_itself_and_proposes_nothing() {
    let mut journey = playing();
    journey.pop_balloons(&[]);
    journey.expect("The balloons got away");
    assert!(!journey.offers("See the results"));
}
