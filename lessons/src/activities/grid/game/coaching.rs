//! What a child may be told during a round, where the classic rules would keep them waiting.

use super::{Game, Phase};
use crate::activities::grid::{Cell, points};

/// A hand resting on a switch must not grow a record without end.
const MOST_HINTS_RECORDED: usize = 100;

/// The beginning of a word that the child has not found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub word: String,
    /// The cells that have been given away.
    pub cells: Vec<Cell>,
}

impl Game {
    /// The game's total, with the words of this round that will score.
    pub fn running_total(&self) -> u32 {
        let words = self.detail().words.iter().map(|played| played.word.as_str());
        let pending = words.filter(|word| self.phase() != Phase::Scored && self.knows(word)).map(points);
        self.detail().total + pending.sum::<u32>()
    }

    /// The latest hint, until its word is found.
    pub fn hint(&self) -> Option<&Hint> {
        self.round.hint.as_ref().filter(|hint| self.phase() == Phase::Playing && !self.has_found(&hint.word))
    }

    /// Gives the first letter of the easiest word left, or one more of the word already hinted at.
    pub fn give_hint(&mut self) {
        let left = self.round.deal.words.iter().filter(|(word, _)| !self.has_found(word));
        let is_own = |word: &String| self.detail().list_word.as_ref() == Some(word);
        let easiest = left.min_by_key(|(word, tier)| (!is_own(word), *tier, word.len()));
        let (word, given) = match (self.hint(), easiest) {
            (Some(hint), _) => (hint.word.clone(), hint.cells.len()),
            (None, Some((word, _))) => (word.clone(), 0),
            (None, None) => return,
        };
        let mut cells = self.board().trace(&word).unwrap_or_default();
        cells.truncate(given + 1);
        self.round.hint = Some(Hint { word, cells });
        self.round.hints = MOST_HINTS_RECORDED.min(self.round.hints + 1);
    }

    pub(super) fn has_found(&self, word: &str) -> bool {
        self.detail().words.iter().any(|played| played.word == word)
    }
}
