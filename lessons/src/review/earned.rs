//! What a child's spelling has earned them. It only ever grows.

use std::collections::BTreeMap;

use crate::Attempt;
use crate::task::Answer;
use crate::writing::letters;

#[derive(Clone, Debug, Default)]
pub struct Earned {
    passes: usize,
    /// Each word that has been spelt whole and right, with how many passes had been finished when it first was.
    words: BTreeMap<String, usize>,
}

impl Earned {
    pub fn add(&mut self, attempt: &Attempt) {
        let Some(detail) = attempt.spelling() else { return };
        let answer = Answer::of(attempt, detail);
        let is_right = letters::fold(&attempt.entered) == letters::fold(&attempt.target) || attempt.correct;
        if is_right && !answer.task().is_choice() && !answer.was_skipped {
            self.words.entry(letters::fold(&attempt.target)).or_insert(self.passes);
        }
        self.passes += usize::from(detail.ends_pass);
    }

    pub fn passes(&self) -> usize {
        self.passes
    }

    /// Each word, with the pass that earned it, counting from nought.
    pub fn words(&self) -> impl Iterator<Item = (&str, usize)> {
        self.words.iter().map(|(word, pass)| (word.as_str(), *pass))
    }
}
