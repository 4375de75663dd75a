//! What goes into a game and what comes out of it.

use std::time::Duration;

use super::{Asking, Category, Challenge, Judgement, Options};
use crate::Attempt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub options: Options,
    pub points: i32,
    pub right: u32,
    pub answered: u32,
    /// Bonus rounds earned. One that is earned stays earned, whatever is lost later.
    pub bonus_rounds: u32,
}

/// One player's part of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub player: usize,
    /// From 1. Those after the fourth are bonus rounds.
    pub round: u32,
    /// Questions settled so far in this turn.
    pub done: u32,
    pub bet: u32,
    pub category: Category,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is picking a bet and a category.
    Choosing,
    Asking(Asking),
    Marked(Marked),
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    pub asking: Asking,
    /// As first marked.
    pub outcome: Judgement,
    /// Each forgiven answer as typed, and as it is spelt.
    pub misspelt: Vec<(String, String)>,
    pub challenge: Option<Challenge>,
    pub taken: Duration,
}

impl Marked {
    /// How it stands after any challenge.
    pub fn is_right(&self) -> bool {
        match self.challenge {
            None => self.outcome.is_right(),
            Some(Challenge::Reversed) => !self.outcome.is_right(),
            Some(Challenge::Discarded) => false,
        }
    }

    pub fn points(&self) -> i32 {
        match self.challenge {
            Some(Challenge::Discarded) => 0,
            _ => self.asking.terms.points(self.is_right(), self.taken),
        }
    }

    /// A marking is challenged once. With no answer, or a late one, there is nothing to reverse.
    pub fn allows(&self, challenge: Challenge) -> bool {
        let answered = self.outcome != Judgement::Late && !self.asking.entered().is_empty();
        self.challenge.is_none() && (answered || challenge == Challenge::Discarded)
    }
}

/// A move that does not fit the stage does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Begin {
        bet: u32,
        category: Category,
    },
    /// The question has been read out. Starting to answer also starts the clock.
    StartClock,
    Type(char),
    Delete,
    GoToLine(usize),
    Pick(usize),
    /// Moves on to an empty line, or else hands the answer in.
    Done,
    /// Gives up, which counts as wrong.
    Pass,
    /// Only looks at the clock.
    Tick,
    Challenge(Challenge),
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    TurnBegan,
    /// The history has changed and should be kept at once, so that quitting cannot bring a repeat.
    Asked,
    Nearly,
    Marked,
    /// For the record of the player whose turn it is. Who, when and the access method are left to fill in.
    Record(Box<Attempt>),
    Over,
}
