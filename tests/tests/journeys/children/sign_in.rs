use devices::KeyName;

use super::*;

const TWO_SWITCHES: Pairs = &[SCANS, ("access.scan.mode", "two-switch")];

#[test]
fn a_two_switch_child_is_asked_first_so_however_slow_she_never_lands_on_anothers_yes() {
    for gap in [0.0, 1.0, 3.0, 4.5, 6.0, 20.0] {
        let mut journey = class(TWO_SWITCHES, &[SCANS]);
        journey.heard();
        journey.key(KeyName::Space);
        assert_eq!(journey.heard()[0], "Heron, press your switch again. Otter, press the one that chooses.");
        journey.wait(seconds(gap));
        assert_eq!(journey.title(), "Is this you, Otter?");
        journey.key(KeyName::Enter);
        assert_eq!(journey.title(), "Hello, Otter!");
    }
}

#[test]
fn every_mix_of_scanning_signs_in_and_one_switch_is_never_caught_on_anothers_name() {
    let modes = ["auto", "two-switch", "step-dwell", "inverse"];
    for (own, other) in modes.into_iter().flat_map(|own| modes.map(|other| (own, other))) {
        let mut journey = class(&[SCANS, ("access.scan.mode", own)], &[SCANS, ("access.scan.mode", other)]);
        journey.choose("Otter");
        if own != other && other == "two-switch" {
            journey.key(KeyName::Space);
        }
        if own != other {
            journey.choose("Yes, it’s me");
        }
        assert_eq!(journey.title(), "Hello, Otter!", "{own} beside {other}");
    }
    let mut journey = class(&[SCANS], TWO_SWITCHES);
    journey.choose("Heron");
    journey.switch();
    assert_eq!(journey.title(), "Who is playing?");
}

#[test]
fn a_wrong_sign_in_is_undone_by_not_me_and_a_listener_is_guided_out_of_it() {
    let mut journey = class(BY_EAR, &[SCANS, ("speech.menus", "off")]);
    ["Heron", "Yes, it’s me"].into_iter().for_each(|name| journey.choose(name));
    assert!(journey.heard().contains(&"Hello, Heron!".to_owned()));
    journey.choose("Not me");
    assert_eq!(journey.title(), "Who is playing?");

    ["Heron", "Yes, it’s me", "Spelling"].into_iter().for_each(|name| journey.choose(name));
    journey.heard();
    journey.wait(seconds(5.0));
    assert_eq!(journey.heard(), [""; 0], "Heron sees the scan, and hears no cues");
    journey.wait(seconds(120.0));
    assert_eq!(journey.heard(), ["Press your switch"]);
    journey.choose("Back");
    assert!(journey.heard().contains(&"Back".to_owned()));
}

#[test]
fn a_child_with_low_vision_is_first_and_sees_any_name_large_and_nothing_marks_them_out() {
    let mut journey = class(&[("display.theme", "yellow-on-black"), ("display.text", "200")], &[]);
    assert_eq!(journey.target("Otter").surround, [0; 3], "in a class of two, half need it");
    (0..26).for_each(|number| _ = journey.add_student(&format!("Lark {number}"), "🐸"));
    let (otter, heron) = (journey.target("Otter"), journey.target("Heron"));
    assert!(otter.surround != [0; 3] && !journey.offers("Next") && journey.targets()[0].name == "Otter");
    assert!(
        (otter.bounds.width - heron.bounds.width).abs() < 2.0
            && (otter.bounds.height - heron.bounds.height).abs() < 2.0
    );
    for tile in [otter, heron] {
        journey.move_mouse(tile.bounds.centre());
        assert!(journey.seen().iter().any(|seen| seen.name == tile.name && seen.font_size > Some(90.0)));
    }
}

#[test]
fn long_names_stay_readable_and_those_that_run_leftwards_are_drawn() {
    let picture_with = |name: &str, way: &[&str]| {
        let mut journey = Journey::first_launch();
        journey.add_student(name, "🐰");
        journey.click_through(way);
        journey.screenshot(&journey.file("shot.png")).unwrap();
        std::fs::read(journey.file("shot.png")).unwrap()
    };
    for way in [&[][..], &["Teacher", "Children"]] {
        assert!(picture_with("أرنب", way) != picture_with("أرنب أرنب", way));
        assert!(picture_with("ארנב", way) != picture_with("ארנב ארנב", way));
    }

    let mut journey = class(&[], &[]);
    (0..28).for_each(|number| _ = journey.add_student(&format!("Lark {number}"), "🐸"));
    journey.add_student("Kingfisher Featherstonehaugh-Cholmondeley", "🚀");
    let name = journey.seen().into_iter().find(|seen| seen.name == "Kingfisher F").unwrap();
    assert!(name.font_size.unwrap() >= 16.0);
}
