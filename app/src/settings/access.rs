//! How one child makes choices, as settings.

use devices::{AccessSettings, HighlightStyle, Method, ScanMode, ScanPattern};

use super::{Section, Setting, Settings, Unit};
use crate::scene::icons;

pub(crate) static METHOD: Setting = Setting::choice("access.method", Method::NAMES, "direct");
pub(crate) static MODE: Setting =
    Setting::choice("access.scan.mode", ScanMode::NAMES, "auto").only_when(scans);
static PATTERN: Setting =
    Setting::choice("access.scan.pattern", ScanPattern::NAMES, "row-column").only_when(scans);
pub(crate) static INTERVAL: Setting =
    Setting::number("access.scan.interval", Unit::Seconds, [0.2, 10.0, 0.1], "1.5").only_when(scans);

pub(crate) const SECTION: Section =
    Section { name: "access", icon: icons::LuHand, settings: &[&METHOD, &MODE, &PATTERN, &INTERVAL] };

pub(crate) fn scans(settings: &Settings) -> bool {
    settings.is(&METHOD, "scan")
}

/// Scanning and dwell make a child wait, so their activities start untimed.
pub(crate) fn starts_untimed(settings: &Settings) -> bool {
    scans(settings) || settings.is(&METHOD, "dwell")
}

pub(crate) fn of(settings: &Settings) -> AccessSettings {
    let mut access = AccessSettings {
        method: settings.parsed(&METHOD),
        highlight: HighlightStyle::Fill,
        ..AccessSettings::default()
    };
    access.scan.mode = settings.parsed(&MODE);
    access.scan.pattern = settings.parsed(&PATTERN);
    access.scan.interval = settings.seconds(&INTERVAL);
    access
}

/// One way of scanning that all of `scanners` can use, for sign-in: the slowest child's. None if there are none.
pub(crate) fn shared_by(scanners: &[Settings]) -> Option<Settings> {
    let slowest = scanners.iter().max_by_key(|settings| settings.seconds(&INTERVAL))?;
    let mut shared = slowest.clone();
    shared.0.retain(|key, _| key.starts_with("access."));
    if scanners.iter().any(|settings| settings.text(&MODE) != slowest.text(&MODE)) {
        shared = shared.with(&MODE, "auto");
    }
    Some(shared)
}

/// Sign-in's settings while nobody is scanning: dwell, at the slowest pace, if any of `everyone` dwells.
pub(crate) fn pointing_for(everyone: &[Settings]) -> Option<Settings> {
    let mut shared = everyone.iter().find(|settings| settings.is(&METHOD, "dwell"))?.clone();
    shared.0.retain(|key, _| key.starts_with("access."));
    Some(shared)
}
