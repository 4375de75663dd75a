//! An aim line for an education plan: from a baseline on one date to a target on another.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::reading::{SURE, Score, Tally};

/// A verdict rests on the last four weeks, and on earlier days too if those have too few words.
const DAYS_JUDGED: i32 = 28;
const WORDS_WANTED: usize = 40;
const FEWEST_WORDS: usize = 20;
const FEWEST_DAYS: usize = 3;
/// A count may lag its line by this share of the whole climb, or by one.
const SLACK: f64 = 0.15;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Goal {
    pub measure: Measure,
    pub start: Date,
    /// Per cent or a count, on the day of `start`.
    pub baseline: u16,
    pub end: Date,
    /// The same, on the day of `end`.
    pub target: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    #[default]
    Words,
    LetterSequences,
    UnitsMastered,
    SecureWords,
}

impl Measure {
    pub fn is_a_count(self) -> bool {
        matches!(self, Self::UnitsMastered | Self::SecureWords)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// There are too few words, or they would fit both keeping up and standing still.
    TooEarly,
    Behind,
    OnTrack,
    Met,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Judgement {
    pub verdict: Verdict,
    /// `None` if there are no words to go by.
    pub figures: Option<Figures>,
}

/// What a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Figures {
    pub from: Date,
    pub to: Date,
    /// Per cent, or a count.
    pub reached: f64,
    /// Where the line stood on those days.
    pub expected: f64,
    /// The unaided first tries. A count has none.
    pub score: Score,
}

impl Goal {
    /// The height of the line on a date. It is level before the start and after the end.
    pub fn expected(&self, date: Date) -> f64 {
        let whole = self.end.duration_since(self.start).as_secs_f64();
        let gone = date.duration_since(self.start).as_secs_f64();
        let share = if whole > 0.0 { (gone / whole).clamp(0.0, 1.0) } else { 1.0 };
        f64::from(self.baseline) + share * self.climb()
    }

    fn climb(&self) -> f64 {
        f64::from(self.target) - f64::from(self.baseline)
    }

    /// `days` of unaided spelling run oldest first.
    pub fn judge_share(
        &self,
        days: impl DoubleEndedIterator<Item = (Date, Score)>,
        as_of: Date,
    ) -> Judgement {
        let as_of = as_of.min(self.end);
        let (mut judged, mut score) = (Vec::new(), Score::default());
        for (day, own) in
            days.rev().filter(|(day, own)| (self.start..=as_of).contains(day) && own.words.of > 0)
        {
            if (as_of - day).get_days() >= DAYS_JUDGED && score.words.of >= WORDS_WANTED {
                break;
            }
            judged.push((day, own.words.of as f64));
            score += own;
        }
        let (Some(&(to, _)), Some(&(from, _))) = (judged.first(), judged.last()) else {
            return Judgement { verdict: Verdict::TooEarly, figures: None };
        };
        let words = score.words.of as f64;
        let expected = judged.iter().map(|(day, words)| self.expected(*day) * words).sum::<f64>() / words;
        let reached = score.by(self.measure).percent().unwrap_or_default();
        // The sequences of one word stand or fall together, so it is words that are counted for either measure.
        let errors_above = |level: f64| {
            let share = level.clamp(5.0, 95.0) / 100.0;
            (reached - level) / 100.0 / (share * (1.0 - share) / words).sqrt()
        };
        let is_enough = score.words.of >= FEWEST_WORDS
            && judged.len() >= FEWEST_DAYS
            && (as_of - to).get_days() < DAYS_JUDGED;
        let has_climbed = self.climb() <= 0.0 || errors_above(self.baseline.into()) >= SURE;
        let target = f64::from(self.target);
        let verdict = match () {
            () if !is_enough => Verdict::TooEarly,
            () if errors_above(expected) <= -SURE => Verdict::Behind,
            () if !has_climbed || errors_above(expected) < -SURE / 2.0 => Verdict::TooEarly,
            () if as_of == self.end && reached >= target || errors_above(target) >= SURE => Verdict::Met,
            () => Verdict::OnTrack,
        };
        Judgement { verdict, figures: Some(Figures { from, to, reached, expected, score }) }
    }

    pub fn judge_count(&self, count: usize, as_of: Date) -> Judgement {
        let (reached, expected) = (count as f64, self.expected(as_of));
        let slack = (self.climb() * SLACK).max(1.0);
        let verdict = match () {
            () if count >= self.target.into() => Verdict::Met,
            () if as_of >= self.end || reached < expected - slack => Verdict::Behind,
            () if count > self.baseline.into() => Verdict::OnTrack,
            () => Verdict::TooEarly,
        };
        let figures = Figures { from: as_of, to: as_of, reached, expected, score: Score::default() };
        Judgement { verdict, figures: Some(figures) }
    }
}

impl Score {
    pub fn by(&self, measure: Measure) -> Tally {
        if measure == Measure::LetterSequences { self.letter_sequences } else { self.words }
    }
}
