//! A named list of words.

use serde::{Deserialize, Serialize};

use crate::Word;

/// A UUID for a teacher's list, or a fixed name such as `built-in-07`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ListId(pub String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    pub id: ListId,
    pub name: String,
    pub words: Vec<Word>,
}

impl WordList {
    pub const MOST_WORDS: usize = 10_000;
    pub const MOST_NAME_CHARACTERS: usize = 100;
}

/// A key that sorts names as people do, whatever their case: Week 2 comes before Week 10.
pub fn name_order(name: &str) -> String {
    let name = Vec::from_iter(name.to_lowercase().chars());
    let runs =
        name.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).map(String::from_iter);
    let is_number = |run: &str| run.starts_with(|first: char| first.is_ascii_digit());
    runs.map(|run| if is_number(&run) { format!("{run:0>20}") } else { run }).collect()
}

/// The name, cut to the limit, and with a number after it if that is needed to make it new.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = |number: usize| {
        let ending = if number == 1 { String::new() } else { format!(" ({number})") };
        let start: String = name.chars().take(WordList::MOST_NAME_CHARACTERS - ending.len()).collect();
        format!("{}{ending}", start.trim_end())
    };
    // Doubling and then halving keeps a file of thousands of like-named lists quick.
    let mut free = 1;
    while is_taken(&numbered(free)) {
        free *= 2;
    }
    let mut taken = free / 2;
    while taken + 1 < free {
        let middle = taken.midpoint(free);
        if is_taken(&numbered(middle)) { taken = middle } else { free = middle }
    }
    numbered(free)
}
