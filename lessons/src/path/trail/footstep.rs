//! What a trail takes from one attempt.

use serde::{Deserialize, Serialize};

use crate::path::pace::Pace;
use crate::path::{Unit, by_id, unit_for_misspelling};
use crate::reading::{Overruled, Reading};
use crate::task::{Answer, Detail, Purpose};
use crate::{Attempt, Variety};

pub(crate) struct Footstep<'a> {
    pub word: &'a str,
    pub answer: Answer,
    pub taught: Option<Taught>,
    /// The unit that its misspelling points at.
    pub blames: Option<&'static Unit>,
}

/// The part that only an answer in a taught sitting has. Units are places in the catalogue, so it holds for any course.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Taught {
    pub purpose: Purpose,
    pub unit: Option<usize>,
    pub(super) is_by_early_rule: bool,
    pub(super) start: Option<usize>,
    pub(super) is_of_unnamed_course: bool,
    pub(super) missed: bool,
    pub(super) choices: usize,
    pub(super) seconds_each: f64,
}

impl<'a> Footstep<'a> {
    pub(super) fn of(attempt: &'a Attempt, detail: &Detail, variety: Variety) -> Self {
        let word = &attempt.target;
        let blames = Self::blamed_spelling(attempt, detail)
            .and_then(|spelt| unit_for_misspelling(word, &spelt, variety));
        Self { word, answer: Answer::of(attempt, detail), taught: Taught::of(attempt, detail), blames }
    }

    /// The misspelling that can reopen a unit. Slips that the teacher has overruled still count as slips here, so
    /// that marking old work never changes a child's place.
    pub(crate) fn blamed_spelling(attempt: &Attempt, detail: &Detail) -> Option<String> {
        if !Answer::of(attempt, detail).is_first_miss_from_memory() {
            return None;
        }
        Reading::new(attempt, detail, &Overruled::default()).misspelling()
    }
}

impl Taught {
    pub(crate) fn of(attempt: &Attempt, detail: &Detail) -> Option<Self> {
        let teaching = detail.teaching.as_ref()?;
        Some(Self {
            purpose: teaching.purpose,
            unit: by_id(&teaching.unit).map(Unit::index),
            start: by_id(&teaching.start).map(Unit::index),
            is_of_unnamed_course: teaching.course.is_empty(),
            missed: teaching.missed,
            is_by_early_rule: teaching.purpose == Purpose::Check && !teaching.is_scored,
            choices: detail.board.rows().flatten().count(),
            seconds_each: Pace::seconds_each(attempt, detail.task()),
        })
    }
}
