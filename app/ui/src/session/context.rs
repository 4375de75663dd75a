//! How a screen acts. Nothing here does any I/O: it all becomes an [`Effect`] or a move between screens.
//!
//! A screen reads the [`World`], saves, and asks for the rest through a narrow handle each: `nav`, `voice`, and for a
//! teacher `desk`, `studio` and `computer`.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::time::Duration;

use devices::Selection;
use lessons::{Chance, Pick};
use rand::{RngExt, SeedableRng};
use records::Records;

use super::attempts::pick_of;
use super::nav::Move;
use super::{Answer, Effect, World};
use crate::scene::Id;

/// What one call to a screen asked for.
#[derive(Default)]
pub struct Asked {
    pub(super) screen: u64,
    pub(super) selection: Option<Selection>,
    pub(super) typed: bool,
    pub(super) effects: RefCell<Vec<Effect>>,
    pub(super) moves: RefCell<Vec<Move>>,
}

impl Asked {
    pub(super) fn effect(&self, effect: Effect) {
        self.effects.borrow_mut().push(effect);
    }

    pub(super) fn step(&self, step: Move) {
        self.moves.borrow_mut().push(step);
    }

    /// Addresses a later message to this screen.
    pub(super) fn answer<M: Send + 'static>(&self) -> impl FnOnce(M) -> Answer + Send + use<M> {
        let screen = self.screen;
        move |message| Answer { screen, message: Box::new(message) }
    }
}

pub struct Context<'a, M> {
    pub(super) world: &'a mut World,
    pub(super) asked: &'a mut Asked,
    pub(super) message: PhantomData<M>,
}

impl<M> Context<'_, M> {
    pub fn world(&self) -> &World {
        self.world
    }

    pub fn records(&self) -> &Records {
        &self.world.records
    }

    pub fn now(&self) -> Duration {
        self.world.now
    }

    /// Moves the keyboard focus to the control with this `key` in the next scene.
    pub fn focus(&self, key: impl std::hash::Hash) {
        self.asked.step(Move::Focus(Id::of(key)));
    }

    /// Shows and announces a passing message. One that needs an answer belongs in the scene, as a `problem`.
    pub fn notify(&self, words: impl ToString) {
        self.asked.step(Move::Notify { words: words.to_string(), is_problem: false });
    }

    pub fn warn(&self, words: impl ToString) {
        self.asked.step(Move::Notify { words: words.to_string(), is_problem: true });
    }

    /// A random source of its own. Journeys seed the one that it is drawn from.
    pub fn chance(&self) -> Chance {
        Chance::seed_from_u64(self.world.chance.borrow_mut().random())
    }

    /// What the selection being handled cost. The activity fills in the key, its time and any refusal.
    pub fn pick(&self) -> Pick {
        let cost = self.asked.selection.as_ref().map(pick_of).unwrap_or_default();
        Pick { typed: self.asked.typed, ..cost }
    }
}
