//! The keys on offer, in rows.

use std::collections::BTreeSet;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::letters;

const WIDEST_NARROWED: usize = 7;
const MOST_ROWS_UPRIGHT: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    #[default]
    Alphabetical,
    Qwerty,
    /// The commonest letters of English take the fewest steps of a row-column scan.
    Frequency,
}

impl Layout {
    pub const ALL: [Self; 3] = [Self::Alphabetical, Self::Qwerty, Self::Frequency];
}

/// Rows of keys, each a unit in lower case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Board {
    rows: Vec<Row>,
}

/// Every attempt stores its board, so a row of single letters is kept as one string.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum Row {
    Letters(String),
    Units(Vec<String>),
}

/// By hand, since the derived one copies a row and then tries each kind in turn, for every attempt in a report.
impl<'de> Deserialize<'de> for Row {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Row;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a row of keys")
            }

            fn visit_str<E>(self, letters: &str) -> Result<Row, E> {
                Ok(Row::Letters(letters.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, units: A) -> Result<Row, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(units)).map(Row::Units)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

impl Board {
    /// A to Z for a child who points or steps: wide rows, which give the biggest keys.
    pub fn new(layout: Layout) -> Self {
        let rows: &[&str] = match layout {
            Layout::Alphabetical => &["abcdefghi", "jklmnopqr", "stuvwxyz"],
            Layout::Qwerty => &["qwertyuiop", "asdfghjkl", "zxcvbnm"],
            // Running English has the order etaoinsrhldcumfpgwybvkxjqz. It fills the diagonals from the
            // top left, since all the keys of a diagonal take the same number of steps.
            Layout::Frequency => &["etosdpv", "aircgk", "nhuwx", "lmyj", "fbqz"],
        };
        Self::of_rows(rows)
    }

    /// A to Z for a child who scans. Rows of six save a step a letter over rows of nine.
    pub fn for_scanning(layout: Layout) -> Self {
        match layout {
            Layout::Alphabetical => Self::of_rows(&["abcdef", "ghijkl", "mnopqr", "stuvwx", "yz"]),
            Layout::Qwerty | Layout::Frequency => Self::new(layout),
        }
    }

    fn of_rows(rows: &[&str]) -> Self {
        Self { rows: rows.iter().map(|&row| Row::Letters(row.to_owned())).collect() }
    }

    /// Just these keys, such as `sh`, `i` and `p`, in one row.
    pub fn of_units<'a>(units: impl IntoIterator<Item = &'a str>) -> Self {
        Self { rows: vec![Row::Units(units.into_iter().map(letters::fold).collect())] }
    }

    /// Only these keys, in their order here, in as few rows as leave them large.
    pub(crate) fn narrowed(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let kept = Vec::from_iter(self.rows().flatten().filter(|key| is_kept(key)).map(str::to_owned));
        let rows = kept.len().div_ceil(WIDEST_NARROWED).max(1);
        Self {
            rows: kept.chunks(kept.len().div_ceil(rows).max(1)).map(|row| Row::Units(row.into())).collect(),
        }
    }

    /// For an upright phone. Long rows are halved, so that keys keep their neighbours, unless that makes too many.
    #[must_use]
    pub fn upright(&self) -> Self {
        let rows = Vec::from_iter(self.rows().map(|row| Vec::from_iter(row.map(str::to_owned))));
        let cut = |keys: &[String], across: usize| {
            Vec::from_iter(keys.chunks(across).map(|row| Row::Units(row.into())))
        };
        let evenly = |keys: &Vec<String>| {
            cut(keys, keys.len().div_ceil(keys.len().div_ceil(WIDEST_NARROWED).max(1)).max(1))
        };
        match Vec::from_iter(rows.iter().flat_map(evenly)) {
            halved if halved.len() == rows.len() => self.clone(),
            halved if halved.len() <= MOST_ROWS_UPRIGHT => Self { rows: halved },
            _ => Self { rows: cut(&rows.concat(), WIDEST_NARROWED) },
        }
    }

    /// Adds whatever other keys these words need, after the letters so that none of those moves. Give it
    /// a whole list: keys for one word alone would give that word away.
    #[must_use]
    pub fn with_keys_for<'a>(mut self, words: impl IntoIterator<Item = &'a str>) -> Self {
        let needed: BTreeSet<String> =
            words.into_iter().flat_map(|word| letters::split(&letters::fold(word))).collect();
        let mut extra: Vec<String> = needed.into_iter().filter(|key| self.position(key).is_none()).collect();
        extra.sort_by_key(|key| !key.chars().all(char::is_alphabetic));
        let widest = self.rows().map(Iterator::count).max().unwrap_or(0);
        // A list in another script needs many keys: grow wider as well as taller.
        let width = widest.max((extra.len() * 2).isqrt());
        for key in extra {
            match self.rows.last_mut() {
                Some(Row::Letters(row)) if stays_a_key_of_its_own(row, &key, width) => row.push_str(&key),
                _ => self.rows.push(Row::Letters(key)),
            }
        }
        self
    }

    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.rows.iter().map(|row| {
            let (letters, units) = match row {
                Row::Letters(letters) => (letters.as_str(), &[][..]),
                Row::Units(units) => ("", &units[..]),
            };
            letters.graphemes(true).chain(units.iter().map(String::as_str))
        })
    }

    /// The keys of the rows that can hold more than a letter to a key.
    pub(crate) fn long_keys(&self) -> impl Iterator<Item = &String> {
        self.rows.iter().flat_map(|row| if let Row::Units(keys) = row { &keys[..] } else { &[] })
    }

    /// Cuts folded text into the units that would enter it: at each place the longest key, or else a letter.
    pub fn split<'a>(&self, mut text: &'a str) -> Vec<&'a str> {
        let mut units = Vec::new();
        while let Some(letter) = text.graphemes(true).next() {
            let fitting = self.long_keys().filter(|key| text.starts_with(*key)).map(String::len);
            let unit;
            (unit, text) = text.split_at(fitting.fold(letter.len(), usize::max));
            units.push(unit);
        }
        units
    }

    /// The row and column of a key, from zero.
    pub fn position(&self, key: &str) -> Option<(usize, usize)> {
        self.rows().enumerate().find_map(|(row, mut keys)| Some((row, keys.position(|other| other == key)?)))
    }
}

/// Whether the row has room, and the key would not fuse with the one before it, as a lone accent would.
fn stays_a_key_of_its_own(row: &str, key: &str, width: usize) -> bool {
    row.graphemes(true).count() < width && format!("{row}{key}").graphemes(true).next_back() == Some(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_has_each_letter_once() {
        for board in
            Layout::ALL.into_iter().flat_map(|layout| [Board::new(layout), Board::for_scanning(layout)])
        {
            let mut keys: Vec<&str> = board.rows().flatten().collect();
            keys.sort_unstable();
            assert_eq!(keys.concat(), "abcdefghijklmnopqrstuvwxyz");
        }
    }

    #[test]
    fn extra_keys_follow_the_letters() {
        let board =
            Board::new(Layout::Alphabetical).with_keys_for(["Don\u{2019}t", "CAFÉ", "ice cream", "T-shirt"]);
        assert_eq!(
            serde_json::json!(board),
            serde_json::json!(["abcdefghi", "jklmnopqr", "stuvwxyzé", " '-"])
        );
    }
}
