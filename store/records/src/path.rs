//! The order of the class's units, and the teacher's choice of where a child starts.

use jiff::Timestamp;
use lessons::path::{Course, Steer, Unit};
use uuid::Uuid;

use crate::{Change, Records, kinds};

pub fn course(records: &Records) -> Course {
    kinds::course::at().get(records).unwrap_or_default()
}

pub fn following(course: &Course) -> Change {
    kinds::course::at().set(Some(course).filter(|course| !course.is_usual()))
}

pub fn steer(records: &Records, student: Uuid) -> Option<Steer> {
    kinds::path_steer::at(student).get(records)
}

/// With no unit, the child is placed afresh. Either way, a sitting that was begun elsewhere on the path is dropped.
pub fn steering(records: &Records, student: Uuid, unit: Option<&Unit>, now: Timestamp) -> [Change; 2] {
    [
        kinds::path_steer::at(student).put(&Steer::new(now, unit, &course(records))),
        kinds::taught_sitting::at(student, None).remove(),
    ]
}
