//! Every built-in word that has a picture, from the lists and the units alike.

use std::sync::OnceLock;

use itertools::Itertools;

use super::{LINES, parse};
use crate::writing::letters;
use crate::{Variety, Word, path};

static WORDS: [OnceLock<Vec<Word>>; 2] = [const { OnceLock::new() }; 2];

/// The words of the course come first, in its usual order.
pub fn pictured(variety: Variety) -> &'static [Word] {
    WORDS[variety as usize].get_or_init(|| {
        let lines =
            path::units().iter().flat_map(|unit| unit.source.text().lines()).chain(LINES.iter().copied());
        let with_picture =
            lines.filter(|line| line.split('|').nth(2).is_some_and(|picture| !picture.is_empty()));
        with_picture
            .map(|line| parse::word(line, variety))
            .unique_by(|word| letters::fold(&word.text))
            .collect()
    })
}
