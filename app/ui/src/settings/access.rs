//! How one child makes choices, as settings.

use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::time::Duration;

use devices::{
    AccessSettings, Action, Binding, Bindings, DwellRepeat, DwellSettings, Edge, EdgeDetector, Event,
    HighlightStyle, Input, Method, PadSettings, Point, PointerSelect, PointerSettings, ScanMode, ScanPattern,
    ScanSelect, ScanSettings, ScanStart, StickUse,
};

use super::Unit::{Count, Percent, Pixels, Seconds};
use super::{Kind, Setting, Settings};

/// The defaults are the controller's own.
static USUAL: LazyLock<AccessSettings> = LazyLock::new(AccessSettings::default);

choices!(pub enum FirstStep {
    "off" => Off, "press" => Press, "wait" => Wait, "two" => Two, "line" => Line, "rows" => Rows,
});

section! {
    pub SECTION, "access", LuHand;
    pub METHOD: Method = Setting::choice("access.method", |_| Method::default());
    pub FIRST_STEPS: FirstStep = Setting::choice("access.first-steps", |_| FirstStep::Off);
    pub MODE: ScanMode = Setting::choice("access.scan.mode", |_| USUAL.scan.mode).only_when(scans);
    pub PATTERN: ScanPattern = Setting::choice("access.scan.pattern", |_| USUAL.scan.pattern).only_when(scans);
    pub INTERVAL: Duration =
        Setting::number("access.scan.interval", Seconds, [0.2, 10.0, 0.1], |_| USUAL.scan.interval)
            .only_when(|settings| scan_mode(settings).is_some_and(|mode| !mode.is_untimed()));
    pub ADAPTS: bool = Setting::toggle("access.scan.adapt", |_| false).only_when(moves_by_itself);
    pub(crate) FASTEST: Duration =
        Setting::number("access.scan.fastest", Seconds, [0.2, 10.0, 0.1], |_| Duration::from_millis(500))
            .only_when(adapts);
    pub(crate) SLOWEST: Duration =
        Setting::number("access.scan.slowest", Seconds, [0.2, 10.0, 0.1], |settings| {
            settings.get(&INTERVAL).max(Duration::from_secs(6))
        })
        .only_when(adapts);
    // Nobody answers a new step as quickly as this, but a child who presses by rhythm may, so it is not for all.
    pub(crate) GRACE: Duration = Setting::number("access.scan.grace", Seconds, [0.0, 1.0, 0.05], |settings| {
        Duration::from_millis(if adapts(settings) { 150 } else { 0 })
    })
    .only_when(moves_by_itself);
    pub FIRST_DELAY: Duration =
        Setting::number("access.scan.first-delay", Seconds, [0.0, 10.0, 0.1], |_| USUAL.scan.first_delay)
            .only_when(moves_by_itself);
    pub(crate) LOOPS: u32 = Setting::number("access.scan.loops", Count, [0.0, 20.0, 1.0], |_| USUAL.scan.loops)
        .only_when(moves_by_itself);
    pub(crate) START: ScanStart = Setting::choice("access.scan.start", |_| USUAL.scan.start)
        .only_when(|settings| scan_mode(settings) == Some(ScanMode::Auto));
    SELECT_ON: ScanSelect = Setting::choice("access.scan.select-on", |_| USUAL.scan.select_on)
        .only_when(|settings| is_lit(settings) && scan_mode(settings) != Some(ScanMode::Inverse));
    pub HIGHLIGHT: HighlightStyle = Setting::choice("access.highlight", |_| USUAL.highlight).only_when(is_lit);
    pub DWELL: Duration = Setting::number("access.dwell.time", Seconds, [0.2, 10.0, 0.1], |_| USUAL.dwell.time)
        .only_when(dwells);
    RADIUS: f32 = Setting::number("access.dwell.radius", Pixels, [0.0, 200.0, 4.0], |_| USUAL.dwell.radius)
        .only_when(dwells);
    RESUME: Duration =
        Setting::number("access.dwell.resume", Seconds, [0.0, 5.0, 0.1], |_| USUAL.dwell.resume)
            .only_when(dwells);
    TWICE: DwellRepeat = Setting::choice("access.dwell.repeat", |_| USUAL.dwell.repeat).only_when(dwells);
    pub ACCEPTANCE: Duration =
        Setting::number("access.acceptance", Seconds, [0.0, 3.0, 0.05], |_| USUAL.acceptance);
    pub IGNORE_REPEAT: Duration =
        Setting::number("access.ignore-repeat", Seconds, [0.0, 5.0, 0.05], |_| USUAL.ignore_repeat);
    FILTER_KEYS: bool = Setting::toggle("access.filter-keys", |_| USUAL.filter_keys)
        .only_when(|settings| !scans(settings));
    pub QUICK_KEYS: bool = Setting::toggle("access.quick-keys", |_| true);
    SWITCH_1: Binding = bound::<0>("access.bind.switch-1");
    SWITCH_2: Binding = bound::<1>("access.bind.switch-2");
    SELECT: Binding = bound::<2>("access.bind.select");
    BACK: Binding = bound::<3>("access.bind.back");
    DELETE: Binding = bound::<4>("access.bind.delete");
    SAY_AGAIN: Binding = bound::<5>("access.bind.say-again");
    UP: Binding = bound::<6>("access.bind.up");
    DOWN: Binding = bound::<7>("access.bind.down");
    LEFT: Binding = bound::<8>("access.bind.left");
    RIGHT: Binding = bound::<9>("access.bind.right");
    PAUSE: Binding = bound::<10>("access.bind.pause");
}

