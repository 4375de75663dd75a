//! What a child's attempts add up to, and a class's. It can all be worked out afresh from them.

mod advice;
mod attention;
mod child;
mod class;
mod games;
mod goal;
mod ledger;
mod outcome;
mod question;
mod summary;
#[cfg(test)]
mod tests;
mod words;

pub use advice::{Advice, Remedy};
pub use attention::Concern;
pub use child::{Day, Progress, SettingsChange};
pub use class::{ClassWord, class_words, hardest_words};
pub use games::{AlphabetBest, Games};
pub use goal::{Goal, Measure, Verdict};
pub use ledger::Ledger;
pub use outcome::Outcome;
pub use question::{Filter, History, Work};
pub use summary::{Counted, Summary};
pub use words::{ListProgress, PatternFound, WordProgress, WorkProgress};
