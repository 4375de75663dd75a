//! An aim line for an education plan: from a baseline on one date to a target on another.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::reading::{Score, Tally};

/// Progress monitoring calls for a change of teaching after this many results in a row under the line.
const RESULTS_IN_A_VERDICT: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Goal {
    pub measure: Measure,
    pub start: Date,
    /// Per cent, on the day of `start`.
    pub baseline: u8,
    pub end: Date,
    /// Per cent, on the day of `end`.
    pub target: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    #[default]
    Words,
    LetterSequences,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    TooEarly,
    Behind,
    OnTrack,
    Met,
}

impl Goal {
    /// The height of the line on a date. It is level before the start and after the end.
    pub fn expected(&self, date: Date) -> f64 {
        let whole = self.end.duration_since(self.start).as_secs_f64();
        let gone = date.duration_since(self.start).as_secs_f64();
        let share = if whole > 0.0 { (gone / whole).clamp(0.0, 1.0) } else { 1.0 };
        f64::from(self.baseline) + share * (f64::from(self.target) - f64::from(self.baseline))
    }

    /// Judges by the latest days of unaided spelling since the start. `days` runs oldest first.
    pub(super) fn verdict(&self, days: &[(Date, Score)]) -> Verdict {
        let latest: Vec<(Date, f64)> = (days.iter().rev())
            .filter(|(date, _)| *date >= self.start)
            .filter_map(|(date, score)| Some((*date, score.by(self.measure).percent()?)))
            .take(RESULTS_IN_A_VERDICT)
            .collect();
        if latest.len() < RESULTS_IN_A_VERDICT {
            Verdict::TooEarly
        } else if latest.iter().all(|&(_, result)| result >= f64::from(self.target)) {
            Verdict::Met
        } else if latest.iter().all(|&(date, result)| result < self.expected(date)) {
            Verdict::Behind
        } else {
            Verdict::OnTrack
        }
    }
}

impl Score {
    pub fn by(&self, measure: Measure) -> Tally {
        match measure {
            Measure::Words => self.words,
            Measure::LetterSequences => self.letter_sequences,
        }
    }
}
