//! The display settings in force, as drawing needs them.

use super::Palette;
use crate::settings::display::{self, Look, Theme, Typeface};
use crate::settings::{Settings, access};

const WIDE_ROOM: f32 = 1224.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Display {
    pub palette: Palette,
    pub look: Look,
    /// It is a teacher's screen, which is a quiet office program whatever the children's are.
    pub is_desk: bool,
    /// One huge word, a few large keys and nothing else.
    pub is_plain: bool,
    /// A single letter or digit may press a button.
    pub has_quick_keys: bool,
    /// From 1 to 2. A screen may drop decoration to make room for large text.
    pub text_scale: f32,
    pub typeface: Typeface,
    /// As a percentage of a space.
    pub letter_spacing: u32,
    pub big_keys: bool,
    pub highlight_thickness: f32,
    pub reduced_motion: bool,
    pub fullscreen: bool,
    /// In design units, if the screen is taller than it is wide.
    pub upright_width: Option<f32>,
}

impl Display {
    pub fn of(settings: &Settings) -> Self {
        Self {
            palette: Palette::of(settings.get(&display::THEME), settings.get(&display::LOOK))
                .highlighting(settings.get(&display::HUE), access::fills(settings)),
            look: settings.get(&display::LOOK),
            is_desk: false,
            is_plain: display::is_plain(settings),
            has_quick_keys: settings.get(&access::QUICK_KEYS),
            text_scale: settings.get(&display::TEXT) / 100.0,
            typeface: settings.get(&display::FONT),
            letter_spacing: 25 * settings.get(&display::SPACING) as u32,
            big_keys: settings.get(&display::BIG_KEYS),
            highlight_thickness: settings.get(&display::THICKNESS),
            reduced_motion: settings.get(&display::REDUCED_MOTION),
            fullscreen: settings.get(&display::FULLSCREEN),
            upright_width: None,
        }
    }

    pub fn of_desk(settings: &Settings) -> Self {
        let usual = Self::of(settings);
        let is_light = settings.get(&display::THEME) == Theme::Light;
        Self {
            is_desk: true,
            palette: if is_light { Palette::desk() } else { usual.palette.clone() },
            ..usual
        }
    }

    pub(crate) fn font_family(&self) -> &'static str {
        match self.typeface {
            _ if self.is_desk => "Inter",
            Typeface::Andika => "Andika",
            Typeface::OpenDyslexic => "OpenDyslexic",
        }
    }

    /// Whether there is a mascot, scenery and confetti.
    pub fn has_ornaments(&self) -> bool {
        self.look != Look::Smart && !self.is_plain && !self.is_desk
    }

    /// Whether illustrations may stand behind the work.
    pub fn allows_artwork(&self) -> bool {
        !self.is_plain && !self.palette.stark
    }

    /// Whether there are lands, and a place of the child's own.
    pub fn has_scenery(&self) -> bool {
        self.has_ornaments() && self.allows_artwork()
    }

    /// What the look's own wording is filed under.
    pub fn manner(&self) -> Option<&'static str> {
        match self.look {
            Look::Garden => None,
            Look::Space => Some("space"),
            Look::Smart => Some("smart"),
        }
    }

    pub fn is_upright(&self) -> bool {
        self.upright_width.is_some()
    }

    /// What a page's margins leave.
    pub fn room(&self) -> f32 {
        self.upright_width.map_or(WIDE_ROOM, |width| width - 2.0 * super::upright::MARGIN)
    }

    pub fn has_large_text(&self) -> bool {
        self.text_scale > 1.3
    }
}
