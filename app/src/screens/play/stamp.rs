//! Completes what an activity's rules say of an attempt.

use lessons::Attempt;
use store::Change;

use crate::session::Context;

/// Stores it as made just now, by the signed-in child, under the access settings in force.
pub(super) fn recording<M: Send + 'static>(attempt: Attempt, cx: &Context<'_, M>) -> Change {
    let Attempt { id, student, at, access, setup, .. } = cx.attempt(&attempt.activity);
    Change::Record(Attempt { id, student, at, access, setup, ..attempt })
}
