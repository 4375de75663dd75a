//! Every question that a game may draw on.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::sheet::read_built_in;
use super::{Kind, Options, Pack, Question, Source};
use crate::matching::plain_words;

/// More would leave the keys too small to hit.
const MOST_EXTRA_KEYS: usize = 14;

/// Each file is named after the text that its wording was checked against.
pub(super) const BUILT_IN_FILES: [(&str, &str); 5] = [
    ("aesop", include_str!("../../../content/quiz/aesop.csv")),
    ("alice", include_str!("../../../content/quiz/alice.csv")),
    ("bartlett", include_str!("../../../content/quiz/bartlett.csv")),
    ("mother-goose", include_str!("../../../content/quiz/mother-goose.csv")),
    ("other", include_str!("../../../content/quiz/other.csv")),
];

// The tests check these, so reading them need not.
static BUILT_IN: LazyLock<Vec<Question>> =
    LazyLock::new(|| BUILT_IN_FILES.iter().filter_map(|(_, text)| read_built_in(text)).flatten().collect());

/// The built-in questions, and a teacher's packs.
#[derive(Clone, Debug, Default)]
pub struct Bank {
    pub packs: Vec<Pack>,
}

impl Bank {
    pub fn built_in() -> &'static [Question] {
        &BUILT_IN
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Question> {
        self.packs.iter().flat_map(|pack| &pack.questions).chain(Self::built_in())
    }

    /// The keys beyond A to Z, such as digits, that any of a player's questions needs. They are the same
    /// for every question, so that they give nothing away.
    pub fn extra_keys(&self, options: &Options) -> String {
        let typed = self.pool(options).into_iter().filter(|question| question.kind != Kind::Choice);
        let words = typed.flat_map(|question| [question.answer(), question.title()]).flat_map(plain_words);
        let mut keys: BTreeSet<char> = words.collect::<String>().chars().collect();
        keys.retain(|key| !key.is_ascii_lowercase());
        if keys.iter().any(char::is_ascii_digit) {
            keys.extend('0'..='9');
        }
        keys.into_iter().take(MOST_EXTRA_KEYS).collect()
    }

    /// The questions that a player may be asked. Where their pack is gone or empty, the others stand in.
    pub fn pool(&self, options: &Options) -> Vec<&Question> {
        let at_level = |question: &&Question| options.level.is_none_or(|level| question.level == level);
        let chosen: Vec<&Question> = match &options.source {
            Source::Everything => Vec::new(),
            Source::BuiltIn => Self::built_in().iter().filter(at_level).collect(),
            Source::Pack(name) => {
                let named = self.packs.iter().filter(|pack| pack.is_named(name));
                named.flat_map(|pack| &pack.questions).collect()
            }
        };
        if chosen.is_empty() { self.all().filter(at_level).collect() } else { chosen }
    }
}
