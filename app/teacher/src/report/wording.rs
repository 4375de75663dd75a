//! How figures, dates and settings are written.

use itertools::Itertools;
use jiff::civil::Date;
use lessons::Setup;
use lessons::progress::{Advice, Concern, Remedy};
use lessons::reading::Tally;
use lessons::task::Task;
pub use records::dates::{briefly as day_and_month, write as date};
use ui::Failure;
use ui::scene::Tone;

use super::Cell;

pub(crate) const NOTHING: &str = "–";

pub(crate) fn percent(tally: Tally) -> String {
    tally.percent().map_or(NOTHING.into(), |percent| format!("{}%", percent.round()))
}

pub(crate) fn out_of(tally: Tally) -> String {
    t!("report-out-of", count = tally.count, of = tally.of)
}

/// A percentage always shows what it is a percentage of.
pub fn score(tally: Tally) -> String {
    if tally.of == 0 { NOTHING.into() } else { format!("{} ({})", percent(tally), out_of(tally)) }
}

pub fn bar(tally: Tally, words: String) -> Cell {
    Cell::Bar(fraction(tally), Tone::Leaf, words)
}

pub(crate) fn error_bar(tally: Tally, words: String) -> Cell {
    Cell::Bar(fraction(tally), Tone::Berry, words)
}

fn fraction(tally: Tally) -> f32 {
    (tally.percent().unwrap_or_default() / 100.0) as f32
}

pub fn seconds(seconds: impl Into<f64>) -> String {
    t!("report-seconds", seconds = format!("{:.1}", seconds.into()))
}

pub(crate) fn duration(seconds: f64) -> String {
    let (whole, minutes) = (seconds.round() as usize, (seconds / 60.0).round() as usize);
    match whole {
        ..60 => t!("report-seconds", seconds = whole),
        60..600 => t!("report-minutes-seconds", minutes = whole / 60, seconds = whole % 60),
        _ if minutes < 60 => t!("report-minutes", minutes = minutes),
        _ => t!("report-hours-minutes", hours = minutes / 60, minutes = minutes % 60),
    }
}

/// The first `most` of them, and then an ellipsis if there are more.
pub(crate) fn first_few<'a>(names: impl ExactSizeIterator<Item = &'a str>, most: usize) -> String {
    // A space that does not break, so that the ellipsis never has a line to itself.
    let ellipsis = if names.len() > most { ",\u{a0}…" } else { "" };
    names.take(most).join(", ") + ellipsis
}

pub fn check_order(from: Option<Date>, to: Option<Date>) -> Result<(), Failure> {
    let backwards = from.zip(to).filter(|(from, to)| from > to);
    backwards
        .map_or(Ok(()), |(from, to)| Err(refusal!("reports-bad-order", from = date(from), to = date(to))))
}

pub fn task(task: Task) -> String {
    t!("report-task", task = task.name, mode = task.mode.name())
}

pub fn access(method: &str) -> String {
    t!("report-access", method = method)
}

pub fn settings(method: &str, setup: &Setup) -> String {
    let scan = [&setup.scan_mode, &setup.scan_pattern].into_iter().filter(|name| !name.is_empty()).cloned();
    let times = [
        ("interval", setup.interval),
        ("dwell", setup.dwell),
        ("acceptance", setup.acceptance),
        ("ignore-repeat", setup.ignore_repeat),
    ];
    let times = (times.into_iter().filter(|&(_, time)| time > 0.0))
        .map(|(setting, time)| t!("report-setting", setting = setting, seconds = time.to_string()));
    [access(method)].into_iter().chain(scan).chain(times).join(", ")
}

pub(crate) fn advice(advice: &Advice) -> String {
    let tenths = |seconds: f32| format!("{seconds:.1}");
    let remedy = match advice.remedy {
        Remedy::Interval(time) => t!("report-try-interval", time = tenths(time)),
        Remedy::IgnoreRepeat(time) => t!("report-try-ignore-repeat", time = tenths(time)),
        Remedy::Dwell(time) => t!("report-try-dwell", time = tenths(time)),
        Remedy::Acceptance(time) => t!("report-try-acceptance", time = tenths(time)),
        Remedy::StepScanning => t!("report-try-step-scanning"),
        Remedy::Keyguard => t!("report-try-keyguard"),
    };
    let Tally { count, of } = advice.slips;
    t!("report-advice", slips = count, letters = of, kind = advice.commonest.name(), remedy = remedy)
}

pub(crate) fn concern(concern: &Concern) -> String {
    match concern {
        Concern::NotStarted => t!("report-not-started"),
        Concern::Away { days } => t!("report-away", days = *days),
        Concern::ManySlips(found) => advice(found),
        Concern::Struggling { lately } => t!("report-struggling", lately = out_of(*lately)),
        Concern::Falling { before, lately } => {
            t!("report-falling", before = score(*before), lately = score(*lately))
        }

        Concern::Overdue { list, due, unpractised } => {
            t!("report-overdue", list = list.as_str(), due = date(*due), words = *unpractised)
        }
        Concern::Stuck { words } => t!("report-stuck", words = words.join(", ")),
    }
}

/// The name under which a choice is stored.
pub(crate) fn stored_name(choice: impl serde::Serialize) -> String {
    serde_json::to_value(choice).ok().and_then(|name| name.as_str().map(str::to_owned)).unwrap_or_default()
}

pub fn only(is_test: bool) -> String {
    if is_test { t!("reports-only.tests") } else { t!("reports-only.practice") }
}
