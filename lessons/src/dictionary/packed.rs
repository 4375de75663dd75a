//! Reads the front-coded word file, whose format `scripts/build-dictionary.py` describes.

use super::{Entry, Kind, Tier};
use crate::Variety;
use crate::bundled::Bundled;

static WORDS: Bundled<str> = crate::bundled!(include_str, "content/dictionary/words.txt");

/// Every entry for a word that is already in lower case.
pub(super) fn find(key: &str, variety: Variety) -> Vec<Entry> {
    let mut reader = Reader::at(last_line_before(key));
    let mut found = Vec::new();
    while let Some((entry, only)) = reader.advance()
        && reader.word.as_str() <= key
    {
        if reader.word == key && only.is_none_or(|only| only == variety) {
            found.push(entry);
        }
    }
    found
}

/// Visits every entry in alphabetical order, in lower case. There are about 130,000.
pub fn for_each(variety: Variety, mut visit: impl FnMut(&str, Entry)) {
    let mut reader = Reader::at(0);
    while let Some((entry, only)) = reader.advance() {
        if only.is_none_or(|only| only == variety) {
            visit(&reader.word, entry);
        }
    }
}

/// The start of the last line whose first word sorts before `key`. A line's first word is written in full.
fn last_line_before(key: &str) -> usize {
    let words = WORDS.text();
    let line_start =
        |at: usize| words.as_bytes()[..at].iter().rposition(|&b| b == b'\n').map_or(0, |i| i + 1);
    let (mut low, mut high) = (0, words.len());
    while high - low > 1 {
        let middle = low.midpoint(high);
        let start = line_start(middle);
        let first_word = words[start + 1..].split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
        if first_word < key {
            low = middle;
        } else {
            high = start.max(low + 1);
        }
    }
    line_start(low)
}

struct Reader {
    words: &'static str,
    at: usize,
    word: String,
}

impl Reader {
    fn at(at: usize) -> Self {
        Self { words: WORDS.text(), at, word: String::new() }
    }

    /// Moves `word` on, and gives its entry and the one variety that it is limited to, if any.
    fn advance(&mut self) -> Option<(Entry, Option<Variety>)> {
        let bytes = self.words.as_bytes();
        self.word.truncate(usize::from(bytes.get(self.at)? - b'A'));
        let start = self.at + 1;
        let mut end = start;
        while !matches!(bytes[end], b'1'..=b'4') {
            end += 1;
        }
        self.word.push_str(&self.words[start..end]);
        let tier = [Tier::Everyday, Tier::Common, Tier::Uncommon, Tier::Rare][usize::from(bytes[end] - b'1')];
        let mut kind = if self.word.contains('\'') { Kind::Contraction } else { Kind::Word };
        let mut only = None;
        self.at = end + 1;
        while let Some(mark) = bytes.get(self.at) {
            match mark {
                b'<' => only = Some(Variety::British),
                b'>' => only = Some(Variety::American),
                b'^' => kind = Kind::Name,
                b'.' => kind = Kind::Abbreviation,
                b'\n' => {}
                _ => break,
            }
            self.at += 1;
        }
        Some((Entry { kind, tier }, only))
    }
}
