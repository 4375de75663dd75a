//! The built-in word lists. Their text is embedded, and a list is parsed only when it is asked for.

mod catalogue;
mod parse;
#[cfg(test)]
mod tests;

use crate::{ListId, Variety, WordList};

/// A built-in list that has not been parsed yet.
#[derive(Debug)]
pub struct BuiltIn {
    id: &'static str,
    source: &'static str,
}

impl BuiltIn {
    pub fn id(&self) -> ListId {
        ListId(self.id.to_owned())
    }

    pub fn name(&self) -> &'static str {
        parse::name(self.source)
    }

    /// From 1 to 30 for the graded lists. The curriculum and Dolch lists go by name alone.
    pub fn number(&self) -> Option<usize> {
        self.id.strip_prefix("built-in-")?.parse().ok()
    }

    pub fn word_count(&self) -> usize {
        parse::entries(self.source).count()
    }

    pub fn list(&self, variety: Variety) -> WordList {
        let words = parse::entries(self.source).map(|line| parse::word(line, variety)).collect();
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
