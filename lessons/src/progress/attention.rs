//! Who needs a teacher's attention, and why.

use jiff::civil::Date;
use serde::Serialize;

use super::{Advice, Summary, Try};
use crate::reading::{Score, Tally};

const DAYS_AWAY: i32 = 7;
/// How many first tries from memory make up "lately", and "before" that.
const LATELY: usize = 30;
const FEWEST_TO_JUDGE: usize = 15;
const LOW_PER_CENT: f64 = 50.0;
const FALL_IN_POINTS: f64 = 25.0;
const STUCK_AFTER: usize = 3;
const DAYS_STUCK: i32 = 14;
const STUCK_WORDS_NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case", tag = "reason")]
pub enum Concern {
    NotStarted,
    Away {
        days: i32,
    },
    ManySlips(Advice),
    /// Possible slips are not held against the child here, or in `Falling`.
    Struggling {
        lately: Tally,
    },
    Falling {
        before: Tally,
        lately: Tally,
    },
    Overdue {
        list: String,
        due: Date,
        unpractised: usize,
    },
    /// Each was misspelt at all of its last three first tries.
    Stuck {
        words: Vec<String>,
    },
}

/// From the most pressing to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Urgency {
    /// The child cannot get at the work, or cannot do it.
    Now,
    Soon,
    Watch,
}

impl Concern {
    pub fn urgency(&self) -> Urgency {
        match self {
            Self::ManySlips(_) | Self::Struggling { .. } => Urgency::Now,
            Self::NotStarted | Self::Away { .. } | Self::Falling { .. } => Urgency::Soon,
            Self::Overdue { .. } | Self::Stuck { .. } => Urgency::Watch,
        }
    }
}

pub(super) fn concerns(progress: &Summary) -> Vec<Concern> {
    let Some(last) = progress.last_practised else { return vec![Concern::NotStarted] };
    let days = (progress.as_of - last).get_days();
    let mut concerns = Vec::from_iter((days >= DAYS_AWAY).then_some(Concern::Away { days }));
    concerns.extend(progress.advice().map(Concern::ManySlips));
    concerns.extend(accuracy(&progress.tries));

    concerns.extend(progress.work.iter().filter(|work| work.practised < work.words).filter_map(|work| {
        let due = work.due.filter(|&due| due < progress.as_of)?;
        Some(Concern::Overdue { list: work.name.clone(), due, unpractised: work.words - work.practised })
    }));
    concerns.extend(stuck(progress));
    concerns.sort_by_key(Concern::urgency);
    concerns
}

fn accuracy(tries: &[Try]) -> Option<Concern> {
    let from_memory = tries.iter().rev().filter(|tried| tried.task().is_from_memory());
    let mut scores = from_memory.map(Try::score).filter(|score| score.words.of > 0);
    let mut next = || scores.by_ref().take(LATELY).sum::<Score>().words_without_slips;
    let (lately, before) = (next(), next());
    let judged = |tally: Tally| tally.percent().filter(|_| tally.of >= FEWEST_TO_JUDGE);
    if judged(lately)? < LOW_PER_CENT {
        return Some(Concern::Struggling { lately });
    }
    (judged(before)? - judged(lately)? >= FALL_IN_POINTS && before.is_clearly_above(lately))
        .then_some(Concern::Falling { before, lately })
}

fn stuck(progress: &Summary) -> Option<Concern> {
    let is_stuck = |tries: &[usize]| {
        let latest_first = tries.iter().rev().map(|&index| &progress.tries[index]);
        let first_tries = latest_first.filter(|tried| tried.task().is_from_memory());
        let scores = first_tries.map(|tried| tried.score().words_without_slips).filter(|score| score.of > 0);
        let is_recent = |last: &usize| (progress.as_of - progress.tries[*last].day).get_days() < DAYS_STUCK;
        scores.take_while(|score| score.count == 0).count() >= STUCK_AFTER
            && tries.last().is_some_and(is_recent)
    };
    let words = progress.hard_words().filter(|word| is_stuck(&word.tries)).take(STUCK_WORDS_NAMED);
    let words: Vec<String> = words.map(|word| word.word.clone()).collect();
    (!words.is_empty()).then_some(Concern::Stuck { words })
}
