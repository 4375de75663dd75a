//! What a child's earlier spelling adds up to.

use lessons::path::{self, Steer, Trail};
use lessons::progress::Ledger;
use lessons::reading::Overruled;
use lessons::review::Review;

use crate::prelude::*;

/// "Try it now" has no placement.
const GUESTS_UNIT: &str = "ai-ay";

#[derive(Clone, Debug)]
pub struct Past {
    pub review: Review,
    pub trail: Trail,
}

pub fn read<M: Send + 'static>(
    cx: &mut Context<'_, M>,
    student: Uuid,
    loaded: fn(Result<Box<Past>, Failure>) -> M,
) {
    let sum_up = summing_up(cx.world(), student);
    cx.read_attempts(student, move |attempts| sum_up(&attempts), loaded);
}

pub(super) fn summing_up(world: &World, student: Uuid) -> impl FnOnce(&[Attempt]) -> Box<Past> + use<> {
    let (zone, variety) = (world.clock.zone.clone(), lists::variety(&world.records));
    let is_guest = world.is_trial() && world.player == Some(student);
    let course = records::path::course(&world.records);
    let for_guest = is_guest.then(|| Steer::new(jiff::Timestamp::MIN, path::by_id(GUESTS_UNIT), &course));
    let steer = records::path::steer(&world.records, student).or(for_guest);
    let records = world.records.clone();
    move |attempts| {
        let ledger = Ledger::new(attempts, Overruled::default());
        let blame =
            |word: &str, spelt: &str, _| path::unit_for(&saying::diagnosis(&records, word, spelt), variety);
        let trail = ledger.trail(&course, steer.as_ref(), &zone, variety, blame);
        Box::new(Past { review: Review::new(attempts, &zone), trail })
    }
}
