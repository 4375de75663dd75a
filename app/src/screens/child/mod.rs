//! The screens that a child meets outside the activities.

mod help;
mod home;
mod leave;
mod settings_in_force;
mod sign_in;

pub(crate) use help::Help;
pub(crate) use home::Home;
pub(crate) use settings_in_force::SettingsInForce;
pub(crate) use sign_in::SignIn;

use crate::scene::{Mood, Node, Surface, Tone, row, wren};
use crate::settings::Display;

/// The wren with a speech bubble. With large text the wren is smaller, to leave it room.
pub(crate) fn wren_says(display: &Display, mood: Mood, side: f32, words: Node) -> Node {
    let bubble = row([words]).pad_xy(28.0, 14.0).surface(Surface::Outlined(Tone::Card), 28.0);
    row([wren(mood, if display.has_large_text() { side.min(100.0) } else { side }), bubble]).centre()
}
