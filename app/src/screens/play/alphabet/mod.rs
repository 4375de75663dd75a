//! The Alphabet activity.

mod ending;
mod keys;
mod menu;
mod race;
mod result;

use lessons::activities::alphabet::{ACTIVITY, Bests, Challenge, Layout};

use crate::registry::{Door, Feature, Place};
use crate::scene::icons;
use crate::session::{Context, Screen};
use crate::settings::{Section, Setting, Settings, Unit, access, display};

static KEYBOARD: Setting = Setting::choice("alphabet.keyboard", &["full", "compact"], "full")
    .default_by(|settings| if settings.flag(&display::BIG_KEYS) { "compact" } else { "full" });
static PRACTICE: Setting = Setting::toggle("alphabet.practice", true);
static TARGET: Setting = Setting::number("alphabet.target", Unit::Seconds, [0.0, 14400.0, 30.0], "60")
    .default_by(|settings| if access::starts_untimed(settings) { "0" } else { "60" });

pub(crate) static FEATURE: Feature = Feature {
    strings: include_str!("../../../../locales/en/alphabet.ftl"),
    settings: &[Section {
        name: ACTIVITY,
        icon: icons::LuKeyboard,
        settings: &[&KEYBOARD, &PRACTICE, &TARGET],
    }],
    doors: &[Door::new(Place::Activity(ACTIVITY), "alphabet", icons::LuKeyboard, |_, _| {
        menu::Menu::default().boxed()
    })
    .picture("🔤")],
};

/// The seconds that the six best times must beat. With none, finishing all six is enough.
fn target(settings: &Settings) -> Option<f64> {
    Some(settings.parsed(&TARGET)).filter(|seconds| *seconds > 0.0)
}

fn has_earned_ending(bests: &Bests, settings: &Settings) -> bool {
    bests.earn_ending(target(settings).unwrap_or(f64::INFINITY))
}

/// Sends the signed-in child's best times by the access method in force.
fn load_bests<M: Send + 'static>(cx: &mut Context<'_, M>, loaded: fn(Result<Bests, String>) -> M) {
    let (student, access) = (cx.player.unwrap_or_default(), cx.access.method.to_string());
    cx.with_store(move |store| {
        let attempts = store.attempts(student).map_err(|error| error.to_string());
        loaded(attempts.map(|attempts| Bests::from_attempts(&attempts, &access)))
    });
}

fn layout_name(layout: Layout) -> String {
    match layout {
        Layout::Dvorak => t!("alphabet-layout.dvorak"),
        Layout::DvorakLeft => t!("alphabet-layout.dvorak-left"),
        Layout::DvorakRight => t!("alphabet-layout.dvorak-right"),
        Layout::Alphabetical => t!("alphabet-layout.alphabetical"),
        Layout::Qwerty => t!("alphabet-layout.qwerty"),
        Layout::Qwertz => t!("alphabet-layout.qwertz"),
        Layout::Azerty => t!("alphabet-layout.azerty"),
    }
}

fn challenge_name(Challenge { layout, blind }: Challenge) -> String {
    if blind { t!("alphabet-blind", layout = layout_name(layout)) } else { layout_name(layout) }
}

/// Tenths are cut and not rounded, so that a time under the target never shows as equal to it.
fn time_wording(seconds: f64) -> String {
    let tenths = (seconds * 10.0 + 1e-6) as u64;
    if tenths < 1200 {
        t!("alphabet-seconds", seconds = format!("{}.{}", tenths / 10, tenths % 10))
    } else {
        t!("alphabet-minutes", minutes = tenths / 600, seconds = tenths / 10 % 60)
    }
}
