//! The Alphabet activity.

mod ending;
mod keys;
mod menu;
mod race;
mod result;

use std::collections::BTreeMap;

use devices::PointerSelect;
use lessons::activities::alphabet::{ACTIVITY, Bests, CLASSIC_TARGET, Challenge, Layout, Run};
use lessons::activities::riddles::Kind;
use ui::settings::Unit;

use super::riddles::Offer;
use super::spelling::settings::AGE;
use crate::prelude::*;

choices!(enum Keys { "full" => Full, "compact" => Compact });
choices!(enum First { "abc" => Abc, "dvorak" => Dvorak });

section! {
    SECTION, ACTIVITY, LuKeyboard;
    SHOWN: bool = Setting::toggle("alphabet.shown", |_| true);
    KEYBOARD: Keys = Setting::choice("alphabet.keyboard", |settings| {
        if settings.get(&display::BIG_KEYS) || display::is_plain(settings) { Keys::Compact } else { Keys::Full }
    });
    PRACTICE: bool = Setting::toggle("alphabet.practice", |_| true);
    FIRST: First = Setting::choice("alphabet.first", |settings| {
        if types(settings) && settings.get(&AGE).is_none() { First::Dvorak } else { First::Abc }
    })
        .only_when(|settings| settings.get(&PRACTICE));
    TARGET: f64 = Setting::number("alphabet.target", Unit::Seconds, [0.0, 14400.0, 30.0], |settings| {
        if access::starts_untimed(settings) { 0.0 } else { CLASSIC_TARGET }
    });
}

/// As far as their settings tell. A pen selects on lift.
fn types(settings: &Settings) -> bool {
    settings.get(&access::METHOD) == Method::Direct
        && settings.get(&access::PEN_SELECT) == PointerSelect::Touch
        && !display::is_plain(settings)
}

static RIDDLES: Offer = Offer {
    name: ACTIVITY,
    for_young: &[Kind::FirstLetter, Kind::Capital],
    for_older: &[Kind::Order],
    count: 10,
    classic: menu::Menu::leading,
};

pub static FEATURE: Feature = Feature {
    activity: Some(Activity {
        name: ACTIVITY,
        list_mode: None,
        picture: "🔤",
        open: |world, child| RIDDLES.open(world, child),
        shown: &SHOWN,
        newcomer: Vec::new,
    }),
    settings: &[SECTION],
    doors: &[],
};

/// The seconds that the six best times must beat. With none, finishing all six is enough.
fn target(settings: &Settings) -> Option<f64> {
    Some(settings.get(&TARGET)).filter(|seconds| *seconds > 0.0)
}

fn has_earned_ending(bests: &Bests, settings: &Settings) -> bool {
    bests.earn_ending(target(settings).unwrap_or(f64::INFINITY))
}

/// What the signed-in child has done by the access method in force.
#[derive(Clone, Debug, Default)]
struct Past {
    bests: Bests,
    /// For each challenge whose latest run was left part of the way, that run's record.
    unfinished: BTreeMap<Challenge, Attempt>,
}

fn load_past<M: Send + 'static>(cx: &mut Context<'_, M>, loaded: fn(Result<Past, Failure>) -> M) {
    let access = cx.world().access.method.name();
    let sum_up = move |attempts: Vec<Attempt>| {
        let bests = Bests::from_attempts(&attempts, access);
        let own = attempts.into_iter().filter(|attempt| attempt.access == access);
        let mut unfinished =
            BTreeMap::from_iter(own.filter_map(|run| Some((run.alphabet()?.challenge, run))));
        unfinished.retain(|_, latest| Run::resume(latest).is_some());
        Past { bests, unfinished }
    };
    cx.read_attempts(cx.world().player_id(), sum_up, loaded);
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
