//! The documents that Quotations keeps: packs, scores, the questions already asked, and unfinished games.

use lessons::activities::quiz::{AskedQuestions, Bank, Pack, Saved, Score, TopTen};

use super::seat::Seat;
use crate::screens::prelude::*;

const PACK: &str = "quiz-pack";
const SCORE: &str = "quiz-score";
const GAME: &str = "quiz-game";
const HISTORY: (&str, &str) = ("quiz-history", "asked");

/// Each with its key, in order of name.
pub(super) fn packs(class: &Class) -> Vec<(String, Pack)> {
    let mut packs: Vec<(String, Pack)> =
        class.all(PACK).map(|(document, pack)| (document.key.clone(), pack)).collect();
    packs.sort_by_cached_key(|(_, pack)| pack.name.to_lowercase());
    packs
}

pub(super) fn pack(class: &Class, key: &str) -> Option<Pack> {
    class.get(PACK, key)
}

pub(super) fn saving_pack(key: &str, pack: &Pack) -> Change {
    Change::put(PACK, key, None, pack)
}

pub(super) fn removing_pack(key: &str) -> Change {
    Change::remove(PACK, key)
}

pub(super) fn bank(class: &Class) -> Bank {
    Bank { packs: packs(class).into_iter().map(|(_, pack)| pack).collect() }
}

pub(super) fn history(class: &Class) -> AskedQuestions {
    class.get(HISTORY.0, HISTORY.1).unwrap_or_default()
}

pub(super) fn saving_history(history: &AskedQuestions) -> Change {
    Change::put(HISTORY.0, HISTORY.1, None, history)
}

/// The game that the child who is signed in has left, unless one of its players has since gone.
pub(super) fn game(world: &World) -> Option<(Vec<Seat>, Saved)> {
    let (seats, saved): (Vec<Seat>, _) = world.class.get(GAME, &world.player_id().to_string())?;
    let is_here = |seat: &Seat| seat.student().is_none_or(|id| world.class.student(id).is_some());
    seats.iter().all(is_here).then_some((seats, saved))
}

/// With nothing `saved`, there is no game to come back to.
pub(super) fn saving_game(world: &World, seats: &[Seat], saved: Option<Saved>) -> Change {
    match saved {
        Some(saved) => Change::put(GAME, world.player_id(), world.player, &(seats, saved)),
        None => Change::remove(GAME, world.player_id()),
    }
}

pub(super) fn top_ten(class: &Class) -> TopTen {
    let mut scores: Vec<(_, Score)> = class.all(SCORE).collect();
    scores.sort_by(|(one, _), (other, _)| one.key.cmp(&other.key));
    scores.into_iter().map(|(_, score)| score).collect()
}

/// Each score is a document of its own, so that two computers' tables merge, under a key that sorts by age.
/// A guest's name goes when the child who invited them is erased.
pub(super) fn saving_score(world: &World, score: &Score) -> Change {
    let key = format!("{:015} {}", world.timestamp().as_millisecond(), Uuid::new_v4());
    Change::put(SCORE, key, score.student.or(world.player), score)
}
