//! Where a child's way begins, and so which units they have been put past.

use std::sync::LazyLock;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Trail;
use crate::path::belief::Evidence;
use crate::path::catalogue::UNNAMED_COURSE;
use crate::path::record::UnitRecord;
use crate::path::{Course, Unit, by_id};

/// The teacher has moved a child to another place on the path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steer {
    pub at: Timestamp,
    /// The unit to go on from. With none, the child is placed afresh.
    pub unit: Option<String>,
    /// The units before it, if the class had an order of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    passed: Option<Vec<String>>,
}

impl Steer {
    pub fn new(at: Timestamp, unit: Option<&Unit>, course: &Course) -> Self {
        let before = |unit| course.units().take(course.place(unit)).map(|it| it.id.to_owned()).collect();
        Self {
            at,
            unit: unit.map(|unit| unit.id.to_owned()),
            passed: unit.filter(|_| !course.is_usual()).map(before),
        }
    }
}

impl Trail {
    pub(crate) fn obey(&mut self, steer: &Steer) {
        self.evidence = Evidence::default();
        self.placement.clear();
        self.checks.clear();
        self.spelt_untaught.clear();
        self.check_under_way = None;
        self.was_moved_back = false;
        self.sittings = 0;
        self.start_at(steer.unit.as_deref().and_then(by_id).map(Unit::index));
        if let Some(passed) = &steer.passed {
            self.passed.fill(false);
            passed.iter().filter_map(|id| by_id(id)).for_each(|unit| self.passed[unit.index()] = true);
        }
        self.is_steered = self.start.is_some();
        // Nothing that was under way may come before the teacher's choice.
        for (index, record) in self.records.iter_mut().enumerate() {
            if Some(index) != self.start && !record.is_won {
                record.open();
            }
        }
    }

    pub(super) fn go_on_from(&mut self, start: Option<usize>) {
        // A child who was flustered in the placement must not be held to it.
        if start.is_some() && !std::mem::take(&mut self.placement).is_empty() {
            self.evidence = Evidence::default();
        }
        if self.start != start {
            self.was_moved_back = self.furthest().is_some_and(|unit| start < Some(unit.index()));
            self.start_at(start);
            self.sittings = 0;
            self.is_steered = false;
        }
    }

    /// The first of its units from `start` that was never won, so that units added since do not send the child back.
    pub(super) fn place_on_unnamed_course(&self, start: usize) -> usize {
        static PLACES: LazyLock<Vec<usize>> =
            LazyLock::new(|| UNNAMED_COURSE.split(' ').filter_map(by_id).map(Unit::index).collect());
        let is_behind = |record: &UnitRecord| record.is_won || record.has_star && record.is_reopened;
        let mut onward = PLACES.iter().copied().filter(|place| *place >= start);
        onward
            .clone()
            .find(|place| !is_behind(&self.records[*place]))
            .or_else(|| onward.next_back())
            .unwrap_or(start)
    }

    /// Answers place a child by difficulty, which is the usual order, whatever the course.
    fn start_at(&mut self, start: Option<usize>) {
        self.start = start;
        self.passed.iter_mut().enumerate().for_each(|(index, is_passed)| *is_passed = Some(index) < start);
    }
}
