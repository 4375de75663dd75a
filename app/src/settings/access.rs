//! How one child makes choices, as settings.

use std::collections::BTreeSet;

use devices::{
    AccessSettings, Action, Binding, Bindings, DwellRepeat, DwellSettings, Edge, Edges, Event,
    HighlightStyle, Input, Method, PadSettings, Point, PointerSelect, PointerSettings, ScanMode, ScanPattern,
    ScanSelect, ScanSettings, ScanStart, StickUse,
};
use store::Class;

use super::Unit::{Count, Percent, Pixels, Seconds};
use super::{Kind, Section, Setting, Settings};
use crate::scene::icons;

pub(crate) static METHOD: Setting = Setting::choice("access.method", Method::NAMES, "direct");
pub(crate) static ACCEPTANCE: Setting = Setting::number("access.acceptance", Seconds, [0.0, 3.0, 0.05], "0");
pub(crate) static IGNORE_REPEAT: Setting =
    Setting::number("access.ignore-repeat", Seconds, [0.0, 5.0, 0.05], "0.3");
static FILTER_KEYS: Setting =
    Setting::toggle("access.filter-keys", false).only_when(|settings| !scans(settings));
static HIGHLIGHT: Setting =
    Setting::choice("access.highlight", HighlightStyle::NAMES, "fill").only_when(is_lit);

pub(crate) static MODE: Setting =
    Setting::choice("access.scan.mode", ScanMode::NAMES, "auto").only_when(scans);
static PATTERN: Setting =
    Setting::choice("access.scan.pattern", ScanPattern::NAMES, "row-column").only_when(scans);
pub(crate) static INTERVAL: Setting =
    Setting::number("access.scan.interval", Seconds, [0.2, 10.0, 0.1], "1.5")
        .only_when(|settings| scans(settings) && !settings.is(&MODE, "two-switch"));
static FIRST_DELAY: Setting =
    Setting::number("access.scan.first-delay", Seconds, [0.0, 10.0, 0.1], "0.7").only_when(moves_by_itself);
static LOOPS: Setting =
    Setting::number("access.scan.loops", Count, [0.0, 20.0, 1.0], "3").only_when(moves_by_itself);
static START: Setting = Setting::choice("access.scan.start", ScanStart::NAMES, "automatic")
    .only_when(|settings| scans(settings) && settings.is(&MODE, "auto"));
static SELECT_ON: Setting = Setting::choice("access.scan.select-on", ScanSelect::NAMES, "press")
    .only_when(|settings| is_lit(settings) && !(scans(settings) && settings.is(&MODE, "inverse")));

static DWELL: Setting =
    Setting::number("access.dwell.time", Seconds, [0.2, 10.0, 0.1], "1.2").only_when(dwells);
static RADIUS: Setting =
    Setting::number("access.dwell.radius", Pixels, [0.0, 200.0, 4.0], "24").only_when(dwells);
static RESUME: Setting =
    Setting::number("access.dwell.resume", Seconds, [0.0, 5.0, 0.1], "0.6").only_when(dwells);
static TWICE: Setting = Setting::choice("access.dwell.repeat", DwellRepeat::NAMES, "leave").only_when(dwells);

static PEN_SELECT: Setting = Setting::choice("access.pen.select-on", PointerSelect::NAMES, "touch");
static SMOOTHING: Setting = Setting::number("access.pen.smoothing", Seconds, [0.0, 1.0, 0.05], "0");
static OFFSET_X: Setting = Setting::number("access.pen.offset-x", Pixels, [-200.0, 200.0, 5.0], "0");
static OFFSET_Y: Setting = Setting::number("access.pen.offset-y", Pixels, [-200.0, 200.0, 5.0], "0");
static STICK: Setting = Setting::choice("access.pad.stick", StickUse::NAMES, "step");
static DEAD_ZONE: Setting = Setting::number("access.pad.dead-zone", Percent, [10.0, 90.0, 5.0], "35");
static PAD_REPEAT: Setting = Setting::number("access.pad.repeat", Seconds, [0.0, 5.0, 0.1], "0.4");
static SPEED: Setting = Setting::number("access.pad.speed", Pixels, [50.0, 2000.0, 50.0], "500")
    .only_when(|settings| settings.is(&STICK, "cursor"));

