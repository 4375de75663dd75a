//! The classic sitting or test that a child has left unfinished.

use lessons::ListId;
use lessons::activities::spelling::Saved;

use crate::class::testing::Test;
use crate::screens::prelude::*;

const SITTING: &str = "spelling-sitting";

pub(super) fn unfinished(world: &World, list: &ListId, test: Option<&Test>) -> Option<Saved> {
    world.class.get(SITTING, &sitting_key(world, list, test))
}

/// With no `sitting`, it is over.
pub(super) fn keeping(world: &World, list: &ListId, test: Option<&Test>, sitting: Option<Saved>) -> Change {
    Change::put(SITTING, sitting_key(world, list, test), world.player, &sitting)
}

fn sitting_key(world: &World, list: &ListId, test: Option<&Test>) -> String {
    let test = test.map(|test| format!(" test {} {}", test.day, test.round)).unwrap_or_default();
    format!("{} {}{test}", world.player_id(), list.0)
}
