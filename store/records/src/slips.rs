//! A teacher's verdicts on possible slips.

use lessons::reading::Overruled;
use uuid::Uuid;

use crate::{Change, Records, kinds};

pub fn overruled(records: &Records, student: Uuid) -> Overruled {
    kinds::overruled_slip::KIND.of(records, student).collect()
}

pub fn overrule(student: Uuid, attempt: Uuid, pick: usize, overruled: bool) -> Change {
    kinds::overruled_slip::at(student, attempt, pick).set(overruled.then_some(&(attempt, pick)))
}
