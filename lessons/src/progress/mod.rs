//! What a child's attempts add up to, and a class's. It can all be worked out afresh from them.

mod advice;
mod attention;
mod class;
mod filter;
mod games;
mod goal;
mod ledger;
mod summary;
#[cfg(test)]
mod tests;
mod tries;
mod words;

pub use advice::{Advice, Remedy};
pub use attention::Concern;

pub use class::{ClassWord, hardest_words};
pub use filter::{Filter, Work};
pub use games::{AlphabetBest, Games};
pub use goal::{Goal, Measure, Verdict};
pub use ledger::Ledger;
pub use summary::{Counted, Day, SettingsChange, Summary};
pub use tries::Try;
pub use words::{ListProgress, WordProgress, WorkProgress};
