//! The school year whose spellings a child is working within, from a short check of dictated words.
//!
//! Each word comes from the unit nearest to the best guess so far, so a child gets about half of them right. A place in
//! the catalogue is counted in years, from nought at the start of Reception to seven at the end of Year 6.

use jiff::civil::Date;

use super::{UNITS, Unit};
use crate::reading::Tally;

const MOST_WORDS: usize = 12;
/// It stops sooner for a child who is plainly at either end.
const FEWEST_WORDS: usize = 4;
const SURE_WITHIN: f64 = 0.2;
const YEARS: usize = 7;
const STEPS_A_YEAR: usize = 10;
/// In years: how blurred the edge of a child's knowledge is.
const RAGGEDNESS: f64 = 0.45;
/// From one word to the next.
const LONGEST_STRIDE: f64 = 1.2;
/// The chances of a right word far above the child's level, and far below it.
const LUCKY: f64 = 0.03;
const SURE: f64 = 0.92;
/// Standard deviations to either side that hold nine cases in ten.
const NINE_IN_TEN: f64 = 1.645;
const DAYS_BETWEEN: i32 = 42;
/// A check that is left unfinished for longer begins again.
const DAYS_TO_FINISH: i32 = 21;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    pub day: Date,
    pub words: Tally,
    years: f64,
    doubt: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Levels {
    /// Oldest first.
    pub found: Vec<Level>,
    /// Of the check that is under way: each word's day and unit, and whether it was right.
    answers: Vec<(Date, usize, bool)>,
}

impl Level {
    /// Reception is nought.
    pub fn year(&self) -> usize {
        year_at(self.years)
    }

    /// The lowest and highest year that it could well be.
    pub fn margin(&self) -> [usize; 2] {
        [-NINE_IN_TEN, NINE_IN_TEN].map(|side| year_at(self.years + side * self.doubt))
    }

    /// Whether it is in another year, by more than two checks would differ by chance.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.year() != other.year()
            && (self.years - other.years).abs() > NINE_IN_TEN * self.doubt.hypot(other.doubt)
    }
}

impl Levels {
    pub(super) fn add(&mut self, day: Date, unit: usize, is_right: bool) {
        self.answers = [self.under_way(day), &[(day, unit, is_right)]].concat();
        let ((years, doubt), count) = (estimate(&self.answers), self.answers.len());
        if count >= MOST_WORDS || (count >= FEWEST_WORDS && doubt < SURE_WITHIN) {
            let right = self.answers.drain(..).filter(|(.., is_right)| *is_right).count();
            self.found.push(Level { day, words: Tally::new(right, count), years, doubt });
        }
    }

    pub(super) fn is_due(&self, today: Date) -> bool {
        self.found.last().is_none_or(|last| (today - last.day).get_days() >= DAYS_BETWEEN)
    }

    /// The unit of the next word. The first is a little behind the child's `place`, so that it begins well.
    pub(super) fn next(&self, place: Option<&Unit>, today: Date) -> Option<&'static Unit> {
        let answers = self.under_way(today);
        let wanted = match answers {
            [] => place.map_or(0.0, |unit| years_at(unit.index()) - RAGGEDNESS),
            [.., (_, last, _)] => {
                estimate(answers).0.clamp(years_at(*last) - LONGEST_STRIDE, years_at(*last) + LONGEST_STRIDE)
            }
        };
        let is_fresh =
            |index: &usize| !UNITS[*index].is_mix() && answers.iter().all(|(_, asked, _)| asked != index);
        let distances =
            (0..UNITS.len()).filter(is_fresh).map(|index| ((years_at(index) - wanted).abs(), index));
        let (_, nearest) = distances.min_by(|one, other| one.0.total_cmp(&other.0))?;
        self.is_due(today).then(|| &UNITS[nearest])
    }

    pub(super) fn words_left(&self, today: Date) -> usize {
        MOST_WORDS - self.under_way(today).len()
    }

    fn under_way(&self, today: Date) -> &[(Date, usize, bool)] {
        let is_stale =
            self.answers.first().is_some_and(|(day, ..)| (today - *day).get_days() > DAYS_TO_FINISH);
        if is_stale { &[] } else { &self.answers }
    }
}

/// The mean and standard deviation of the level, in years. Nothing but these answers goes into it.
fn estimate(answers: &[(Date, usize, bool)]) -> (f64, f64) {
    let chance_of = |level: f64| {
        let of_answer = |&(_, unit, is_right): &(Date, usize, bool)| {
            let right = LUCKY + (SURE - LUCKY) / (1.0 + ((years_at(unit) - level) / RAGGEDNESS).exp());
            if is_right { right } else { 1.0 - right }
        };
        (level, answers.iter().map(of_answer).product::<f64>())
    };
    let levels = (0..YEARS * STEPS_A_YEAR).map(|step| (step as f64 + 0.5) / STEPS_A_YEAR as f64);
    let chances = Vec::from_iter(levels.map(chance_of));
    let total: f64 = chances.iter().map(|(_, chance)| chance).sum();
    let mean_of = |value: &dyn Fn(f64) -> f64| {
        chances.iter().map(|(level, chance)| value(*level) * chance / total).sum::<f64>()
    };
    let mean = mean_of(&|level| level);
    (mean, mean_of(&|level| (level - mean).powi(2)).sqrt())
}

fn years_at(index: usize) -> f64 {
    static YEARS_AT: std::sync::LazyLock<Vec<f64>> = std::sync::LazyLock::new(|| {
        let years = UNITS.chunk_by(|one, next| one.year() == next.year());
        let of_year = |units: &'static [Unit]| {
            (0..units.len()).map(|at| units[at].year() as f64 + (at as f64 + 0.5) / units.len() as f64)
        };
        years.flat_map(of_year).collect()
    });
    YEARS_AT[index]
}

fn year_at(years: f64) -> usize {
    (years as usize).min(YEARS - 1)
}
