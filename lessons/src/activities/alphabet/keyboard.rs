//! Which character lies at each physical key.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    #[default]
    Dvorak,
    DvorakLeft,
    DvorakRight,
    Alphabetical,
    Qwerty,
    Qwertz,
    Azerty,
}

impl Layout {
    /// The layouts of the six challenges.
    pub const DVORAK: [Self; 3] = [Self::Dvorak, Self::DvorakLeft, Self::DvorakRight];
    pub const PRACTICE: [Self; 4] = [Self::Alphabetical, Self::Qwerty, Self::Qwertz, Self::Azerty];

    fn full(self) -> [&'static str; 4] {
        match self {
            Self::Dvorak => ["1234567890[]", "',.pyfgcrl/=", "aoeuidhtns-", ";qjkxbmwvz"],
            Self::DvorakLeft => ["[]/pfmlj4321", ";qbyurso.65=", "-kcdtheaz87", "'xgvwni,09"],
            Self::DvorakRight => ["1234jlmfp/[]", "56q.orsuyb;=", "78zaehtdck-", "90x,inwvg'"],
            Self::Alphabetical => ["1234567890-=", "abcdefghij[]", "klmnopqrs;'", "tuvwxyz,./"],
            Self::Qwerty => ["1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./"],
            Self::Qwertz => ["1234567890ß´", "qwertzuiopü+", "asdfghjklöä", "yxcvbnm,.-"],
            Self::Azerty => ["1234567890)=", "azertyuiop^$", "qsdfghjklmù", "wxcvbn,;:!"],
        }
    }

    fn compact(self) -> [&'static str; 4] {
        match self {
            Self::Dvorak => ["1234567890", "___pyfgcrl", "aoeuidhtns", "_zqjkxbmwv"],
            Self::DvorakLeft => ["__pfmlj432", "qbyurso_65", "kcdtheaz87", "_xgvwni109"],
            Self::DvorakRight => ["1234jlmfp_", "56q_orsuyb", "78zaehtdck", "_90x_inwvg"],
            Self::Alphabetical => ["1234567890", "abcdefghij", "klmnopqrs_", "tuvwxyz___"],
            Self::Qwerty => ["1234567890", "qwertyuiop", "asdfghjkl_", "zxcvbnm___"],
            Self::Qwertz => ["1234567890", "qwertzuiop", "asdfghjkl_", "yxcvbnm___"],
            Self::Azerty => ["1234567890", "azertyuiop", "qsdfghjklm", "wxcvbn____"],
        }
    }
}

/// A physical key. Row 0 is the digits, and column 0 is the 1, Q, A or Z of a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub row: usize,
    pub column: usize,
}

impl Position {
    /// The key that bears this character, unshifted, on a US keyboard.
    pub fn of_us_key(legend: char) -> Option<Self> {
        Keyboard { layout: Layout::Qwerty, compact: false }.find(legend.to_ascii_lowercase())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keyboard {
    pub layout: Layout,
    /// Forty keys, ten to a row, so that each can be drawn bigger.
    pub compact: bool,
}

impl Keyboard {
    /// Each row's keys, in lower case. `None` is a key with no letter or digit.
    pub fn rows(self) -> [Vec<Option<char>>; 4] {
        let rows = if self.compact { self.layout.compact() } else { self.layout.full() };
        rows.map(|row| row.chars().map(|key| (key != '_').then_some(key)).collect())
    }

    pub fn at(self, position: Position) -> Option<char> {
        *self.rows().get(position.row)?.get(position.column)?
    }

    pub fn find(self, key: char) -> Option<Position> {
        self.rows().iter().enumerate().find_map(|(row, keys)| {
            Some(Position { row, column: keys.iter().position(|&other| other == Some(key))? })
        })
    }
}
