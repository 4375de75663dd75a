//! Which lists a child may work on, and which of them they have chosen.

use lessons::path::{self, Trail};
use lessons::{ListId, WordList, library};
use records::options::ListChoice;

use crate::prelude::*;

/// The work set for today, newest first. With none, it is earlier work to review, or else the built-in lists.
pub(super) fn on_offer(world: &World) -> Vec<ListId> {
    let offered = [set, ended].into_iter().map(|lists| lists(world)).find(|lists| !lists.is_empty());
    offered.unwrap_or_else(|| library::catalogue().iter().map(library::BuiltIn::id).collect())
}

/// The lists whose days are over, the latest first.
pub(super) fn ended(world: &World) -> Vec<ListId> {
    let mut work =
        world.student().map(|student| assignments::of(&world.records, student)).unwrap_or_default();
    work.retain(|assignment| assignment.has_ended(world.today()));
    work.sort_by_key(|assignment| std::cmp::Reverse(assignment.until));
    work.iter().filter_map(|assignment| assignment.work.list()).unique().cloned().collect()
}

pub(super) fn set(world: &World) -> Vec<ListId> {
    let Some(student) = world.student() else { return Vec::new() };
    assignments::lists_for(&world.records, student, world.today())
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
    let choice = kinds::spelling_choice::at(world.player?).get(&world.records);
    let kept = choice
        .filter(|choice| choice.first_on_offer.as_ref() == offered.first() && offered.contains(&choice.list));
    list(world, kept.as_ref().map(|choice| &choice.list).or(offered.first())?)
}

pub(crate) fn list(world: &World, id: &ListId) -> Option<WordList> {
    let Some(own) = world.records.list(id) else {
        return lists::get(&world.records, id, lists::variety(&world.records));
    };
    let words = own.words.iter().map(|word| saying::as_taught(&world.records, word)).collect();
    Some(WordList { words, ..own.clone() })
}

pub(super) fn choosing(world: &World, list: ListId) -> Change {
    let choice = ListChoice { list, first_on_offer: on_offer(world).into_iter().next() };
    kinds::spelling_choice::at(world.player_id()).put(&choice)
}
