//! The players of a game, which the screens before it share and change.

use std::cell::RefCell;
use std::rc::Rc;

use records::quiz::{Contestant, Seat};

use super::options;
use crate::prelude::*;

pub(super) const GUEST_PICTURES: [&str; 3] = ["🎩", "👑", "🎀"];

/// The first is the child who is signed in.
pub(super) type Seats = Rc<RefCell<Vec<Seat>>>;

pub(super) trait Seated {
    fn name(&self, world: &World) -> String;
    fn picture(&self, world: &World) -> String;
    fn settings(&self, world: &World) -> Settings;
}

impl Seated for Seat {
    fn name(&self, world: &World) -> String {
        match &self.who {
            Contestant::Student(id) => world.name_of(*id),
            Contestant::Guest { name, .. } => name.clone(),
        }
    }

    fn picture(&self, world: &World) -> String {
        match &self.who {
            Contestant::Student(id) => world.picture_of(*id).to_owned(),
            Contestant::Guest { picture, .. } => picture.clone(),
        }
    }

    fn settings(&self, world: &World) -> Settings {
        let for_guest = || {
            let look = world.settings_of(world.player_id()).only(&["display.look"]);
            options::for_the_young().into_iter().fold(look, Settings::with)
        };
        let mut settings = self.student().map_or_else(for_guest, |id| world.settings_of(id));
        settings.0.extend(self.changes.clone());
        // Voices are kept apart from settings, and this says whose to use.
        settings.0.insert("player".to_owned(), self.student().unwrap_or_default().to_string());
        settings
    }
}
