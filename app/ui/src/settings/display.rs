//! How the screens look for one child.

use super::{Setting, Settings, Unit};

choices!(pub enum Theme {
    "light" => Light, "dark" => Dark, "high-contrast" => HighContrast, "yellow-on-black" => YellowOnBlack,
    "blue" => Blue, "green" => Green, "pink" => Pink, "yellow" => Yellow,
});
choices!(pub enum Typeface { "andika" => Andika, "open-dyslexic" => OpenDyslexic });
choices!(pub(crate) enum Spacing { "normal" => Normal, "wide" => Wide, "wider" => Wider });
choices!(pub enum Look { "garden" => Garden, "space" => Space, "smart" => Smart });
choices!(pub(crate) enum Arrangement { "full" => Full, "plain" => Plain });
choices!(pub(crate) enum Hue {
    "usual" => Usual, "yellow" => Yellow, "red" => Red, "green" => Green, "blue" => Blue, "pink" => Pink,
});

section! {
    pub SECTION, "display", LuEye;
    pub LOOK: Look = Setting::choice("display.look", |_| Look::Garden);
    pub(crate) LAYOUT: Arrangement = Setting::choice("display.layout", |_| Arrangement::Full);
    pub THEME: Theme = Setting::choice("display.theme", |_| Theme::Light);
    pub TEXT: f32 = Setting::number("display.text", Unit::Percent, [100.0, 200.0, 25.0], |_| 100.0);
    pub(crate) FONT: Typeface = Setting::choice("display.font", |_| Typeface::Andika);
    pub(crate) SPACING: Spacing = Setting::choice("display.spacing", |_| Spacing::Normal);
    pub BIG_KEYS: bool = Setting::toggle("display.big-keys", |_| false);
    pub(crate) THICKNESS: f32 = Setting::number("display.highlight", Unit::Pixels, [3.0, 12.0, 1.0], |_| 5.0);
    pub(crate) HUE: Hue = Setting::choice("display.highlight-colour", |_| Hue::Usual);
    pub(crate) REDUCED_MOTION: bool = Setting::toggle("display.reduced-motion", |_| false);
    pub(crate) FULLSCREEN: bool = Setting::toggle("display.fullscreen", |_| false);
}

pub fn is_plain(settings: &Settings) -> bool {
    settings.get(&LAYOUT) == Arrangement::Plain
}

pub fn has_low_vision(settings: &Settings) -> bool {
    is_plain(settings)
        || settings.get(&TEXT) >= 150.0
        || matches!(settings.get(&THEME), Theme::HighContrast | Theme::YellowOnBlack)
}

/// Adds to sign-in's `shared` settings the highlight of whichever child sees least. Their colours and text are added
/// only where most children need such things, since they would mark one child out to a whole class.
pub fn shared_by(mut shared: Settings, everyone: &[Settings]) -> Settings {
    let need = |one: &&Settings| (is_plain(one), one.get(&THEME) != Theme::Light, one.get(&TEXT) as u32);
    let with_low_vision = everyone.iter().filter(|one| has_low_vision(one));
    let keys: &[&str] = match with_low_vision.clone().count() * 2 >= everyone.len() {
        true => &[THICKNESS.key, LAYOUT.key, THEME.key, TEXT.key],
        false => &[THICKNESS.key],
    };
    if let Some(child) = with_low_vision.max_by_key(need) {
        shared.0.extend(child.only(keys).0);
    }
    shared
}
