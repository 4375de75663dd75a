//! The screens that the session opens for a child, wherever it runs.

use crate::help::Help;
use crate::prelude::*;
use crate::settings_in_force::SettingsInForce;
use crate::sound_offer::SoundOffer;
use crate::undo::Undo;

/// Any other is an adult's, and is left to `otherwise`.
pub fn own_aside(aside: Aside, otherwise: impl FnOnce(Aside) -> BoxedScreen) -> BoxedScreen {
    match aside {
        Aside::Help { audience: Audience::Child, title, help } => Help::<true>::new(title, &help).boxed(),
        Aside::Help { title, help, .. } => Help::<false>::new(title, &help).boxed(),
        Aside::SettingsInForce => SettingsInForce::default().boxed(),
        Aside::SoundOffer => SoundOffer.boxed(),
        Aside::Undo { what, answer } => Undo::new(what, answer).boxed(),
        other => otherwise(other),
    }
}