section! {
    pub PEN_AND_PAD, "pen-and-pad", LuGamepad2;
    pub PEN_SELECT: PointerSelect =
        Setting::choice("access.pen.select-on", |_| USUAL.pointer.select_on);
    pub(crate) SMOOTHING: Duration =
        Setting::number("access.pen.smoothing", Seconds, [0.0, 1.0, 0.05], |_| USUAL.pointer.smoothing);
    OFFSET_X: f32 =
        Setting::number("access.pen.offset-x", Pixels, [-200.0, 200.0, 5.0], |_| USUAL.pointer.offset.x);
    OFFSET_Y: f32 =
        Setting::number("access.pen.offset-y", Pixels, [-200.0, 200.0, 5.0], |_| USUAL.pointer.offset.y);
    STICK: StickUse = Setting::choice("access.pad.stick", |_| USUAL.pad.stick);
    DEAD_ZONE: f32 = Setting::number("access.pad.dead-zone", Percent, [10.0, 90.0, 5.0], |_| {
        (USUAL.pad.dead_zone * 100.0).round()
    });
    PAD_REPEAT: Duration =
        Setting::number("access.pad.repeat", Seconds, [0.0, 5.0, 0.1], |_| USUAL.pad.repeat);
    SPEED: f32 = Setting::number("access.pad.speed", Pixels, [50.0, 2000.0, 50.0], |_| USUAL.pad.cursor_speed)
        .only_when(|settings| settings.get(&STICK) == StickUse::Cursor);
}

/// For the action at this place in `Action::ALL`. Bindings have a screen of their own, so forms leave them out.
const fn bound<const ACTION: usize>(key: &'static str) -> Setting<Binding> {
    let check = |text: &str| {
        text.parse::<Binding>().map(|binding| binding.to_string()).map_err(|_| refusal!("valid-binding"))
    };
    Setting::new(key, Kind::Text(check), |_| USUAL.bindings.get(Action::ALL[ACTION]).clone())
        .only_when(|_| false)
}

pub fn binding(action: Action) -> &'static Setting<Binding> {
    [&SWITCH_1, &SWITCH_2, &SELECT, &BACK, &DELETE, &SAY_AGAIN, &UP, &DOWN, &LEFT, &RIGHT, &PAUSE]
        [action as usize]
}

pub fn scans(settings: &Settings) -> bool {
    settings.get(&METHOD) == Method::Scan
}

pub fn has_partner(settings: &Settings) -> bool {
    scan_mode(settings) == Some(ScanMode::Partner)
}

pub fn dwells(settings: &Settings) -> bool {
    settings.get(&METHOD) == Method::Dwell
}

/// Whether the highlight fills what it is on.
pub(crate) fn fills(settings: &Settings) -> bool {
    is_lit(settings) && settings.get(&HIGHLIGHT) == HighlightStyle::Fill
}

pub(crate) fn adapts(settings: &Settings) -> bool {
    moves_by_itself(settings) && settings.get(&ADAPTS)
}

/// A scan that is always ready for a press, for screens with very little on them.
pub fn never_stopping(settings: Settings) -> Settings {
    settings.with(LOOPS.to(0)).with(START.to(ScanStart::Automatic))
}

fn is_lit(settings: &Settings) -> bool {
    matches!(settings.get(&METHOD), Method::Scan | Method::Step)
}

pub fn moves_by_itself(settings: &Settings) -> bool {
    matches!(scan_mode(settings), Some(ScanMode::Auto | ScanMode::Inverse))
}

fn scan_mode(settings: &Settings) -> Option<ScanMode> {
    scans(settings).then(|| settings.get(&MODE))
}

/// Scanning and dwell make a child wait, so their activities start untimed.
pub fn starts_untimed(settings: &Settings) -> bool {
    scans(settings) || dwells(settings)
}

pub fn bindings(settings: &Settings) -> Bindings {
    let mut bindings = USUAL.bindings.clone();
    for &action in Action::ALL.iter().filter(|&&action| settings.0.contains_key(binding(action).key)) {
        *bindings.get_mut(action) = settings.get(binding(action));
    }
    bindings
}

