//! The made-up children. Each has something for a report to find.

use std::time::Duration;

use devices::{Method, ScanMode};
use ui::settings::Chosen;
use ui::settings::access::{INTERVAL, METHOD, MODE};

use super::hand::Body;

pub(super) struct Character {
    pub body: Body,
    pub settings: fn() -> Vec<Chosen>,
    /// The scan interval that the teacher moves to half-way through.
    pub later_interval: Option<Duration>,
    /// School days missed at the end.
    pub days_away: usize,
    pub has_goal: bool,
    /// They are in a group that is set no lists.
    pub is_on_path: bool,
}

const STEADY: Body = Body { reaction: 0.95, stumble: 0.01, scatter: 0.14 };
const USUAL: Character = Character {
    body: STEADY,
    settings: Vec::new,
    later_interval: None,
    days_away: 0,
    has_goal: false,
    is_on_path: false,
};

fn scanning(milliseconds: u64) -> Vec<Chosen> {
    vec![METHOD.to(Method::Scan), INTERVAL.to(Duration::from_millis(milliseconds))]
}

pub(crate) const CAST_SIZE: usize = 8;
pub(super) const CAST: [Character; CAST_SIZE] = [
    Character {
        settings: || scanning(1100),
        later_interval: Some(Duration::from_millis(1600)),
        has_goal: true,
        ..USUAL
    },
    Character { is_on_path: true, ..USUAL },
    Character { settings: || vec![METHOD.to(Method::Dwell)], has_goal: true, ..USUAL },
    Character { settings: || scanning(1150), ..USUAL },
    Character { settings: || vec![METHOD.to(Method::Step)], ..USUAL },
    Character {
        settings: || vec![METHOD.to(Method::Scan), MODE.to(ScanMode::TwoSwitch)],
        days_away: 8,
        is_on_path: true,
        ..USUAL
    },
    Character { body: Body { scatter: 0.23, ..STEADY }, ..USUAL },
    Character { is_on_path: true, ..USUAL },
];

#[rustfmt::skip]
pub(super) const ANIMALS: [(&str, &str); 30] = [
    ("Otter", "🦦"), ("Owl", "🦉"), ("Hedgehog", "🦔"), ("Badger", "🦡"), ("Fox", "🦊"),
    ("Hare", "🐇"), ("Seal", "🦭"), ("Swan", "🦢"), ("Beaver", "🦫"), ("Bee", "🐝"),
    ("Crab", "🦀"), ("Deer", "🦌"), ("Dolphin", "🐬"), ("Duck", "🦆"), ("Eagle", "🦅"),
    ("Frog", "🐸"), ("Giraffe", "🦒"), ("Koala", "🐨"), ("Lion", "🦁"), ("Llama", "🦙"),
    ("Octopus", "🐙"), ("Panda", "🐼"), ("Parrot", "🦜"), ("Penguin", "🐧"), ("Sloth", "🦥"),
    ("Snail", "🐌"), ("Tiger", "🐯"), ("Turtle", "🐢"), ("Whale", "🐳"), ("Zebra", "🦓"),
];
