//! Everything that plugs into the app. An activity is one line of [`FEATURES`].

use std::path::PathBuf;

use uuid::Uuid;

use crate::screens::child::{self, Help, Home, SettingsInForce, SignIn, SoundOffer, Undo};
use crate::screens::play;
use crate::screens::teacher::{self, PathPrompt};
use crate::session::{Aside, Audience, Features, Screen, Session, World};

pub(crate) static FEATURES: Features = Features {
    all: &[
        &teacher::FEATURE,
        &teacher::lists::FEATURE,
        &teacher::TERM,
        &teacher::reports::FEATURE,
        &teacher::devices::FEATURE,
        &teacher::speech::FEATURE,
        &teacher::display::FEATURE,
        &child::FEATURE,
        &play::spelling::FEATURE,
        &play::alphabet::FEATURE,
        &play::grid::FEATURE,
        &play::quiz::FEATURE,
        &teacher::data::FEATURE,
    ],
    open_aside: |aside| match aside {
        Aside::Help { audience: Audience::Child, title, help } => Help::<true>::new(title, &help).boxed(),
        Aside::Help { title, help, .. } => Help::<false>::new(title, &help).boxed(),
        Aside::SettingsInForce => SettingsInForce::default().boxed(),
        Aside::SoundOffer => SoundOffer.boxed(),
        Aside::Undo { what, answer } => Undo::new(what, answer).boxed(),
        Aside::PathPrompt(pending) => PathPrompt::new(pending).boxed(),
    },
};

/// A session at sign-in, or with that behind a student's home or a homework file. One child's own home computer
/// needs no signing in.
pub(crate) fn start(world: World, student: Option<Uuid>, homework: Option<PathBuf>) -> Session {
    let mut screens = vec![(SignIn::default().boxed(), None)];
    let at_home = crate::class::homework::at_home(&world.class);
    let student = student.or(at_home.first().copied().filter(|_| world.class.students().len() == 1));
    let student = student.filter(|_| homework.is_none());
    screens.extend(homework.map(|file| (teacher::at_home(Some(file)), None)));
    screens.extend(student.map(|student| (Home::way_in(&world, student, None), Some(student))));
    Session::new(world, screens)
}

#[cfg(test)]
mod tests {
    use super::FEATURES;
    use crate::settings::{Kind, Settings};

    #[test]
    fn every_setting_has_a_valid_default_and_wording_for_each_value() {
        let mut keys = std::collections::HashSet::new();
        for setting in FEATURES.settings() {
            assert!(keys.insert(setting.key), "{setting:?} is declared twice");
            let default = Settings::default().text(setting);
            assert_eq!(setting.check(&default), Ok(default.clone()), "{setting:?}");
            let mut wording = vec![setting.label(), setting.wording(&default)];
            if let Kind::Choice(choices) = setting.kind {
                wording.extend(choices.iter().map(|choice| setting.wording(choice)));
            }
            assert!(!wording.concat().contains('⟦'), "{wording:?}");
        }
    }

    #[test]
    fn a_refusal_gives_the_valid_keys_or_values() {
        let refusal = |key, value| FEATURES.check(key, value).unwrap_err();
        assert!(refusal("access.speed", "1").contains("access.scan.interval"));
        assert!(refusal("access.method", "blink").contains("direct, dwell, step, scan"));
        for value in ["0.1", "11", "NaN", "inf", ""] {
            assert!(refusal("access.scan.interval", value).contains("0.2 to 10"));
        }
    }
}
