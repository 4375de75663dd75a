//! The help that comes unasked: why a word was missed, and fewer keys after a wrong letter.

use lessons::diagnosis::Diagnosis;

use super::Practice;
use super::speech::attempt_in;
use crate::play::spelling::explanation;
use crate::prelude::*;

impl Practice {
    pub(super) fn work_out_help(&mut self, world: &World) {
        self.nudge = self.sitting.nudge(&world.access.method.to_string(), &setup_of(&world.access));
        let missed =
            self.sitting.view().filter(|view| !view.marks.is_empty()).map(|view| attempt_in(&view.marks));
        self.why = missed.zip(self.sitting.upcoming().next()).and_then(|(entered, word)| {
            let split = saying::correction(&world.records, word);
            explanation::for_child(&Diagnosis::of(word, split, &entered, lists::variety(&world.records)))
        });
    }

    /// What goes with the fewer keys, with its letters in angle brackets.
    pub(super) fn nudge_in_words(&self) -> Option<String> {
        let nudge = self.nudge.as_ref()?;
        let is_another =
            |anchor: &String| self.sitting.upcoming().next().is_none_or(|word| word.text != *anchor);
        Some(match letters::anchor(&nudge.next).map(|anchor| anchor.to_string()).filter(is_another) {
            _ if nudge.keys.len() == 1 => t!("nudge.answer", letter = &nudge.next),
            Some(word) => t!("nudge.key-word", word = word),
            None => t!("nudge.fewer"),
        })
    }
}
