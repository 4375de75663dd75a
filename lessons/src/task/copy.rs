//! Copy: the word stays in sight, and only its next letter is taken.

use super::{Check, Mode, Offers, Proof, Says, Shows, Task, whole_board};

impl Task {
    pub const COPY: Self = Self {
        name: "copy",
        shows: Shows::Word,
        says: Says::Word,
        offers: Offers::Keys,
        keys: whole_board,
        check: Check::EachKey,
        proves: Proof::Practice,
        mode: Mode::Copy,
    };
}