pub fn of(settings: &Settings) -> AccessSettings {
    AccessSettings {
        method: settings.get(&METHOD),
        acceptance: settings.get(&ACCEPTANCE),
        ignore_repeat: settings.get(&IGNORE_REPEAT),
        filter_keys: settings.get(&FILTER_KEYS) && !scans(settings),
        highlight: settings.get(&HIGHLIGHT),
        scan: ScanSettings {
            mode: settings.get(&MODE),
            pattern: settings.get(&PATTERN),
            interval: settings.get(&INTERVAL),
            // Never so long that a press in the middle of a step would miss it.
            grace: settings.get(&GRACE).min(settings.get(&INTERVAL) / 2),
            first_delay: settings.get(&FIRST_DELAY),
            loops: settings.get(&LOOPS),
            start: settings.get(&START),
            select_on: settings.get(&SELECT_ON),
        },
        dwell: DwellSettings {
            time: settings.get(&DWELL),
            radius: settings.get(&RADIUS),
            resume: settings.get(&RESUME),
            repeat: settings.get(&TWICE),
        },
        pointer: PointerSettings {
            select_on: settings.get(&PEN_SELECT),
            smoothing: settings.get(&SMOOTHING),
            offset: Point::new(settings.get(&OFFSET_X), settings.get(&OFFSET_Y)),
        },
        pad: PadSettings {
            stick: settings.get(&STICK),
            dead_zone: settings.get(&DEAD_ZONE) / 100.0,
            repeat: settings.get(&PAD_REPEAT),
            cursor_speed: settings.get(&SPEED),
        },
        bindings: bindings(settings),
    }
}

/// One way of scanning that all of `scanners` can use, for sign-in: the slowest pace, and everybody's switches.
/// None if there are none.
pub fn shared_by(scanners: &[Settings]) -> Option<Settings> {
    let slowest = having_most(scanners, &INTERVAL)?;
    let quickest_to_count = scanners.iter().min_by_key(|settings| settings.get(&ACCEPTANCE))?;
    let mut shared = slowest
        .only(&["access.method", "access.scan.", "access.highlight"])
        .with(ACCEPTANCE.to(quickest_to_count.get(&ACCEPTANCE)));
    for setting in [&FIRST_DELAY, &IGNORE_REPEAT] {
        shared.set(setting.to(having_most(scanners, setting)?.get(setting)));
    }
    if scanners.iter().any(|settings| settings.get(&MODE) != slowest.get(&MODE)) {
        shared.set(MODE.to(ScanMode::Auto));
    }
    Some(with_bindings_of(shared, scanners))
}

/// Sign-in's settings while nobody is scanning: dwell, at the slowest pace, if any of `everyone` dwells, and the
/// buttons of all who do not scan. None if the defaults suit them all.
pub fn pointing_for(everyone: &[Settings]) -> Option<Settings> {
    let others: Vec<Settings> = everyone.iter().filter(|settings| !scans(settings)).cloned().collect();
    let dwellers: Vec<Settings> = others.iter().filter(|settings| dwells(settings)).cloned().collect();
    let dwelling =
        having_most(&dwellers, &DWELL).map(|slowest| slowest.only(&["access.method", "access.dwell."]));
    Some(with_bindings_of(dwelling.unwrap_or_default(), &others)).filter(|shared| !shared.0.is_empty())
}

/// Whether this presses a scanning child's switch, and not something that an adult or a gamepad's user needs.
pub fn wakes_the_scan(mut scanners: impl Iterator<Item = Settings>, input: &Input) -> bool {
    let Some(Edge { control, down: true }) = EdgeDetector::default().feed(input).pop() else { return false };
    let is_shared = matches!(input.event, Event::Pointer { .. })
        || ["key:Space", "key:Enter", "key:Tab", "pad:south"].contains(&control.to_string().as_str());
    !is_shared
        && scanners.any(|child| {
            matches!(bindings(&child).action_of(&control), Some(Action::Switch1 | Action::Switch2))
        })
}

fn having_most<'a>(everyone: &'a [Settings], time: &Setting<Duration>) -> Option<&'a Settings> {
    everyone.iter().max_by_key(|settings| settings.get(time))
}

pub fn with_bindings_of(mut shared: Settings, everyone: &[Settings]) -> Settings {
    use Action::{Down, Left, Right, Select, Switch1, Switch2, Up};
    for setting in [Switch1, Switch2, Select, Up, Down, Left, Right].map(binding) {
        if everyone.iter().any(|settings| settings.0.contains_key(setting.key)) {
            let all = everyone.iter().flat_map(|settings| settings.get(setting).0);
            shared.set(setting.to(Binding(all.collect::<BTreeSet<_>>().into_iter().collect())));
        }
    }
    shared
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_setting_stands_for_its_own_part_of_the_controllers() {
        let usual = AccessSettings::default();
        assert_eq!(of(&Settings::default()), usual);
        for &action in Action::ALL {
            assert_eq!(binding(action).key, format!("access.bind.{action}"));
            assert_eq!(Settings::default().text(binding(action)), usual.bindings.get(action).to_string());
        }
    }
}
