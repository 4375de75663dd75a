//! The built-in word lists. Their text is embedded, and a list is parsed only when it is asked for.

mod catalogue;
pub(crate) mod parse;
mod pictured;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use self::pictured::pictured;
use crate::bundled::Bundled;
use crate::writing::letters;
use crate::{ListId, Variety, Word, WordList};

static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let listed = catalogue().iter().flat_map(|built_in| parse::entries(built_in.source.text()));
    listed.chain(HOMOPHONES.lines().filter(|line| !line.starts_with('#'))).collect()
});
const HOMOPHONES: &str = include_str!("../../content/sounds/homophone-sentences.txt");

/// A built-in list that has not been parsed yet.
#[derive(Debug)]
pub struct BuiltIn {
    id: &'static str,
    source: Bundled<str>,
}

impl BuiltIn {
    pub fn id(&self) -> ListId {
        ListId(self.id.to_owned())
    }

    pub fn name(&self) -> &'static str {
        parse::name(self.source.text())
    }

    /// From 1 to 30 for the graded lists. The curriculum and Dolch lists go by name alone.
    pub fn number(&self) -> Option<usize> {
        self.id.strip_prefix("built-in-")?.parse().ok()
    }

    pub fn word_count(&self) -> usize {
        parse::entries(self.source.text()).count()
    }

    pub fn list(&self, variety: Variety) -> WordList {
        let words = parse::entries(self.source.text()).map(|line| parse::word(line, variety)).collect();
        WordList { id: self.id(), name: self.name().to_owned(), words }
    }
}

/// Every built-in list, the graded ones first and the easiest of those first.
pub fn catalogue() -> &'static [BuiltIn] {
    catalogue::LISTS
}

pub fn all(variety: Variety) -> Vec<WordList> {
    catalogue().iter().map(|built_in| built_in.list(variety)).collect()
}

pub fn by_id(id: &ListId) -> Option<&'static BuiltIn> {
    catalogue().iter().find(|built_in| built_in.id == id.0)
}

/// A teacher's word, with the built-in sentence, picture and parts wherever it has none of its own.
pub fn lend(word: &Word, variety: Variety) -> Word {
    let word = &word.clone().with_initials();
    let text = letters::fold(&word.text);
    let same = LINES.iter().filter(|line| parse::may_be(line, &text)).map(|line| parse::word(line, variety));
    let is_meant = |lender: &Word| letters::fold(&lender.text) == text;
    let Some(lender) =
        same.filter(is_meant).min_by_key(|lender| (lender.text != word.text, lender.picture.is_none()))
    else {
        return word.clone();
    };
    // A pronunciation of the teacher's own may mean another word of the same spelling.
    if !word.say_as.is_empty() && word.say_as != lender.say_as {
        return word.clone();
    }
    let mut lent = word.clone();
    if lent.sentence.is_empty() {
        lent.sentence = lender.sentence;
        lent.say_as = lender.say_as;
    }
    if lent.parts.is_empty() {
        lent.parts = lender.parts;
    }
    lent.picture = lent.picture.or(lender.picture);
    lent
}

/// Finds a list by its number, its name, or its id with or without `built-in-` (`Year 2`),
/// whatever the letter case, spacing and punctuation.
pub fn find(wanted: &str) -> Option<&'static BuiltIn> {
    let bare = |text: &str| -> String {
        text.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
    };
    if let Ok(number) = wanted.trim().parse() {
        return catalogue().iter().find(|built_in| built_in.number() == Some(number));
    }
    let wanted = bare(wanted);
    let short_id = |built_in: &BuiltIn| built_in.id.trim_start_matches("built-in-");
    catalogue()
        .iter()
        .find(|built_in| [built_in.name(), built_in.id, short_id(built_in)].map(bare).contains(&wanted))
}

/// A line of built-in content. A bare word borrows the rest from the lists.
pub(crate) fn word_of(line: &str, variety: Variety) -> Word {
    let word = parse::word(line, variety);
    if line.contains('|') { word } else { lend(&word, variety) }
}
