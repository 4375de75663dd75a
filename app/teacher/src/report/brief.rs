//! What a report on a class keeps of each child, once their attempts have been let go.

use lessons::progress::{ListProgress, WorkProgress};

use super::attention::{self, Alert};
use super::marks::{self, TestMark};
use super::prelude::*;
use super::time;

pub(crate) struct Brief {
    pub pupil: Pupil,

    /// Each has only the last of its tries.
    pub words: Vec<WordProgress>,
    pub has_tried_words: bool,
    pub(super) last_practised: Option<Date>,
    pub(super) days: Vec<(Date, Time)>,
    pub(super) unaided: Score,
    pub(super) lists: Vec<ListProgress>,
    pub(super) work: Vec<WorkProgress>,
    pub(super) marks: Vec<TestMark>,
    /// Why they need attention.
    pub(super) alerts: Vec<Alert>,
}

impl Brief {
    pub(crate) fn of(child @ (pupil, progress): &Child) -> Self {
        Self {
            pupil: pupil.clone(),

            words: progress.words.iter().map(with_its_last_try).collect(),
            has_tried_words: !progress.words.is_empty() && !progress.tries.is_empty(),
            last_practised: progress.last_practised,
            days: time::of_days(progress),
            unaided: progress.unaided(),
            lists: progress.lists.clone(),
            work: progress.work.clone(),
            marks: marks::of(pupil, progress),
            alerts: attention::of(child),
        }
    }

    pub(super) fn time(&self) -> Time {
        self.days.iter().map(|(_, time)| *time).sum()
    }
}

fn with_its_last_try(word: &WordProgress) -> WordProgress {
    WordProgress { word: word.word.clone(), tries: Vec::from_iter(word.tries.last().copied()), ..*word }
}
