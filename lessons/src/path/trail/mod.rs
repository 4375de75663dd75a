//! One child's way along the path. All of it is worked out from their attempts, and their teacher's latest [`Steer`].

mod adding;
mod footstep;
mod placing;
mod start;
mod words;

use std::collections::HashSet;

use jiff::civil::Date;
use smart_default::SmartDefault;

pub(crate) use self::footstep::{Footstep, Taught};
pub use self::placing::Age;

pub use self::start::Steer;
pub(crate) use self::words::Grasp;
use self::words::SpeltWords;
use super::belief::Evidence;
use super::level::{Level, Levels};
use super::pace::Pace;
use super::record::{Stage, UnitRecord};
use super::{Course, UNITS, Unit};
use crate::Variety;
use crate::reading::Tally;
use crate::task::Task;

/// A child settles in before their level is checked.
const SITTINGS_BEFORE_A_LEVEL: usize = 3;

#[derive(Clone, Debug, SmartDefault)]
pub struct Trail {
    variety: Variety,
    course: Course,
    /// It only guides a placement.
    pub(crate) age: Option<Age>,
    /// By place in the catalogue, as every unit here is.
    #[default(vec![UnitRecord::default(); UNITS.len()])]
    records: Vec<UnitRecord>,
    /// Where the child was placed, and whether that put them past each unit. `None` until they are.
    start: Option<usize>,
    #[default(vec![false; UNITS.len()])]
    passed: Vec<bool>,
    /// Sittings finished since then, and ever.
    sittings: usize,
    all_sittings: usize,
    last_day: Option<Date>,
    /// The names of those that have been asked.
    tasks: HashSet<&'static str>,
    levels: Levels,
    evidence: Evidence,
    /// The units of the answers of a placement under way, and whether each was right.
    placement: Vec<(usize, bool)>,
    pub(crate) words: SpeltWords,
    /// The unit that this sitting has checked, and how far its words have moved the score.
    check_under_way: Option<(usize, isize)>,
    /// The start is the teacher's choice.
    is_steered: bool,
    /// Their answers moved them there from further on.
    was_moved_back: bool,
    /// Whether each check word since the teacher last steered was right.
    checks: Vec<bool>,
    /// The units of the whole words that they have spelt without being taught them, since then.
    spelt_untaught: Vec<usize>,
    pace: Pace,
}

impl Trail {
    /// Of a child who has answered nothing. [`Ledger::trail`](crate::progress::Ledger::trail) gives any other's.
    pub fn new(course: Course, variety: Variety) -> Self {
        Self { variety, course, ..Self::default() }
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn is_placed(&self) -> bool {
        self.start.is_some()
    }

    /// The answers so far in a placement that is under way.
    pub fn placement_answers(&self) -> usize {
        self.placement.len()
    }

    pub fn stage(&self, unit: &Unit) -> Stage {
        let (index, record) = (unit.index(), &self.records[unit.index()]);
        match () {
            () if record.mastered_on.is_some() => Stage::Mastered,
            () if record.is_won => Stage::Unproven,
            () if self.is_reopened(index) => Stage::Reopened,
            () if record.is_half_won() => Stage::Learning,
            () if self.passed[index] => Stage::Passed,
            () if !record.days.is_empty()
                || self.frontier().and_then(|place| self.course.order.get(place)) == Some(&index) =>
            {
                Stage::Learning
            }
            () => Stage::Ahead,
        }
    }

    /// A unit whose check was being failed is not passed over, whatever moved the child on.
    fn is_reopened(&self, index: usize) -> bool {
        let record = &self.records[index];
        record.is_reopened || record.is_failing() && self.passed[index]
    }

    /// A star is the child's for good. What the teacher is told is the [`Self::stage`].
    pub fn has_star(&self, unit: &Unit) -> bool {
        self.records[unit.index()].has_star
    }

    /// The unit's check words that were spelt unaided at school, since it was last opened.
    pub fn proof(&self, unit: &Unit) -> Tally {
        self.records[unit.index()].proof()
    }

    pub fn at_stage(&self, stage: Stage) -> impl Iterator<Item = &'static Unit> {
        self.course.units().filter(move |unit| self.stage(unit) == stage)
    }

