//! Spell: the whole word on the whole board, at the end of a taught sitting. What it proves depends on what came before.

use super::{Mode, Proof, Shows, Task};

impl Task {
    pub const SPELL: Self = Self { name: "spell", ..Self::DICTATION };
    /// The word was in sight earlier in the sitting.
    pub const SPELL_AFTER_PRACTICE: Self = Self { proves: Proof::Recall, mode: Mode::Cover, ..Self::SPELL };
    /// For a word that can be neither heard nor pictured: all but its hard part is shown.
    pub const SPELL_FROM_A_CLUE: Self =
        Self { shows: Shows::Part, proves: Proof::Practice, mode: Mode::Copy, ..Self::SPELL };
    /// One word of a dictated sentence.
    pub const SENTENCE: Self = Self { name: "sentence", ..Self::SPELL_AFTER_PRACTICE };
    pub const SENTENCE_FROM_A_CLUE: Self = Self { name: "sentence", ..Self::SPELL_FROM_A_CLUE };
}
