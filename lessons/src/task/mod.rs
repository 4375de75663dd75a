//! The ways of asking a word, a file each.
//!
//! A [`Task`] says what is shown and heard, what may be picked, when it is checked, and what a right answer
//! proves. Everything else goes by those, and never asks which task it has.

mod answer;
mod choices;
mod copy;
mod cover;
mod detail;
mod dictation;
pub mod ladder;
mod scramble;
mod spell;
mod stamp;
mod teaching;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub(crate) use answer::Answer;
pub use detail::{ACTIVITY, DELETE, DONE, Detail, Help, Mode, Turn};
pub(crate) use detail::{CAPITAL, COVER, FEW_KEYS, enters_letters};
pub(crate) use scramble::scramble;
pub use stamp::Stamp;
pub use teaching::{Purpose, Teaching};

use crate::Word;
use crate::writing::Board;

#[derive(Clone, Copy)]
pub struct Task {
    /// As it is stored, and the key to its wording.
    pub name: &'static str,
    pub shows: Shows,
    pub says: Says,
    pub offers: Offers,
    /// The keys for a word, given the child's whole board.
    pub(crate) keys: fn(&Word, &Board) -> Board,
    pub check: Check,
    pub proves: Proof,
    /// What it counts as to a program that knows only the four modes. That mode must prove the same.
    pub mode: Mode,
}

/// What is seen of the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    Word,
    /// Its letters, out of order.
    Jumble,
    /// The word, until the writing starts.
    Glimpse,
    /// The word, but for what is being asked.
    Part,
    Nothing,
}

/// What is heard when it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Says {
    Word,
    /// The sound whose letters are wanted, and then its key word.
    Sound,
}

/// What there is to pick from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offers {
    Keys,
    /// A few spellings for the gap that is open.
    Spellings,
    /// A column for each spelling, which keeps the words sorted into it.
    Columns,
    /// The rules by which two parts may join.
    Rules,
    /// One set of tiles for all of the word's gaps.
    Tiles,
    Numbers,
    Meanings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// A wrong key is refused, and the last right one ends the word.
    EachKey,
    /// Any key is taken and can be deleted, and Done has the word marked.
    WhenDone,
    /// A few choices are offered, and a wrong one is refused.
    Choice,
}

/// What a right answer shows of the child.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Nothing: the answer was there to be found.
    Practice,
    /// They can hold the word in mind for a moment.
    Recall,
    /// They know it. Only this makes a word secure.
    Knowledge,
}

impl Task {
    /// In the order in which they ask more of a child.
    pub const ALL: &[Self] = &[
        Self::COUNT,
        Self::BEATS,
        Self::MEANING,
        Self::FIND,
        Self::FILL,
        Self::SORT,
        Self::CHANGE,
        Self::JOIN,
        Self::SUM,
        Self::BUILD,
        Self::COPY,
        Self::SCRAMBLE,
        Self::SPELL_FROM_A_CLUE,
        Self::SENTENCE_FROM_A_CLUE,
        Self::COVER,
        Self::SPELL_AFTER_PRACTICE,
        Self::SENTENCE,
        Self::DICTATION,
        Self::SPELL,
    ];

    pub(crate) fn named(name: &str) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |task| task.name == name)
    }

    /// One from a later release.
    fn other(mode: Mode) -> Self {
        Self { name: "other", ..mode.task() }
    }

    /// Whether it is one of the four modes, so that its mode alone names it.
    pub fn is_classic(self) -> bool {
        self == self.mode.task()
    }

    /// Whether it counts in a child's unaided score.
    pub fn is_from_memory(self) -> bool {
        self.proves != Proof::Practice
    }

    /// Whether it is picked from a few choices, which is no try at spelling the word.
    pub fn is_choice(self) -> bool {
        self.check == Check::Choice
    }

    /// Whether it cannot be done in silence.
    pub fn needs_speech(self) -> bool {
        self.shows == Shows::Nothing
    }
}

fn whole_board(_: &Word, board: &Board) -> Board {
    board.clone()
}

impl Default for Task {
    fn default() -> Self {
        ladder::FIRST
    }
}

impl std::fmt::Debug for Task {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.mode) == (other.name, other.mode)
    }
}

impl Eq for Task {}

impl Serialize for Task {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Task {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).last().ok_or_else(|| de::Error::custom("unknown task"))
    }
}