/// In the order of `Action::ALL`.
static BINDINGS: [Setting; Action::ALL.len()] = [
    bound("access.bind.switch-1", "key:Space,box:1,plugin:1"),
    bound("access.bind.switch-2", "key:Enter,box:2,plugin:2"),
    bound("access.bind.select", "pad:south"),
    bound("access.bind.back", "pad:east"),
    bound("access.bind.delete", "pad:west"),
    bound("access.bind.say-again", "pad:north"),
    bound("access.bind.up", "pad:up,pad:stick-up"),
    bound("access.bind.down", "pad:down,pad:stick-down"),
    bound("access.bind.left", "pad:left,pad:stick-left"),
    bound("access.bind.right", "pad:right,pad:stick-right"),
    bound("access.bind.pause", "key:F8,key:Pause"),
];

pub(crate) const SECTION: Section = Section {
    name: "access",
    icon: icons::LuHand,
    settings: &[
        &METHOD,
        &MODE,
        &PATTERN,
        &INTERVAL,
        &FIRST_DELAY,
        &LOOPS,
        &START,
        &SELECT_ON,
        &HIGHLIGHT,
        &DWELL,
        &RADIUS,
        &RESUME,
        &TWICE,
        &ACCEPTANCE,
        &IGNORE_REPEAT,
        &FILTER_KEYS,
        &BINDINGS[0],
        &BINDINGS[1],
        &BINDINGS[2],
        &BINDINGS[3],
        &BINDINGS[4],
        &BINDINGS[5],
        &BINDINGS[6],
        &BINDINGS[7],
        &BINDINGS[8],
        &BINDINGS[9],
        &BINDINGS[10],
    ],
};

pub(crate) const PEN_AND_PAD: Section = Section {
    name: "pen-and-pad",
    icon: icons::LuGamepad2,
    settings: &[&PEN_SELECT, &SMOOTHING, &OFFSET_X, &OFFSET_Y, &STICK, &DEAD_ZONE, &PAD_REPEAT, &SPEED],
};

/// Bindings have a screen of their own, so forms leave them out.
const fn bound(key: &'static str, default: &'static str) -> Setting {
    let check = |text: &str| {
        text.parse::<Binding>().map(|binding| binding.to_string()).map_err(|_| t!("valid-binding"))
    };
    Setting::new(key, Kind::Text(check), default).only_when(|_| false)
}

pub(crate) fn binding(action: Action) -> &'static Setting {
    &BINDINGS[action as usize]
}

pub(crate) fn selects_on_lift(settings: &Settings) -> bool {
    settings.is(&PEN_SELECT, "lift")
}

pub(crate) fn scans(settings: &Settings) -> bool {
    settings.is(&METHOD, "scan")
}

pub(crate) fn dwells(settings: &Settings) -> bool {
    settings.is(&METHOD, "dwell")
}

fn is_lit(settings: &Settings) -> bool {
    scans(settings) || settings.is(&METHOD, "step")
}

fn moves_by_itself(settings: &Settings) -> bool {
    scans(settings) && matches!(settings.parsed(&MODE), ScanMode::Auto | ScanMode::Inverse)
}

/// Scanning and dwell make a child wait, so their activities start untimed.
pub(crate) fn starts_untimed(settings: &Settings) -> bool {
    scans(settings) || dwells(settings)
}

pub(crate) fn bindings(settings: &Settings) -> Bindings {
    let mut bindings = Bindings::default();
    for &action in Action::ALL.iter().filter(|&&action| settings.0.contains_key(binding(action).key)) {
        *bindings.get_mut(action) = settings.parsed(binding(action));
    }
    bindings
}

pub(crate) fn of(settings: &Settings) -> AccessSettings {
    AccessSettings {
        method: settings.parsed(&METHOD),
        acceptance: settings.seconds(&ACCEPTANCE),
        ignore_repeat: settings.seconds(&IGNORE_REPEAT),
        filter_keys: settings.flag(&FILTER_KEYS) && !scans(settings),
        highlight: settings.parsed(&HIGHLIGHT),
        scan: ScanSettings {
            mode: settings.parsed(&MODE),
            pattern: settings.parsed(&PATTERN),
            interval: settings.seconds(&INTERVAL),
            first_delay: settings.seconds(&FIRST_DELAY),
            loops: settings.parsed(&LOOPS),
            start: settings.parsed(&START),
            select_on: settings.parsed(&SELECT_ON),
        },
        dwell: DwellSettings {
            time: settings.seconds(&DWELL),
            radius: settings.parsed(&RADIUS),
            resume: settings.seconds(&RESUME),
            repeat: settings.parsed(&TWICE),
        },
        pointer: PointerSettings {
            select_on: settings.parsed(&PEN_SELECT),
            smoothing: settings.seconds(&SMOOTHING),
            offset: Point::new(settings.parsed(&OFFSET_X), settings.parsed(&OFFSET_Y)),
        },
        pad: PadSettings {
            stick: settings.parsed(&STICK),
            dead_zone: settings.parsed::<f32>(&DEAD_ZONE) / 100.0,
            repeat: settings.seconds(&PAD_REPEAT),
            cursor_speed: settings.parsed(&SPEED),
        },
        bindings: bindings(settings),
    }
}

