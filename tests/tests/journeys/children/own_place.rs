//! What spelling earns, and the board on which a child says what they like.

use records::kinds;

use super::*;

fn things_in_garden(journey: &mut Journey) -> Vec<String> {
    journey.restart();
    journey.click_through(&["Otter", "My garden"]);
    let names = journey.targets().into_iter().map(|target| target.name);
    names.filter(|name| name.starts_with(char::is_lowercase)).collect()
}

#[test]
fn a_pictured_word_that_is_spelt_right_becomes_a_thing_in_place_of_a_gift() {
    let mut journey = class(&[], &[]);
    journey.start_spelling(&[("mode", "dictation")], "ship said fish");
    journey.type_text("ship\nsaid\nfsh\n");
    journey.restart();
    journey.start_spelling(&[("mode", "dictation")], "tent");
    journey.type_text("tent\n");
    journey.expect("New in your garden: ship, tent!");
    assert_eq!(things_in_garden(&mut journey), ["tent", "ship"]);
}

#[test]
fn a_gift_that_is_left_unchosen_is_one_that_was_offered_and_none_comes_twice() {
    let mut journey = class(&[("display.reduced-motion", "on")], &[]);
    journey.start_spelling(&[], "a");
    for pass in 0..60 {
        journey.type_text("a");
        let is_its = |key: &str| key.split(' ').nth(1) == Some(&pass.to_string());
        let kept = kinds::scene_thing::KIND.all(journey.records()).find(|it| is_its(it.key)).unwrap().value;
        assert!(
            journey.targets().iter().any(|gift| gift.name.to_lowercase().contains(&kept)),
            "{kept} is not among\n{}",
            journey.outline()
        );
        journey.click("More words");
    }
    let gifts = std::collections::HashSet::<String>::from_iter(
        kinds::scene_thing::KIND.all(journey.records()).map(|it| it.value),
    );
    assert_eq!(gifts.len(), 60);
}

#[test]
fn a_sticker_that_was_earned_with_no_choice_is_kept() {
    let mut journey = class(&[("display.look", "smart")], &[]);
    journey.start_spelling(&[("loop", "on")], "a");
    journey.type_text("aa");
    journey.set("Otter", "display.look", "garden");
    assert_eq!(things_in_garden(&mut journey), ["rocket", "butterfly"]);
}

#[test]
fn one_switch_says_anything_and_sees_its_picture_and_nothing_is_marked() {
    let mut journey = class(&[SCANS], &[]);
    ["Otter", "Say it", "m", "y", "space", "c", "a", "t"].into_iter().for_each(|name| journey.choose(name));
    journey.heard();
    journey.choose("Say it");
    assert!(journey.heard().contains(&"my cat".to_owned()));
    assert!(journey.seen().iter().any(|seen| seen.name == "cat"));
    assert_eq!(journey.attempts("Otter"), []);
    assert_eq!(things_in_garden(&mut journey), ["cat"]);
}

#[test]
fn a_blocked_word_is_not_said_however_it_is_spaced_and_an_innocent_one_is() {
    let mut journey = class(&[("speech.echo", "off")], &[]);
    journey.click_through(&["Otter", "Say it"]);
    for (typed, is_said) in [
        ("shit", false),
        ("you SHIT", false),
        ("s h i t", false),
        ("sh it", false),
        ("his class hit me", true),
        ("blorft", true),
    ] {
        journey.heard();
        journey.type_text(&format!("{typed}\n"));
        let refusal = "I cannot say that one. Try another.";
        assert_eq!(journey.heard().last().unwrap(), if is_said { typed } else { refusal });
    }
}
