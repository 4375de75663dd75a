//! Look, cover, write, check. The word was in sight a moment before, so this does not show that it is known.

use super::{Check, Mode, Offers, Proof, Says, Shows, Task, whole_board};

impl Task {
    pub const COVER: Self = Self {
        name: "cover",
        shows: Shows::Glimpse,
        says: Says::Word,
        offers: Offers::Keys,
        keys: whole_board,
        check: Check::WhenDone,
        proves: Proof::Recall,
        mode: Mode::Cover,
    };
}
