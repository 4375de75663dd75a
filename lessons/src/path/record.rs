//! What a child's answers in one unit add up to.

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

/// A check is this many different words, drawn from those that the unit keeps aside.
pub(crate) const CHECK_WORDS: usize = 5;
const PASS_PER_CENT: usize = 80;
const DAYS_TO_PASS: usize = 2;
/// Days until a mastered unit returns, by how often it has been remembered.
const GAPS: [i32; 6] = [2, 4, 8, 16, 32, 64];
/// Errors in so many different words, within so many days, reopen a unit.
const ERRORS_TO_REOPEN: usize = 2;
const DAYS_AN_ERROR_COUNTS: i32 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Ahead,
    /// The child was placed beyond it, and has not been checked on it.
    Passed,
    Learning,
    /// It was mastered or passed, and errors have pointed at it since.
    Reopened,
    Mastered,
}

#[derive(Clone, Debug, Default)]
pub(super) struct UnitRecord {
    /// The days on which it was taught.
    pub days: Vec<Date>,
    pub mastered_on: Option<Date>,
    pub is_reopened: bool,
    /// Each check word since it was opened: its day, the word, and whether it was right.
    checks: Vec<(Date, String, bool)>,
    due: Option<Date>,
    remembered: usize,
    errors: Vec<(Date, String)>,
}

impl UnitRecord {
    pub(super) fn taught(&mut self, day: Date) {
        if self.days.last() != Some(&day) {
            self.days.push(day);
        }
    }

    pub(super) fn checked(&mut self, day: Date, word: &str, is_right: bool) {
        self.checks.push((day, word.to_owned(), is_right));
        let enough = passes(self.right_lately(), CHECK_WORDS) && self.days_passed() >= DAYS_TO_PASS;
        if enough && self.mastered_on.is_none() {
            *self = Self { days: std::mem::take(&mut self.days), mastered_on: Some(day), ..Self::default() };
            self.due = Some(day.saturating_add(GAPS[0].days()));
        }
    }

    pub(super) fn reviewed(&mut self, day: Date, is_right: bool) {
        // Practising early does not stretch the gap.
        if is_right && !self.is_due(day) {
            return;
        }
        self.remembered = if is_right { self.remembered + 1 } else { 0 };
        self.due = Some(day.saturating_add(GAPS[self.remembered.min(GAPS.len() - 1)].days()));
    }

    /// An error pointed at it, after the child had been past it.
    pub(super) fn blamed(&mut self, day: Date, word: &str) {
        self.errors.retain(|(then, other)| (day - *then).get_days() < DAYS_AN_ERROR_COUNTS && other != word);
        self.errors.push((day, word.to_owned()));
        if self.errors.len() >= ERRORS_TO_REOPEN {
            self.open();
            self.is_reopened = true;
        }
    }

    pub(super) fn open(&mut self) {
        *self = Self { days: std::mem::take(&mut self.days), ..Self::default() };
    }

    pub(super) fn is_due(&self, day: Date) -> bool {
        self.due.is_none_or(|due| due <= day)
    }

    pub(super) fn due(&self) -> Option<Date> {
        self.due
    }

    /// Its check was passed on the last day that it was taken, and has yet to be again.
    pub(super) fn is_half_won(&self) -> bool {
        self.mastered_on.is_none()
            && self.checks.last().is_some_and(|(day, ..)| self.waits_for_tomorrow(*day))
    }

    /// It was passed today, and only another day can add to that.
    pub(super) fn waits_for_tomorrow(&self, today: Date) -> bool {
        let (right, asked) = self.score_on(today);
        asked >= 2 && passes(right, asked) && self.days_passed() < DAYS_TO_PASS
    }

    /// Of the latest different words that make up a check, how many were right.
    pub(super) fn right_lately(&self) -> usize {
        let latest = self.checks.iter().rev().unique_by(|(_, word, _)| word).take(CHECK_WORDS);
        latest.filter(|(.., is_right)| *is_right).count()
    }

    fn score_on(&self, day: Date) -> (usize, usize) {
        let that_day = || self.checks.iter().filter(|(then, ..)| *then == day);
        (that_day().filter(|(.., is_right)| *is_right).count(), that_day().count())
    }

    fn days_passed(&self) -> usize {
        let days = self.checks.chunk_by(|one, next| one.0 == next.0);
        days.filter(|day| passes(day.iter().filter(|(.., is_right)| *is_right).count(), day.len())).count()
    }
}

fn passes(right: usize, asked: usize) -> bool {
    right * 100 >= asked * PASS_PER_CENT
}
