mod figures;
mod goals;
mod ledger;
mod slips;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use uuid::Uuid;

use super::*;
use crate::reading::{Overruled, Pattern, Reading, SlipKind, Tally, Time};
use crate::task::{ACTIVITY, Check, Detail, Mode};
use crate::writing::{Board, Layout};
use crate::{AnyDetail, Attempt, ListId, Pick};

/// British time, written out so that the tests need no time-zone files.
fn london() -> TimeZone {
    TimeZone::posix("GMT0BST,M3.5.0/1,M10.5.0").unwrap()
}

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// An attempt by pointer on the rows `abcdefghi`, `jklmnopqr` and `stuvwxyz`, at two seconds a pick.
/// In `keys`, `<` is Delete and `.` is Done. A mode that checks each letter refuses the wrong ones.
fn spelt(at: &str, mode: Mode, target: &str, keys: &str) -> Attempt {
    let (mut entered, mut picks, mut strayed) = (String::new(), Vec::new(), false);
    for key in keys.chars() {
        let is_wrong = !"<.".contains(key) && !target.starts_with(&format!("{entered}{key}"));
        let refused = is_wrong && mode.task().check == Check::EachKey;
        strayed |= refused;
        match key {
            '<' => drop(entered.pop()),
            _ if refused || key == '.' => {}
            _ => entered.push(key),
        }
        let key = key.to_string().replace('<', "delete").replace('.', "done");
        picks.push(Pick { key, at: 2.0 * (picks.len() + 1) as f32, refused, ..Pick::default() });
    }
    let board = Board::new(Layout::Alphabetical);
    let detail = Detail {
        mode,
        board,
        list: Some(ListId("one".into())),
        list_name: "One".into(),
        ..Detail::default()
    };
    Attempt {
        id: Uuid::from_u128(1),
        at: if at.contains('T') { at.parse() } else { format!("{at}T10:00Z").parse() }.unwrap(),
        activity: ACTIVITY.into(),
        target: target.into(),
        correct: !strayed && entered == target,
        entered,
        seconds: 2.0 * picks.len() as f64,
        access: "direct".into(),
        picks,
        detail: AnyDetail::Spelling(Box::new(detail)),
        ..Attempt::default()
    }
}

fn ledger(attempts: impl IntoIterator<Item = Attempt>) -> Ledger {
    Ledger::new(&Vec::from_iter(attempts), Overruled::default())
}

fn reading(attempt: &Attempt) -> Reading<'_> {
    Reading::new(attempt, attempt.spelling().unwrap(), &Overruled::default())
}

/// The whole ledger, as it stands on the day of its last attempt.
fn progress(ledger: &Ledger) -> Summary<'_> {
    progress_with(ledger, &[])
}

fn progress_with<'a>(ledger: &'a Ledger, work: &[Work]) -> Summary<'a> {
    let last = ledger.entries.last().map(|entry| entry.at).unwrap_or_default();
    ledger.summary(work, &Filter::default(), &london(), london().to_datetime(last).date())
}
