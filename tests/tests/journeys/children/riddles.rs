//! The other three activities, for a child whose age and words are known.

use super::*;

fn at_front(age: &str, activity: &str, settings: Pairs) -> Journey {
    let mut journey = Journey::on_path(
        Some("sh-ch"),
        &[settings, &[("spelling.age", age), ("display.reduced-motion", "on")]].concat(),
    );
    journey.choose(activity);
    journey
}

#[test]
fn a_child_who_only_guesses_finishes_each_game_by_one_switch_and_nothing_is_recorded() {
    for age in ["young", "middle"] {
        for (activity, sight) in
            ["Alphabet", "Word grid", "Quotations"].into_iter().flat_map(|it| [(it, "off"), (it, "on")])
        {
            let mut journey = at_front(age, activity, &[SCANS, ("speech.by-sight", sight)]);
            journey.choose(&journey.games()[0]);
            while journey.games().is_empty() {
                journey.choose(&journey.choices()[0]);
                journey.wait_out_cheer();
            }
            assert_eq!(journey.chimes.last(), Some(&ui::audio::Chime::SittingDone));
            assert_eq!(journey.attempts("Otter"), []);
        }
    }
}

#[test]
fn the_classic_games_are_one_pick_away_and_suit_a_primary_child() {
    let mut journey = at_front("middle", "Alphabet", &[]);
    journey.click("A to Z race");
    assert!(journey.offers("ABC") && journey.offers("Dvorak keyboards"));

    let mut journey = at_front("young", "Word grid", &[]);
    journey.click_through(&["Big word grid", "Play"]);
    let keys = Vec::from_iter(
        journey.seen().into_iter().filter_map(|seen| seen.text).filter(|(words, ..)| words.len() == 1),
    );
    assert!(keys.len() >= 15 && keys.iter().all(|(letter, ..)| *letter == letter.to_lowercase()));

    let mut journey = at_front("young", "Quotations", &[]);
    journey.click("Quotation quiz");
    assert!(journey.offers("Add a player"));
}
