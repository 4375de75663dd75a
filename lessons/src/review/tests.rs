use jiff::civil::date;
use jiff::tz::{self, TimeZone};

use super::*;
use crate::task::{ACTIVITY, Help};
use crate::task::{Mode, Turn};
use crate::{AnyDetail, Pick};

fn attempt(day: i8, hour: i8, mode: Mode, correct: bool) -> Attempt {
    Attempt {
        at: TimeZone::UTC.to_timestamp(date(2026, 3, day).at(hour, 0, 0, 0)).unwrap(),
        activity: ACTIVITY.into(),
        target: "Friend".into(),
        correct,
        detail: AnyDetail::Spelling(Box::new(Detail { mode, ..Detail::default() })),
        ..Attempt::default()
    }
}

fn heard(day: i8, hour: i8, correct: bool) -> Attempt {
    attempt(day, hour, Mode::Dictation, correct)
}

fn after(attempts: &[Attempt]) -> WordRecord {
    Review::new(attempts, &TimeZone::UTC).record("friend").unwrap().clone()
}

#[test]
fn secure_needs_unaided_dictation_on_separate_days() {
    assert_eq!(Review::default().standing("friend"), Standing::New);
    assert_eq!(after(&[heard(2, 9, true), heard(3, 9, true)]).standing(), Standing::Secure);

    let shown = Attempt { help: vec![Help::ShowMe.name().into()], ..heard(3, 9, true) };
    let returned = Detail { mode: Mode::Dictation, turn: Turn::Again, ..Detail::default() };
    for not_enough in [
        vec![heard(2, 9, true), heard(2, 14, true)],
        vec![heard(2, 9, true), shown],
        vec![
            heard(2, 9, true),
            Attempt { detail: AnyDetail::Spelling(Box::new(returned)), ..heard(3, 9, true) },
        ],
        vec![heard(2, 9, false), heard(2, 14, true), heard(3, 9, true)],
        vec![heard(2, 9, true), heard(3, 9, true), heard(9, 9, false)],
        (2..9).map(|day| attempt(day, 9, Mode::Copy, true)).collect(),
        (2..9).map(|day| attempt(day, 9, Mode::Cover, true)).collect(),
    ] {
        assert_eq!(after(&not_enough).standing(), Standing::Learning, "{not_enough:?}");
    }
}

#[test]
fn days_are_local() {
    let attempts = [heard(2, 23, true), heard(3, 2, true)];
    let sydney = TimeZone::fixed(tz::offset(11));
    assert_eq!(Review::new(&attempts, &TimeZone::UTC).standing("friend"), Standing::Secure);
    assert_eq!(Review::new(&attempts, &sydney).standing("friend"), Standing::Learning);
}

#[test]
fn a_word_moves_up_with_success_and_back_with_a_miss() {
    let mut attempts = Vec::new();
    let mut stages = Vec::new();
    for (day, correct) in (2..).zip([true, true, false, false, true, true]) {
        let stage = Review::new(&attempts, &TimeZone::UTC).task("friend").mode;
        stages.push(stage);
        attempts.push(attempt(day, 9, stage, correct));
    }
    assert_eq!(stages, [Mode::Copy, Mode::Cover, Mode::Dictation, Mode::Cover, Mode::Copy, Mode::Cover]);
}

#[test]
fn one_stray_pick_does_not_hold_a_word_at_copying() {
    let with_refused = |count| Attempt {
        picks: vec![Pick { refused: true, ..Pick::default() }; count],
        ..attempt(2, 9, Mode::Copy, false)
    };
    assert_eq!(after(&[with_refused(1)]).stage, Task::COVER);
    assert_eq!(after(&[with_refused(2)]).stage, Task::COPY);
}

#[test]
fn practising_early_does_not_stretch_the_gap() {
    assert_eq!(after(&[heard(2, 9, true), heard(3, 9, true)]).due(), date(2026, 3, 4));
    assert_eq!(after(&[heard(2, 9, true), heard(4, 9, true)]).due(), date(2026, 3, 8));
}
