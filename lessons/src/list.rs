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
