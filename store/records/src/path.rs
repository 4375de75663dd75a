//! A child's place on the path, and the teacher's choice of where they start.

use jiff::Timestamp;
use lessons::path::{Steer, Unit};
use uuid::Uuid;

use crate::{Change, Records, kinds};

pub fn steer(records: &Records, student: Uuid) -> Option<Steer> {
    kinds::path_steer::at(student).get(records)
}

/// With no unit, the child is placed afresh. Either way, a sitting that was begun elsewhere on the path is dropped.
pub fn steering(student: Uuid, unit: Option<&Unit>, now: Timestamp) -> [Change; 2] {
    [
        kinds::path_steer::at(student).put(&Steer::new(now, unit)),
        kinds::taught_sitting::at(student, None).remove(),
    ]
}
