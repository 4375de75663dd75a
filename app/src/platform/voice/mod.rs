//! The natural voice: a Piper model, run by `rten`. It is slow and large, so the window runs it only in a worker.

mod phonetics;
mod piper;
mod recipe;
mod sounds;

pub(crate) use piper::Piper;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fault {
    /// It holds a word that neither lexicon has.
    Unknown,
    /// The model cannot be used, for this reason.
    Damaged(String),
}

fn damaged(cause: impl ToString) -> Fault {
    Fault::Damaged(cause.to_string())
}