/// One way of scanning that all of `scanners` can use, for sign-in: the slowest pace, and everybody's switches.
/// None if there are none.
pub(crate) fn shared_by(scanners: &[Settings]) -> Option<Settings> {
    let slowest = having_most(scanners, &INTERVAL)?;
    let quickest_to_count = scanners.iter().min_by_key(|settings| settings.seconds(&ACCEPTANCE))?;
    let mut shared = only(slowest, &["access.method", "access.scan.", "access.highlight"])
        .with(&ACCEPTANCE, quickest_to_count.text(&ACCEPTANCE));
    for setting in [&FIRST_DELAY, &IGNORE_REPEAT] {
        shared = shared.with(setting, having_most(scanners, setting)?.text(setting));
    }
    if scanners.iter().any(|settings| settings.text(&MODE) != slowest.text(&MODE)) {
        shared = shared.with(&MODE, "auto");
    }
    Some(with_bindings_of(shared, scanners))
}

/// Sign-in's settings while nobody is scanning: dwell, at the slowest pace, if any of `everyone` dwells, and the
/// buttons of all who do not scan. None if the defaults suit them all.
pub(crate) fn pointing_for(everyone: &[Settings]) -> Option<Settings> {
    let others: Vec<Settings> = everyone.iter().filter(|settings| !scans(settings)).cloned().collect();
    let dwellers: Vec<Settings> = others.iter().filter(|settings| dwells(settings)).cloned().collect();
    let dwelling =
        having_most(&dwellers, &DWELL).map(|slowest| only(slowest, &["access.method", "access.dwell."]));
    Some(with_bindings_of(dwelling.unwrap_or_default(), &others)).filter(|shared| !shared.0.is_empty())
}

/// Whether this presses a scanning child's switch, and not something that an adult or a gamepad's user needs.
pub(crate) fn wakes_the_scan(class: &Class, input: &Input) -> bool {
    let Some(Edge { control, down: true }) = Edges::default().feed(input).pop() else { return false };
    let is_shared = matches!(input.event, Event::Pointer { .. })
        || ["key:Space", "key:Enter", "key:Tab", "pad:south"].contains(&control.to_string().as_str());
    let mut scanners = class.students().iter().map(Settings::of).filter(scans);
    !is_shared
        && scanners.any(|child| {
            matches!(bindings(&child).action_of(&control), Some(Action::Switch1 | Action::Switch2))
        })
}

fn having_most<'a>(everyone: &'a [Settings], time: &Setting) -> Option<&'a Settings> {
    everyone.iter().max_by_key(|settings| settings.seconds(time))
}

fn only(settings: &Settings, prefixes: &[&str]) -> Settings {
    let mut kept = settings.clone();
    kept.0.retain(|key, _| prefixes.iter().any(|prefix| key.starts_with(prefix)));
    kept
}

fn with_bindings_of(mut shared: Settings, everyone: &[Settings]) -> Settings {
    use Action::{Down, Left, Right, Select, Switch1, Switch2, Up};
    for setting in [Switch1, Switch2, Select, Up, Down, Left, Right].map(binding) {
        if everyone.iter().any(|settings| settings.0.contains_key(setting.key)) {
            let all = everyone.iter().flat_map(|settings| settings.parsed::<Binding>(setting).0);
            shared = shared.with(setting, Binding(all.collect::<BTreeSet<_>>().into_iter().collect()));
        }
    }
    shared
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_are_those_of_the_controller() {
        let usual = AccessSettings { highlight: HighlightStyle::Fill, ..AccessSettings::default() };
        assert_eq!(of(&Settings::default()), usual);
        for &action in Action::ALL {
            assert_eq!(binding(action).key, format!("access.bind.{action}"));
            assert_eq!(Settings::default().text(binding(action)), usual.bindings.get(action).to_string());
        }
    }
}
