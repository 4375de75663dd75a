//! What a child can do in a game, and what comes of it.

use super::Cell;
use crate::Attempt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Adds a cell. Picking one that is already in the word goes back to it, or takes it off if it is the last.
    Pick(Cell),
    /// A drag reaches a cell: it is added, or if it is the one before last the last is undone.
    Slide(Cell),
    Type(char),
    Undo,
    Clear,
    Enter,
    /// Removes the last word entered.
    Delete,
    TurnLeft,
    TurnRight,
    Finish,
    Skip,
    Add,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotTouching,
    /// A typed letter that no path can reach.
    NoPath,
    TooShort,
    AlreadyFound,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Traced(Cell),
    Undone,
    Refused(Refusal),
    Entered(String),
    Deleted(String),
    Turned,
    /// Time is up, or the child has finished.
    Stopped,
    /// Keep this word in the dictionary for good.
    Added(String),
    /// Put this word before the teacher.
    Asked(String),
    /// The round is over. The caller adds who, when and by what access method, and stores it.
    Scored(Box<Attempt>),
}
