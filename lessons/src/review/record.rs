//! What the first tries at one word add up to.

use jiff::ToSpan;
use jiff::civil::Date;

use super::Standing;
use crate::task::{Answer, Proof, Task, ladder};

/// Days until a word is due, by how many times running it has been remembered when due.
const GAPS: [i32; 7] = [1, 2, 4, 8, 16, 32, 64];
const DAYS_TO_BE_SECURE: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordRecord {
    pub(super) stage: Task,
    due: Date,
    remembered: usize,
    unaided_days: u32,
    /// The last day that counted towards being secure, or that was spoilt by a miss.
    judged_on: Option<Date>,
    ever_missed: bool,
}

impl WordRecord {
    pub(crate) fn new(day: Date) -> Self {
        Self {
            stage: ladder::FIRST,
            due: day,
            remembered: 0,
            unaided_days: 0,
            judged_on: None,
            ever_missed: false,
        }
    }

    pub fn standing(&self) -> Standing {
        if self.unaided_days >= DAYS_TO_BE_SECURE { Standing::Secure } else { Standing::Learning }
    }

    /// The local day on which it should be met again.
    pub fn due(&self) -> Date {
        self.due
    }

    /// It was missed from memory, and has not yet been remembered three times running when due.
    pub fn is_being_mended(&self) -> bool {
        self.ever_missed && self.remembered < 3
    }

    pub(crate) fn add(&mut self, answer: Answer, day: Date) {
        let task = answer.task();
        if !task.is_from_memory() || answer.is_with_adult {
            self.practised(answer, task, day);
        } else if answer.is_right && !answer.was_given_away {
            self.recalled(task, day);
        } else {
            self.missed(task, day);
        }
    }

    fn practised(&mut self, answer: Answer, task: Task, day: Date) {
        // One stray pick is let go, or a child with a tremor would never move on from copying.
        if answer.refused <= 1 && !answer.was_skipped {
            self.stage = ladder::after_success(self.stage, task);
        }
        if self.remembered == 0 {
            self.come_back_after_gap(day);
        }
    }

    fn recalled(&mut self, task: Task, day: Date) {
        self.stage = ladder::after_success(self.stage, task);
        if task.proves == Proof::Knowledge && self.judged_on != Some(day) {
            self.unaided_days += 1;
            self.judged_on = Some(day);
        }
        // Practising early does not stretch the gap.
        if day >= self.due {
            self.remembered += 1;
            self.come_back_after_gap(day);
        }
    }

    fn missed(&mut self, task: Task, day: Date) {
        let stage = ladder::after_miss(task);
        *self = Self { stage, judged_on: Some(day), ever_missed: true, ..Self::new(day) };
        self.come_back_after_gap(day);
    }

    fn come_back_after_gap(&mut self, day: Date) {
        self.due = day.saturating_add(GAPS[self.remembered.min(GAPS.len() - 1)].days());
    }
}
