use std::time::Duration;

use lessons::activities::alphabet::{Challenge, Detail, Layout};
use lessons::{AnyDetail, Attempt};
use records::Change;

use super::Tour;
use super::Whose::*;
use crate::journey::Journey;

const PACE: Duration = Duration::from_millis(360);

fn start(journey: &mut Journey, challenge: &str) {
    journey.set("Otter", "alphabet.first", "dvorak");
    journey.click_through(&["Otter", "Alphabet", challenge]);
}

fn win_the_cup(journey: &mut Journey) {
    journey.set("Otter", "alphabet.first", "dvorak");
    let otter = journey.student("Otter");
    let access = otter.settings.get("access.method").map_or("direct", String::as_str);

    let runs = Challenge::on(&Layout::DVORAK).zip(0u8..).map(|(challenge, number)| Attempt {
        id: uuid::Uuid::new_v4(),
        student: otter.id,
        activity: "alphabet".into(),
        access: access.into(),
        seconds: 7.5 + 0.7 * f64::from(number),
        detail: AnyDetail::Alphabet(Box::new(Detail {
            challenge,
            letter_seconds: vec![0.3; 26],
            ..Detail::default()
        })),
        ..Attempt::default()
    });
    journey.save(runs.map(Change::Record).collect());
    journey.click_through(&["Otter", "Alphabet"]);
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("alphabet-menu", Player, |journey| journey.click_through(&["Otter", "Alphabet"])),
    Tour::new("alphabet-abc-first", Player, |journey| {
        journey.set("Otter", "alphabet.first", "abc");
        journey.click_through(&["Otter", "Alphabet", "ABC", "A", "B", "Back"]);
    }),
    Tour::new("alphabet-menu-won", Player, win_the_cup),
    Tour::new("alphabet-practice", Player, |journey| start(journey, "More keyboards")),
    Tour::new("alphabet-shown", Player, |journey| {
        start(journey, "Dvorak, two hands");
        journey.press_places(Layout::Dvorak, "abcdefg", PACE);
    }),
    Tour::new("alphabet-blind", Player, |journey| {
        start(journey, "Dvorak, left hand, from memory");
        journey.press_places(Layout::DvorakLeft, "abx", PACE);
    }),
    Tour::new("alphabet-compact", Player, |journey| {
        journey.set("Otter", "alphabet.keyboard", "compact");
        start(journey, "Dvorak, right hand");
    }),
    Tour::new("alphabet-result", Player, |journey| {
        journey.set("Otter", "alphabet.keyboard", "full");
        start(journey, "Dvorak, two hands");
        for (letters, pace) in
            [("abcdefghi", 3), ("j", 9), ("klm", 4), ("nop", 3), ("q", 14), ("rrstuvwxyz", 3)]
        {
            journey.press_places(Layout::Dvorak, letters, PACE * pace);
        }
    }),
    Tour::new("alphabet-ending", Player, |journey| {
        journey.set("Otter", "display.reduced-motion", "on");
        win_the_cup(journey);
        journey.click("Grand ending");
    }),
];
