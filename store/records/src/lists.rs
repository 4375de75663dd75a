//! The teacher's lists and the built-in ones, together.

use lessons::{ListId, Variety, Word, WordList, dictionary, library, path};

use crate::{Records, kinds};

/// A list by id and name, without its words.
#[derive(Clone, Debug)]
pub struct Listed {
    pub id: ListId,
    pub name: String,
    pub words: usize,
}

/// The spelling that the class is taught, unless a child's own setting says otherwise.
pub fn variety(records: &Records) -> Variety {
    kinds::variety::at().get(records).unwrap_or_default()
}

pub fn get(records: &Records, id: &ListId, variety: Variety) -> Option<WordList> {
    let built_in = || library::by_id(id).map(|it| it.list(variety));
    records.list(id).cloned().or_else(built_in).or_else(|| Some(path::by_list(id)?.list(variety)))
}

pub fn name(records: &Records, id: &ListId) -> Option<String> {
    let built_in =
        || library::by_id(id).map(library::BuiltIn::name).or_else(|| Some(path::by_list(id)?.name()));
    records.list(id).map(|list| list.name.as_str()).or_else(built_in).map(str::to_owned)
}

/// The teacher's own, the built-in ones, and then the course's units.
pub fn all(records: &Records) -> impl Iterator<Item = Listed> {
    let own =
        |list: &WordList| Listed { id: list.id.clone(), name: list.name.clone(), words: list.words.len() };
    // Not worked out for a caller that stops before them.
    let units =
        std::iter::once_with(|| Vec::from_iter(crate::path::course(records).units().map(of_unit))).flatten();
    records.lists().iter().map(own).chain(library::catalogue().iter().map(listed)).chain(units)
}

pub fn of_unit(unit: &path::Unit) -> Listed {
    Listed {
        id: unit.list_id(),
        name: format!("Unit {}: {}", unit.number(), unit.name()),
        words: unit.word_count(),
    }
}

pub fn new_id() -> ListId {
    ListId(uuid::Uuid::new_v4().to_string())
}

/// The teacher's own list of this name, whatever its case.
pub fn named<'a>(records: &'a Records, name: &str) -> Option<&'a WordList> {
    let name = name.to_lowercase();
    records.lists().iter().find(|list| list.name.to_lowercase() == name)
}

pub fn free_name(records: &Records, name: &str) -> String {
    lessons::free_name(name, |name| named(records, name).is_some())
}

/// A phrase or a hyphenated word counts if each of its pieces does.
pub fn is_in_dictionary(word: &str, variety: Variety) -> bool {
    let is_known = |piece: &str| dictionary::contains(piece.trim_end_matches('.'), variety);
    is_known(word) || is_known(&word.replace('-', "")) || word.split([' ', '-']).all(is_known)
}

pub fn listed(built_in: &library::BuiltIn) -> Listed {
    Listed { id: built_in.id(), name: built_in.name().to_owned(), words: built_in.word_count() }
}

/// A list never overwrites another unless `replace` asks it to, and importing it twice makes no copy.
pub fn place(records: &Records, name: &str, words: &[Word], replace: bool) -> WordList {
    let is_usable = |list: &&WordList| replace || list.words == words;
    let name = lessons::free_name(name, |name| named(records, name).is_some_and(|list| !is_usable(&list)));
    let id = named(records, &name).map_or_else(new_id, |list| list.id.clone());
    WordList { id, name, words: words.to_vec() }
}

/// The word with its picture, if the class's lists or the built-in words give it one.
pub fn pictured(records: &Records, text: &str) -> Option<Word> {
    let wanted = lessons::writing::letters::fold(text);
    let own = records.lists().iter().flat_map(|list| &list.words).filter(|word| word.picture.is_some());
    let mut words = own.chain(library::pictured(variety(records)));
    words.find(|word| word.text.eq_ignore_ascii_case(&wanted)).cloned()
}
