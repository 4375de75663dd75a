//! Which lists a child may work on, and where they had got to.

use lessons::activities::spelling::Saved;
use lessons::path::{self, Steer, Trail};
use lessons::progress::Ledger;
use lessons::reading::Overruled;
use lessons::review::Review;
use lessons::{Attempt, ListId, WordList, library};
use serde::{Deserialize, Serialize};

use crate::class::testing::Test;
use crate::class::{self, assignments, lists};
use crate::screens::prelude::*;

const CHOICE: &str = "spelling-choice";
const SITTING: &str = "spelling-sitting";
/// "Try it now" has no placement.
const GUESTS_UNIT: &str = "ai-ay";

#[derive(Serialize, Deserialize)]
struct Choice {
    list: ListId,
    /// What headed the shelf at the time. Newly set work comes before an old choice.
    first_on_shelf: Option<ListId>,
}

/// The work set for today, newest first. With none, it is earlier work to review, or else the built-in lists.
pub(super) fn on_offer(world: &World) -> Vec<ListId> {
    let offered = [set, ended].into_iter().map(|lists| lists(world)).find(|lists| !lists.is_empty());
    offered.unwrap_or_else(|| library::catalogue().iter().map(library::BuiltIn::id).collect())
}

/// The lists whose days are over, the latest first.
pub(super) fn ended(world: &World) -> Vec<ListId> {
    let mut work = world.student().map(|student| assignments::of(&world.class, student)).unwrap_or_default();
    work.retain(|assignment| assignment.has_ended(world.today()));
    work.sort_by_key(|assignment| std::cmp::Reverse(assignment.until));
    let mut seen = std::collections::HashSet::new();
    work.iter()
        .filter_map(|assignment| assignment.work.list())
        .filter(|id| seen.insert(*id))
        .cloned()
        .collect()
}

pub(super) fn set(world: &World) -> Vec<ListId> {
    world
        .student()
        .map(|student| assignments::lists_for(&world.class, student, world.today()))
        .unwrap_or_default()
}

/// The list to be taught, or with none the path. A unit that has been set gives way once its check is passed.
pub(super) fn to_teach(world: &World, trail: &Trail) -> Option<WordList> {
    let set = set(world);
    let chosen = set.first().and_then(|_| current(world));
    let is_open =
        |list: &WordList| path::by_list(&list.id).is_none_or(|unit| trail.can_gain_from(unit, world.today()));
    chosen.into_iter().chain(set.iter().filter_map(|id| list(world, id))).find(is_open)
}

pub(super) fn current(world: &World) -> Option<WordList> {
    let offered = on_offer(world);
    let choice = world.class.get::<Choice>(CHOICE, &world.player?.to_string());
    let kept = choice
        .filter(|choice| choice.first_on_shelf.as_ref() == offered.first() && offered.contains(&choice.list));
    list(world, kept.as_ref().map(|choice| &choice.list).or(offered.first())?)
}

pub(super) fn list(world: &World, id: &ListId) -> Option<WordList> {
    let Some(own) = world.class.list(id) else {
        return lists::get(&world.class, id, lists::variety(&world.class));
    };
    let words = own.words.iter().map(|word| lists::saying::as_taught(&world.class, word)).collect();
    Some(WordList { words, ..own.clone() })
}

pub(super) fn choosing(world: &World, list: ListId) -> Change {
    let choice = Choice { list, first_on_shelf: on_offer(world).into_iter().next() };
    Change::put(CHOICE, world.player_id().to_string(), world.player, &choice)
}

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

#[derive(Clone, Debug)]
pub(super) struct Past {
    pub review: Review,
    pub trail: Trail,
}

/// The child's history, or why it could not be read.
pub(super) type History = Result<Box<Past>, String>;

pub(super) fn read_history<M: Send + 'static>(
    cx: &mut Context<'_, M>,
    student: Uuid,
    read: fn(History) -> M,
) {
    let sum_up = summing_up(cx, student);
    cx.read_attempts(student, move |attempts| sum_up(&attempts), read);
}

pub(super) fn summing_up(world: &World, student: Uuid) -> impl FnOnce(&[Attempt]) -> Box<Past> + use<> {
    let (zone, variety) = (world.clock.zone.clone(), lists::variety(&world.class));
    let is_guest = world.is_trial() && world.player == Some(student);
    let for_guest = is_guest.then(|| Steer::new(jiff::Timestamp::MIN, path::by_id(GUESTS_UNIT)));
    let steer = class::path::steer(&world.class, student).or(for_guest);
    move |attempts| {
        let ledger = Ledger::new(attempts, Overruled::default());
        let trail = ledger.trail(steer.as_ref(), &zone, variety, path::unit_for_misspelling);
        Box::new(Past { review: Review::new(attempts, &zone), trail })
    }
}
