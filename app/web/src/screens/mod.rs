//! The few screens that an adult needs in a browser.

mod grown_ups;
mod joining;
mod removal;

pub(crate) use grown_ups::GrownUps;
pub(crate) use joining::Joining;
use ui::prelude::*;

/// As wide as a line can be comfortably read.
const WIDEST: f32 = 760.0;

fn working(words: &str) -> Node {
    banner(icons::LuHourglass, words, Tone::Sky)
}
