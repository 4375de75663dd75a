//! How the screens look for a child.

use crate::registry::Feature;

pub(crate) static FEATURE: Feature = Feature {
    strings: include_str!("../../../../locales/en/display.ftl"),
    settings: &[crate::settings::display::SECTION],
    doors: &[],
};
