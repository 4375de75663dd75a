//! The tasks that are answered by picking from a few choices. They teach, and prove nothing.

use super::{Check, Mode, Offers, Proof, Says, Shows, Task, whole_board};

impl Task {
    /// Hear a sound and its key word, and pick its grapheme.
    pub const FIND: Self = Self { says: Says::Sound, ..Self::choice("find", Offers::Spellings) };
    /// Hear a word, and pick what is missing from it.
    pub const FILL: Self = Self::choice("fill", Offers::Spellings);
    /// Hear a word, and pick its column.
    pub const SORT: Self = Self::choice("sort", Offers::Columns);
    /// Turn one word into another.
    pub const CHANGE: Self = Self::choice("change", Offers::Spellings);
    /// Pick what happens where two parts meet.
    pub const JOIN: Self = Self::choice("join", Offers::Rules);
    /// Make the word from its tiles.
    pub const BUILD: Self = Self::choice("build", Offers::Tiles);

    const fn choice(name: &'static str, offers: Offers) -> Self {
        Self {
            name,
            shows: Shows::Part,
            says: Says::Word,
            offers,
            keys: whole_board,
            check: Check::Choice,
            proves: Proof::Practice,
            mode: Mode::Copy,
        }
    }
}
