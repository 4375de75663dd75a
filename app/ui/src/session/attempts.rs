//! What the app adds to an attempt, beyond what an activity's rules know.

use devices::{AccessSettings, Method, Selection};
use jiff::Timestamp;
use lessons::{Attempt, Pick, ScanPress, Setup};
use uuid::Uuid;

/// Says who made it, when it ended, and under which access settings.
///
/// Its id is the time and a part of `random`. So a child's attempts are stored in order, and take a fifth less room in
/// a backup.
pub fn stamped(
    attempt: Attempt,
    random: Uuid,
    student: Uuid,
    at: Timestamp,
    access: &AccessSettings,
) -> Attempt {
    let [_, _, _, _, _, _, tail @ ..] = random.into_bytes();
    let id = uuid::Builder::from_unix_timestamp_millis(at.as_millisecond().unsigned_abs(), &tail).into_uuid();
    Attempt { id, student, at, access: access.method.to_string(), setup: setup_of(access), ..attempt }
}

/// What a selection cost, as an attempt records it.
pub fn pick_of(selection: &Selection) -> Pick {
    let seconds = |time: std::time::Duration| time.as_millis() as f32 / 1000.0;
    let presses = selection.presses.iter();
    let presses = presses.map(|press| ScanPress { after: seconds(press.after), of: seconds(press.of) });
    Pick {
        steps: selection.steps,
        waited: seconds(selection.waited),
        presses: presses.collect(),
        ..Pick::default()
    }
}

pub fn setup_of(access: &AccessSettings) -> Setup {
    let mut setup = Setup {
        acceptance: access.acceptance.as_secs_f32(),
        ignore_repeat: access.ignore_repeat.as_secs_f32(),
        ..Setup::default()
    };
    match access.method {
        Method::Scan => {
            setup.scan_mode = access.scan.mode.to_string();
            setup.scan_pattern = access.scan.pattern.to_string();
            setup.interval = access.scan.interval.as_secs_f32();
        }
        Method::Dwell => setup.dwell = access.dwell.time.as_secs_f32(),
        Method::Direct | Method::Step => {}
    }
    setup
}
