use super::Tour;
use super::Whose::*;
use crate::grid_game::BOARD;
use crate::journey::Journey;

/// Mid-word, only the free neighbours are scanned.
fn is_tile(name: &str) -> bool {
    name.len() <= 2
}

fn finish(journey: &mut Journey, round: u32, words: &str) {
    journey.play_grid(BOARD, round);
    journey.enter_words(words);
    journey.click_through(&["Finish", "Next"]);
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("grid-menu", Player, |journey| journey.click_through(&["Otter", "Word grid"])),
    Tour::new("grid-menu-carry-on", Player, |journey| {
        journey.play_grid(BOARD, 2);
        journey.click("Back");
    }),
    Tour::new("grid-start", Player, |journey| journey.click_through(&["Otter", "Word grid", "Play"])),
    Tour::new("grid-mid-word", Player, |journey| {
        journey.play_grid(BOARD, 2);
        journey.enter_words("cat quite cord net");
        journey.type_text("crate");
    })
    .not_scanning(is_tile),
    Tour::new("grid-many-words", Player, |journey| {
        journey.play_grid(BOARD, 1);
        journey.enter_words("cat cats car care cart rat rats rate ten net nets tie lit kit cod rod quit cat");
    }),
    Tour::new("grid-hint", Player, |journey| {
        journey.play_grid(BOARD, 1);
        journey.enter_words("cat klem");
        journey.click_through(&["Hint", "Hint"]);
    }),
    Tour::new("grid-rest", Player, |journey| journey.click_through(&["Otter", "Word grid", "Play", "Rest"])),
    Tour::new("grid-unknown-word", Player, |journey| finish(journey, 1, "klem")),
    Tour::new("grid-own-words", Player, |journey| {
        finish(journey, 1, "cat quite klem tac");
        journey.click_through(&["Add", "Skip", "Otter’s words", "quite"]);
    }),
    Tour::new("grid-computers-words", Player, |journey| {
        journey.set("Otter", "grid.level", "champion");
        finish(journey, 1, "cat");
        let longest = journey
            .targets()
            .into_iter()
            .find(|word| word.name.bytes().all(|letter| letter.is_ascii_lowercase()));
        journey.click_seen(&longest.unwrap());
    }),
    Tour::new("grid-outcome", Player, |journey| {
        finish(journey, 4, "quite crate");
        journey.click("Who won?");
        journey.wait(std::time::Duration::from_secs(2));
    }),
    Tour::new("grid-initials", Player, |journey| {
        finish(journey, 4, "cat");
        journey.click_through(&["Who won?", "Sign the hall of fame"]);
    }),
    Tour::new("grid-hall", Player, |journey| {
        finish(journey, 4, "quite");
        journey.click_through(&["Who won?", "Sign the hall of fame", "Done"]);
    }),
    Tour::new("grid-dice", Teacher, |journey| journey.click_through(&["Teacher", "Words", "Word grid dice"])),
    Tour::new("grid-approvals", Teacher, |journey| {
        finish(journey, 1, "klem tac dora");
        journey.click_through(&["Add", "Add", "Add"]);
        journey.restart();
        journey.click_through(&["Teacher", "Words", "Word grid words", "Approve klem"]);
    }),
];
