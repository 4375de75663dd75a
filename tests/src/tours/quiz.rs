use super::Tour;
use super::Whose::*;
use crate::journey::Journey;
use crate::quiz::csv;

const RHYME: &str = "what,template,\"Little Miss Muffet / Sat on a tuffet, / Eating of ___; / There came a big spider.\",curds and whey,,,Mother Goose";
const FABLE: &str = "where,free,Who knows but what I may be able to do you a turn some of these days?,Aesop,The Lion and the Mouse,,Aesop";
const RACE: &str = "why,choice,Plodding wins the race.,The Hare had stopped for a nap,,The Hare had lost his way|The Tortoise took a short cut|The Fox tripped the Hare,\"Aesop, The Hare and the Tortoise\"";

pub(super) const TOURS: &[Tour] = &[
    Tour::new("quiz-lobby", Player, |journey| journey.click_through(&["Otter", "Quotations"])),
    Tour::new("quiz-lobby-full", Player, four_players),
    Tour::new("quiz-roster", Player, |journey| {
        journey.click_through(&["Otter", "Quotations", "Add a player"])
    }),
    Tour::new("quiz-seat", Player, |journey| {
        journey.click_through(&["Otter", "Quotations", "Add a player", "A guest"])
    }),
    Tour::new("quiz-guest-name", Player, |journey| {
        journey.click_through(&[
            "Otter",
            "Quotations",
            "Add a player",
            "A guest",
            "Name",
            "w",
            "r",
            "e",
            "n",
        ]);
    }),
    Tour::new("quiz-choosing", Player, |journey| {
        four_players(journey);
        journey.click_through(&["Play", "Bet 300"]);
    }),
    Tour::new("quiz-template", Player, |journey| ask(journey, RHYME, &["c", "u", "r", "d", "s", "a"])),
    Tour::new("quiz-two-lines", Player, |journey| {
        journey.set("Otter", "quiz.credit", "both");
        ask(journey, FABLE, &["e", "s", "o", "p", "Done", "l", "i"]);
    }),
    Tour::new("quiz-nearly", Player, |journey| {
        ask(journey, "who,free,Who goes there?,A wren,,,", &["w", "h", "e", "n", "Done"])
    }),
    Tour::new("quiz-choices", Player, |journey| ask(journey, RACE, &["The Fox tripped the Hare"])),
    Tour::new("quiz-right", Player, |journey| ask(journey, FABLE, &["a", "s", "o", "p", "Done"])),
    Tour::new("quiz-wrong", Player, |journey| ask(journey, RACE, &["The Fox tripped the Hare", "Done"])),
    Tour::new("quiz-challenge", Player, |journey| {
        ask(journey, RACE, &["The Fox tripped the Hare", "Done", "Challenge"])
    }),
    Tour::new("quiz-rest", Player, |journey| ask(journey, RACE, &["Rest"])),
    Tour::new("quiz-over", Player, whole_game),
    Tour::new("quiz-over-badly", Player, |journey| {
        ask(journey, RACE, &["The Fox tripped the Hare", "Done", "Next"])
    }),
    Tour::new("quiz-carry-on", Player, |journey| ask(journey, RACE, &["Rest", "Leave"])),
    Tour::new("quiz-top-ten", Player, |journey| {
        whole_game(journey);
        journey.click("Top ten");
    }),
    Tour::new("quiz-top-ten-empty", Player, |journey| {
        journey.click_through(&["Otter", "Quotations", "Top ten"])
    }),
    Tour::new("quiz-packs", Teacher, |journey| {
        journey.give_quiz_pack(&[RACE]);
        journey.click_through(&["Teacher", "Words", "Quotation packs"]);
    }),
    Tour::new("quiz-pack", Teacher, import),
    Tour::new("quiz-question", Teacher, |journey| {
        import(journey);
        journey.click("Change question 2");
    }),
    Tour::new("quiz-chooser", Teacher, |journey| {
        journey.give_quiz_pack(&[RACE]);
        journey.click_through(&[
            "Teacher",
            "Children",
            "Otter",
            "More settings",
            "Quotations",
            "Choose questions",
        ]);
    }),
];

fn four_players(journey: &mut Journey) {
    journey.click_through(&["Otter", "Quotations", "Add a player", "Heron"]);
    for _ in 0..2 {
        journey.click_through(&["Add a player", "A guest", "Done"]);
    }
}

fn ask(journey: &mut Journey, row: &str, then: &[&str]) {
    journey.give_quiz_pack(&[row]);
    journey.click_through(&["Otter", "Quotations", "Play", "Who"]);
    journey.click_through(then);
}

fn whole_game(journey: &mut Journey) {
    journey.give_quiz_pack(&[RACE]);
    journey.set("Otter", "quiz.clock", "off");
    journey.click_through(&["Otter", "Quotations", "Play"]);
    journey.click_through(&["Why", "The Hare had stopped for a nap", "Done", "Next"]);
}

fn import(journey: &mut Journey) {
    let path = journey.file("Fables and rhymes.csv");
    std::fs::write(&path, csv(&[RHYME, FABLE, "what,free,A stitch in time,nine,,,", RACE])).unwrap();
    journey.click_through(&["Teacher", "Words", "Quotation packs"]);
    journey.drop_file(path);
}
