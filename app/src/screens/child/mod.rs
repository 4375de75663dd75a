//! The screens that a child meets outside the activities.

use crate::screens::prelude::*;

mod first_steps;
mod help;
mod home;
mod is_it_you;
mod leave;
mod my_look;
mod my_progress;
mod settings_in_force;
mod sign_in;
mod sound_offer;
mod undo;

pub(crate) use help::Help;
pub(crate) use home::Home;
pub(crate) use leave::stay_or_go;
pub(crate) use settings_in_force::SettingsInForce;
pub(crate) use sign_in::SignIn;
pub(crate) use sound_offer::SoundOffer;
pub(crate) use undo::Undo;

pub(crate) static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::ChildHome, "my-progress", icons::LuSprout, my_progress::MyProgress::fresh),
    Door::new(Place::ChildHome, "my-look", icons::LuPalette, my_look::MyLook::fresh)
        .only_if(|settings| !crate::settings::display::is_plain(settings)),
]);

/// The mascot with a speech bubble. With large text it is smaller, to leave room, and with no mascot the words
/// stand alone.
pub(crate) fn mascot_says(display: &Display, mood: Mood, side: f32, words: Node) -> Node {
    let bubble = row([words]).pad_xy(28.0, 14.0);
    let bubble = bubble.when(display.has_ornaments(), |it| it.surface(Surface::Outlined(Tone::Card), 28.0));
    row([mascot(mood, if display.has_large_text() { side.min(100.0) } else { side }), bubble]).centre()
}