    pub fn stars(&self) -> impl Iterator<Item = &'static Unit> {
        UNITS.iter().filter(|unit| self.has_star(unit))
    }

    pub fn mastered(&self) -> impl Iterator<Item = &'static Unit> {
        UNITS.iter().filter(|unit| self.mastered_on(unit).is_some())
    }

    pub fn mastered_on(&self, unit: &Unit) -> Option<Date> {
        self.records[unit.index()].mastered_on
    }

    /// The days on which a unit was taught.
    pub fn days_on(&self, unit: &Unit) -> &[Date] {
        &self.records[unit.index()].days
    }

    /// Whether a sitting on this unit today could bring mastery nearer.
    pub fn can_gain_from(&self, unit: &Unit, today: Date) -> bool {
        let record = &self.records[unit.index()];
        !record.is_won && !record.waits_for_tomorrow(today)
    }

    /// The first unit that is reopened, or else the [`Self::furthest`].
    pub fn place(&self) -> Option<&'static Unit> {
        let furthest = self.furthest()?;
        self.at_stage(Stage::Reopened).next().or(Some(furthest))
    }

    /// The first unit from the child's start that is not won, or the last if they all are.
    pub fn furthest(&self) -> Option<&'static Unit> {
        self.course.units().nth(self.frontier()?.min(UNITS.len() - 1))
    }

    /// What the next sitting teaches. Once there is nothing new, it is the last unit, where sittings are reviews.
    pub fn next(&self, today: Date) -> Option<&'static Unit> {
        self.to_teach(today).or(self.course.units().next_back()).filter(|_| self.is_placed())
    }

    /// A unit that is reopened or half won, or else the way ahead.
    pub(crate) fn to_teach(&self, today: Date) -> Option<&'static Unit> {
        let is_pressing =
            |unit: &&Unit| self.is_reopened(unit.index()) || self.records[unit.index()].is_half_won();
        self.start?;
        let ahead = self.course.units().filter(|unit| !self.passed[unit.index()]);
        let mut open = self.course.units().filter(is_pressing).chain(ahead);
        open.find(|unit| self.can_gain_from(unit, today) && !self.records[unit.index()].is_resting(today))
    }

    /// The units whose checks keep being failed, each with how many have been.
    pub fn stuck(&self) -> impl Iterator<Item = (&'static Unit, usize)> {
        let stuck = UNITS.iter().zip(&self.records).filter(|(_, record)| record.is_stuck());
        stuck.map(|(unit, record)| (unit, record.failures))
    }

    /// If the unit's first explanation has not helped, a number that grows with each failed check.
    pub(crate) fn other_way(&self, unit: &Unit) -> Option<usize> {
        let record = &self.records[unit.index()];
        record.needs_another_way().then_some(record.failures)
    }

    /// Units to come back to: those that are won and due, and then the nearest that the child has been past.
    pub(crate) fn to_review(&self, before: &Unit, today: Date) -> Vec<&'static Unit> {
        let here = self.course.place(before);
        let is_known = |unit: &&Unit| match self.stage(unit) {
            Stage::Mastered | Stage::Unproven => *unit != before,
            stage => stage != Stage::Ahead && self.course.place(unit) < here,
        };
        let mut known = Vec::from_iter(UNITS.iter().filter(is_known));
        known.sort_by_cached_key(|unit| {
            let record = &self.records[unit.index()];
            let overdue = record.recall.due.filter(|_| self.is_due(unit, today));
            (overdue.is_none(), overdue, !record.recall.is_due(today), self.course.place(unit).abs_diff(here))
        });
        known
    }

    /// Whether it is won, and its time to return has come.
    pub(crate) fn is_due(&self, unit: &Unit, today: Date) -> bool {
        self.records[unit.index()].is_won && self.records[unit.index()].recall.is_due(today)
    }

    pub(crate) fn pace(&self) -> Pace {
        self.pace
    }

    /// Whether the child has been asked it before.
    pub(crate) fn has_met(&self, task: Task) -> bool {
        self.tasks.contains(task.name)
    }

    /// Oldest first.
    pub fn levels(&self) -> &[Level] {
        &self.levels.found
    }

    /// Whether to offer the check of their level. That is once a day, and not while they are learning their letters.
    pub(crate) fn is_level_due(&self, today: Date) -> bool {
        let has_settled =
            self.all_sittings >= SITTINGS_BEFORE_A_LEVEL && !self.furthest().is_some_and(Unit::is_of_letters);
        has_settled && self.last_day != Some(today) && self.levels.is_due(today)
    }

    /// The unit of that check's next word, now or `after` one more answer. `None` once it is done.
    pub(crate) fn to_check_level(&self, after: Option<(&Unit, bool)>, today: Date) -> Option<&'static Unit> {
        let mut levels = self.levels.clone();
        after.into_iter().for_each(|(unit, is_right)| levels.add(today, unit.index(), is_right));
        levels.next(self.furthest(), today)
    }

    pub(crate) fn level_words_left(&self, today: Date) -> usize {
        self.levels.words_left(today)
    }

    /// The place in the course of the first unit that is neither passed nor won.
    fn frontier(&self) -> Option<usize> {
        let is_behind = |index: &&usize| self.passed[**index] || self.records[**index].is_won;
        self.is_placed().then(|| self.course.order.iter().take_while(is_behind).count())
    }
}
