//! What one answer adds to a trail.

use jiff::civil::Date;

use super::{Footstep, Taught, Trail};
use crate::path::check::COST_OF_A_MISS;
use crate::path::record::{CheckWord, Stage};
use crate::task::{Answer, Purpose, Task, Turn};

/// What an answer weighs as evidence, beside a pick in a unit that has not just been taught.
const CHECK_RIGHT: f64 = 1.2;
const CHECK_MISSED: f64 = -0.7;
const PRACTICE_MISSED: f64 = -0.3;

impl Trail {
    pub(crate) fn add(&mut self, &Footstep { word, answer, taught, blames }: &Footstep, day: Date) {
        if let Some(unit) = blames
            .filter(|unit| matches!(self.stage(unit), Stage::Mastered | Stage::Unproven | Stage::Passed))
        {
            self.records[unit.index()].blamed(day, word);
        }
        let Some(taught) = taught else { return };
        self.last_day = Some(day);
        self.pace.add(taught.seconds_each, answer.task());
        // A sentence's small words must not stand in for their own lessons.
        if answer.is_first_spelling() && answer.task().name != Task::SENTENCE.name {
            self.words.add(word, taught, answer.task(), day);
        }
        if answer.turn == Turn::First {
            self.tasks.insert(answer.task().name);
            taught.unit.into_iter().for_each(|unit| self.add_to_unit(unit, word, answer, taught, day));
        }
        if let Some(start) = taught.start {
            self.go_on_from(Some(if taught.is_of_unnamed_course {
                self.place_on_unnamed_course(start)
            } else {
                start
            }));
        }
        if answer.ends_pass {
            self.end_sitting(day);
        }
    }

    fn add_to_unit(&mut self, unit: usize, word: &str, answer: Answer, taught: Taught, day: Date) {
        let is_right = !taught.missed;
        let is_untaught = !self.passed[unit] && self.records[unit].days.is_empty();
        self.spelt_untaught.extend(
            (is_right && is_untaught && taught.purpose.is_ahead_of_teaching(answer.task())).then_some(unit),
        );
        let record = &mut self.records[unit];
        let is_a_check =
            answer.is_first_spelling() && matches!(taught.purpose, Purpose::Check | Purpose::Review);
        // A word that a slip spoilt shows nothing either way.
        let is_spoilt = is_right && !answer.is_right;
        if is_a_check && !is_spoilt {
            let is_by_early_rule = taught.is_by_early_rule;
            record.checked(CheckWord { day, word, is_right, is_proof: answer.is_proof(), is_by_early_rule });
        }
        match taught.purpose {
            Purpose::Check if is_spoilt => {}
            Purpose::Check => {
                self.checks.push(is_right);
                let before =
                    self.check_under_way.filter(|(checked, _)| *checked == unit).map_or(0, |(_, gain)| gain);
                let gain = if is_right { 1 } else { -(COST_OF_A_MISS as isize) };
                self.check_under_way = Some((unit, before + gain));
                self.evidence.add(unit, if is_right { CHECK_RIGHT } else { CHECK_MISSED });
            }
            Purpose::Level if answer.is_proof() || answer.was_skipped => {
                self.levels.add(day, unit, is_right);
                self.evidence.add(unit, if is_right { CHECK_RIGHT } else { CHECK_MISSED });
            }
            Purpose::Level => {}
            Purpose::Practice => {
                record.taught(day);
                self.evidence.add(unit, if is_right { 0.0 } else { PRACTICE_MISSED });
            }
            purpose => {
                if purpose == Purpose::Review {
                    record.recall.reviewed(day, is_right);
                }
                self.placement.extend((purpose == Purpose::Placement).then_some((unit, is_right)));
                // A second pick, after a slip, had one choice fewer.
                let slips = if is_right { answer.refused } else { 0 };
                self.evidence.add_pick(unit, taught.choices.saturating_sub(slips), is_right);
            }
        }
    }

    pub(crate) fn end_sitting(&mut self, day: Date) {
        if let Some((unit, ..0)) = self.check_under_way.take().filter(|(unit, _)| !self.records[*unit].is_won)
        {
            self.records[unit].failed(day);
        }
        self.evidence.fade();
        self.sittings += 1;
        self.all_sittings += 1;
    }
}
