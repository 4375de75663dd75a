//! What a child's attempts add up to, and a class's. It can all be worked out afresh from them.

mod advice;
mod attention;
mod class;
mod filter;
mod games;
mod goal;
mod ledger;
mod needs;
mod summary;
#[cfg(test)]
mod tests;
mod tries;
mod words;

pub use advice::{Advice, Remedy};
pub use attention::{Concern, Urgency};

pub use class::{ClassWord, hardest_words};
pub use filter::{Filter, Work};
pub use games::{AlphabetBest, Games};
pub use goal::{Figures, Goal, Judgement, Measure, Verdict};
pub use ledger::Ledger;
pub use needs::Need;
pub use summary::{Counted, Day, SettingsChange, Summary};
pub use tries::Try;
pub use words::{ListProgress, WordProgress, WorkProgress};
