//! Dictation: the word is heard and never seen.

use super::{Check, Mode, Offers, Proof, Says, Shows, Task, whole_board};

impl Task {
    pub const DICTATION: Self = Self {
        name: "dictation",
        shows: Shows::Nothing,
        says: Says::Word,
        offers: Offers::Keys,
        keys: whole_board,
        check: Check::WhenDone,
        proves: Proof::Knowledge,
        mode: Mode::Dictation,
    };
}
