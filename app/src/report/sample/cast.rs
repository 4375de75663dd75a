//! The made-up children. Each has something for a report to find.

use lessons::activities::spelling::Plan;

use super::hand::Body;
use super::speller::{BY_EAR, DOUBLES, Habit, MIRRORS, VOWELS};

pub(super) struct Character {
    pub body: Body,
    /// As `student set` takes them.
    pub settings: &'static [(&'static str, &'static str)],
    /// The scan interval that the teacher moves to half-way through.
    pub later_interval: Option<&'static str>,
    pub plan: Plan,
    pub weakness: f64,
    pub habit: Habit,
    /// School days missed at the end.
    pub days_away: usize,
    pub has_goal: bool,
}

const STEADY: Body = Body { reaction: 0.95, stumble: 0.01, scatter: 0.14 };
const USUAL: Character = Character {
    body: STEADY,
    settings: &[],
    later_interval: None,
    plan: Plan::Learn,
    weakness: 0.45,
    habit: BY_EAR,
    days_away: 0,
    has_goal: false,
};
const SCANS: (&str, &str) = ("access.method", "scan");

pub(super) const CAST: [Character; 8] = [
    Character {
        settings: &[SCANS, ("access.scan.interval", "1.1")],
        later_interval: Some("1.6"),
        has_goal: true,
        ..USUAL
    },
    Character { weakness: 0.2, habit: DOUBLES, ..USUAL },
    Character {
        settings: &[("access.method", "dwell")],
        habit: MIRRORS,
        weakness: 0.6,
        has_goal: true,
        ..USUAL
    },
    Character {
        settings: &[SCANS, ("access.scan.interval", "1.15")],
        weakness: 0.25,
        habit: VOWELS,
        ..USUAL
    },
    Character { settings: &[("access.method", "step")], plan: Plan::Dictation, weakness: 1.9, ..USUAL },
    Character {
        settings: &[SCANS, ("access.scan.mode", "two-switch")],
        habit: DOUBLES,
        days_away: 8,
        ..USUAL
    },
    Character { body: Body { scatter: 0.23, ..STEADY }, plan: Plan::Copy, habit: MIRRORS, ..USUAL },
    Character { habit: VOWELS, ..USUAL },
];

pub(super) const ANIMALS: [(&str, &str); 30] = [
    ("Otter", "🦦"),
    ("Owl", "🦉"),
    ("Hedgehog", "🦔"),
    ("Badger", "🦡"),
    ("Fox", "🦊"),
    ("Hare", "🐇"),
    ("Seal", "🦭"),
    ("Swan", "🦢"),
    ("Beaver", "🦫"),
    ("Bee", "🐝"),
    ("Crab", "🦀"),
    ("Deer", "🦌"),
    ("Dolphin", "🐬"),
    ("Duck", "🦆"),
    ("Eagle", "🦅"),
    ("Frog", "🐸"),
    ("Giraffe", "🦒"),
    ("Koala", "🐨"),
    ("Lion", "🦁"),
    ("Llama", "🦙"),
    ("Octopus", "🐙"),
    ("Panda", "🐼"),
    ("Parrot", "🦜"),
    ("Penguin", "🐧"),
    ("Sloth", "🦥"),
    ("Snail", "🐌"),
    ("Tiger", "🐯"),
    ("Turtle", "🐢"),
    ("Whale", "🐳"),
    ("Zebra", "🦓"),
];
