//! How a child has got on at each game, and so which games they are offered next.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Records, kinds};

/// More than a sitting has rounds, so that no sitting has a game of the one before.
const RESTED: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub last_picked: Option<Timestamp>,
    pub rounds: usize,
    /// The most answers running that were right first time, in any round.
    pub best_run: usize,
}

pub fn standing(records: &Records, child: Uuid, game: &str) -> Standing {
    kinds::game_standing::at(child, game).get(records).unwrap_or_default()
}

/// All of `games` but those that the child picked last, in the same order.
pub fn fresh<'a>(records: &Records, child: Uuid, games: &[&'a str]) -> Vec<&'a str> {
    let picked = games.iter().filter_map(|game| Some((standing(records, child, game).last_picked?, game)));
    let mut picked = Vec::from_iter(picked);
    picked.sort_by_key(|(at, _)| Reverse(*at));
    picked.truncate(RESTED);
    games.iter().copied().filter(|game| picked.iter().all(|(_, rested)| *rested != game)).collect()
}
