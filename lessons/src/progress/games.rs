//! Results in Alphabet, Word grid and Quotations.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::Attempt;
use crate::activities::{alphabet, grid, quiz};
use crate::median::median;
use crate::reading::Tally;

/// Slow letters are judged on this many of the latest runs, so that one distraction does not name a letter.
const RUNS_FOR_SLOW_LETTERS: usize = 5;

/// Each list runs oldest first.
#[derive(Clone, Debug, Default)]
pub struct Games<'a> {
    pub alphabet_runs: Vec<(&'a Attempt, &'a alphabet::Detail)>,
    pub grid_rounds: Vec<(Date, &'a grid::Detail)>,
    /// One for each question, as it stands after any challenge.
    pub questions: Vec<(Date, Attempt, quiz::Detail)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AlphabetBest<'a> {
    pub challenge: alphabet::Challenge,
    pub access: &'a str,
    pub runs: usize,
    pub seconds: f64,
}

impl<'a> Games<'a> {
    /// Takes attempts oldest first, each with its local day.
    pub fn new(attempts: &[(Date, &'a Attempt)], zone: &TimeZone) -> Self {
        let undated = || attempts.iter().map(|&(_, attempt)| attempt);
        let day = |attempt: &Attempt| zone.to_datetime(attempt.at).date();
        let dated = |(attempt, detail): (Attempt, _)| (day(&attempt), attempt, detail);
        let rounds = grid::rounds(undated()).into_iter();
        Self {
            alphabet_runs: undated().filter_map(|attempt| Some((attempt, attempt.alphabet()?))).collect(),
            grid_rounds: rounds.map(|(attempt, round)| (day(attempt), round)).collect(),
            questions: quiz::results(undated()).into_iter().map(dated).collect(),
        }
    }

    /// One for each challenge and access method, so that like is compared with like.
    pub fn alphabet_bests(&self) -> Vec<AlphabetBest<'a>> {
        let mut bests = BTreeMap::new();
        for (attempt, detail) in self.alphabet_runs.iter().filter(|(_, detail)| detail.finished()) {
            let (challenge, access, seconds) = (detail.challenge, attempt.access.as_str(), attempt.seconds);
            let first = AlphabetBest { challenge, access, runs: 0, seconds };
            let best = bests.entry((challenge, access)).or_insert(first);
            best.runs += 1;
            best.seconds = best.seconds.min(seconds);
        }
        bests.into_values().collect()
    }

    /// The middle time that each letter from B on took in the latest runs, without the scanner's
    /// waiting: a letter is not slow for being far down the board.
    pub fn letter_seconds(&self) -> Vec<(char, f32)> {
        let mut times = BTreeMap::<char, Vec<f32>>::new();
        let latest = self.alphabet_runs.iter().rev().take(RUNS_FOR_SLOW_LETTERS);
        for detail in latest.filter_map(|(attempt, _)| alphabet::Detail::of_own_time(attempt)) {
            detail.times().for_each(|(letter, seconds)| times.entry(letter).or_default().push(seconds));
        }
        times.into_iter().filter_map(|(letter, times)| Some((letter, median(times)?))).collect()
    }

    /// The slowest first, by the rule that the activity itself uses.
    pub fn slow_letters(&self) -> Vec<(char, f32)> {
        let times = self.letter_seconds().into_iter().map(|(_, seconds)| seconds);
        alphabet::Detail { letter_seconds: [0.0].into_iter().chain(times).collect(), ..Default::default() }
            .slow_letters()
    }

    /// The highest total of a whole game.
    pub fn best_grid_game(&self) -> Option<u32> {
        self.grid_rounds.iter().filter(|(_, round)| round.ends_game()).map(|(_, round)| round.total).max()
    }

    /// Right answers. A discarded question counts as neither right nor wrong.
    pub fn quiz_score(&self) -> Tally {
        let asked = || {
            self.questions.iter().filter(|(.., detail)| detail.challenge != Some(quiz::Challenge::Discarded))
        };
        Tally::new(asked().filter(|(_, attempt, _)| attempt.correct).count(), asked().count())
    }
}
