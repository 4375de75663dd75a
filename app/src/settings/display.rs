//! How the screens look for one child.

use super::{Section, Setting, Settings, Unit};
use crate::render::Typeface;
use crate::scene::{Palette, Rgb, Theme, icons};

const THEMES: &[&str] =
    &["light", "dark", "high-contrast", "yellow-on-black", "blue", "green", "pink", "yellow"];

pub(crate) static THEME: Setting = Setting::choice("display.theme", THEMES, "light");
pub(crate) static TEXT: Setting = Setting::number("display.text", Unit::Percent, [100.0, 200.0, 25.0], "100");
static FONT: Setting = Setting::choice("display.font", &["andika", "open-dyslexic"], "andika");
static SPACING: Setting = Setting::choice("display.spacing", &["normal", "wide", "wider"], "normal");
pub(crate) static BIG_KEYS: Setting = Setting::toggle("display.big-keys", false);
pub(crate) static THICKNESS: Setting =
    Setting::number("display.highlight", Unit::Pixels, [3.0, 12.0, 1.0], "5");
static REDUCED_MOTION: Setting = Setting::toggle("display.reduced-motion", false);
pub(crate) static FULLSCREEN: Setting = Setting::toggle("display.fullscreen", false);

pub(crate) const SECTION: Section = Section {
    name: "display",
    icon: icons::LuEye,
    settings: &[&THEME, &TEXT, &FONT, &SPACING, &BIG_KEYS, &THICKNESS, &REDUCED_MOTION, &FULLSCREEN],
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Display {
    pub palette: Palette,
    /// From 1 to 2. A screen may drop decoration to make room for large text.
    pub text_scale: f32,
    pub typeface: Typeface,
    /// As a percentage of a space.
    pub letter_spacing: u32,
    pub big_keys: bool,
    pub highlight_thickness: f32,
    pub reduced_motion: bool,
    pub fullscreen: bool,
}

impl Display {
    pub(crate) fn of(settings: &Settings) -> Self {
        let theme = match settings.text(&THEME).as_str() {
            "dark" => Theme::Dark,
            "high-contrast" => Theme::HighContrast,
            "yellow-on-black" => Theme::YellowOnBlack,
            "blue" => Theme::Paper(Rgb(0xdcecfa)),
            "green" => Theme::Paper(Rgb(0xdff2d8)),
            "pink" => Theme::Paper(Rgb(0xfde4ea)),
            "yellow" => Theme::Paper(Rgb(0xfdf3b8)),
            _ => Theme::Light,
        };
        Self {
            palette: Palette::of(theme),
            text_scale: settings.parsed::<f32>(&TEXT) / 100.0,
            typeface: if settings.is(&FONT, "andika") { Typeface::Andika } else { Typeface::OpenDyslexic },
            letter_spacing: match settings.text(&SPACING).as_str() {
                "wide" => 25,
                "wider" => 50,
                _ => 0,
            },
            big_keys: settings.flag(&BIG_KEYS),
            highlight_thickness: settings.parsed(&THICKNESS),
            reduced_motion: settings.flag(&REDUCED_MOTION),
            fullscreen: settings.flag(&FULLSCREEN),
        }
    }

    pub(crate) fn has_large_text(&self) -> bool {
        self.text_scale > 1.3
    }
}
