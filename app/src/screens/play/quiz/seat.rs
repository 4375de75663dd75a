//! The players of a game, which the screens before it share and change.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::options;
use crate::screens::prelude::*;

pub(super) const GUEST_PICTURES: [&str; 3] = ["🎩", "👑", "🎀"];

/// The first is the child who is signed in.
pub(super) type Seats = Rc<RefCell<Vec<Seat>>>;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Who {
    Student(Uuid),
    Guest { name: String, picture: String },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Seat {
    pub who: Who,
    /// What the player has changed for this visit. It is kept only with an unfinished game.
    pub changes: Settings,
}

impl Seat {
    pub(super) fn new(who: Who) -> Self {
        Self { who, changes: Settings::default() }
    }

    pub(super) fn student(&self) -> Option<Uuid> {
        if let Who::Student(id) = self.who { Some(id) } else { None }
    }

    pub(super) fn name(&self, world: &World) -> String {
        match &self.who {
            Who::Student(id) => world.name_of(*id),
            Who::Guest { name, .. } => name.clone(),
        }
    }

    pub(super) fn picture(&self, world: &World) -> String {
        match &self.who {
            Who::Student(id) => {
                world.class.student(*id).map(|student| student.picture.clone()).unwrap_or_default()
            }
            Who::Guest { picture, .. } => picture.clone(),
        }
    }

    pub(super) fn settings(&self, world: &World) -> Settings {
        let for_guest = || {
            options::for_the_young()
                .into_iter()
                .fold(world.settings_of(world.player_id()).only(&["display.look"]), Settings::with)
        };
        let mut settings = self.student().map_or_else(for_guest, |id| world.settings_of(id));
        settings.0.extend(self.changes.0.clone());
        // Voices are kept apart from settings, and this says whose to use.
        settings.0.insert("player".to_owned(), self.student().unwrap_or_default().to_string());
        settings
    }
}
