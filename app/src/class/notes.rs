//! A teacher's verdicts on possible slips.

use lessons::reading::Overruled;
use store::{Change, Class};
use uuid::Uuid;

pub(super) const OVERRULED: &str = "overruled-slip";

pub(crate) fn overruled(class: &Class, student: Uuid) -> Overruled {
    class
        .documents(OVERRULED)
        .filter(|document| document.owner == Some(student))
        .filter_map(|document| document.read())
        .collect()
}

/// Each verdict has a key of its own, so that those given on two computers are both kept.
pub(crate) fn overrule(student: Uuid, attempt: Uuid, pick: usize, overruled: bool) -> Change {
    let key = format!("{attempt}-{pick}");
    if overruled {
        Change::put(OVERRULED, key, Some(student), &(attempt, pick))
    } else {
        Change::remove(OVERRULED, key)
    }
}
