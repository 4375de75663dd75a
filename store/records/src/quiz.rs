//! What Quotations keeps: packs, scores and unfinished games.

use lessons::activities::quiz::{Bank, Pack, Saved, TopTen};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::layers::SettingValues;
use crate::{Records, kinds};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contestant {
    Student(Uuid),
    Guest { name: String, picture: String },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub who: Contestant,
    /// What the player has changed for this visit. It is kept only with an unfinished game.
    pub changes: SettingValues,
}

impl Seat {
    pub fn new(who: Contestant) -> Self {
        Self { who, changes: SettingValues::new() }
    }

    pub fn student(&self) -> Option<Uuid> {
        if let Contestant::Student(id) = self.who { Some(id) } else { None }
    }
}

/// Each with its id, in order of name.
pub fn packs(records: &Records) -> Vec<(String, Pack)> {
    let mut packs =
        Vec::from_iter(kinds::quiz_pack::KIND.all(records).map(|it| (it.key.to_owned(), it.value)));
    packs.sort_by_cached_key(|(_, pack)| pack.name.to_lowercase());
    packs
}

pub fn bank(records: &Records) -> Bank {
    Bank { packs: packs(records).into_iter().map(|(_, pack)| pack).collect() }
}

/// The game that a child has left, unless one of its players has since gone.
pub fn game(records: &Records, child: Uuid) -> Option<(Vec<Seat>, Saved)> {
    let is_here = |seat: &Seat| seat.student().is_none_or(|id| records.student(id).is_some());
    kinds::quiz_game::at(child).get(records).filter(|(seats, _)| seats.iter().all(is_here))
}

/// The keys of scores sort by age, so of two that are equal the earlier comes first.
pub fn top_ten(records: &Records) -> TopTen {
    kinds::quiz_score::KIND.all(records).map(|score| score.value).collect()
}
