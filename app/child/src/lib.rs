//! A child's screens: sign-in, home and the activities.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

#[macro_use]
extern crate ui;

mod asides;
mod first_steps;
mod grown_ups;
mod help;
mod home;
mod homework_code;
mod is_it_you;
mod leave;
mod my_look;
mod my_progress;
pub mod play;
mod prelude;
mod question;
mod settings_in_force;
mod sign_in;
mod sound_offer;
mod undo;

pub use asides::own_aside;
pub use home::Home;
pub use homework_code::{CodeForm, wrong_code};
use prelude::*;

pub use sign_in::SignIn;

pub static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::ChildHome, "my-progress", icons::LuSprout, my_progress::MyProgress::fresh),
    Door::new(Place::ChildHome, "my-look", icons::LuPalette, my_look::MyLook::fresh)
        .only_if(|settings| !display::is_plain(settings)),
]);
