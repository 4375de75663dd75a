//! The teacher's lists and the built-in ones, as one shelf.

pub(crate) mod arrivals;
pub(crate) mod roster;
pub(crate) mod roster_columns;
pub(crate) mod saying;
pub(crate) mod settling;

use lessons::{ListId, Variety, WordList, dictionary, library, path};
use store::{Change, Class};

const OPTIONS: &str = "class-option";
const VARIETY: &str = "variety";

/// A list by id and name, without its words.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub id: ListId,
    pub name: String,
    pub words: usize,
}

/// The spelling that the class is taught, unless a child's own setting says otherwise.
pub(crate) fn variety(class: &Class) -> Variety {
    class.get(OPTIONS, VARIETY).unwrap_or_default()
}

pub(crate) fn has_variety(class: &Class) -> bool {
    class.document(OPTIONS, VARIETY).is_some()
}

pub(crate) fn setting_variety(variety: Variety) -> Change {
    Change::put(OPTIONS, VARIETY, None, &variety)
}

pub(crate) fn get(class: &Class, id: &ListId, variety: Variety) -> Option<WordList> {
    let built_in = || library::by_id(id).map(|it| it.list(variety));
    class.list(id).cloned().or_else(built_in).or_else(|| Some(path::by_list(id)?.list(variety)))
}

pub(crate) fn name(class: &Class, id: &ListId) -> Option<String> {
    let built_in =
        || library::by_id(id).map(library::BuiltIn::name).or_else(|| Some(path::by_list(id)?.name()));
    class.list(id).map(|list| list.name.as_str()).or_else(built_in).map(str::to_owned)
}

/// The teacher's own first.
pub(crate) fn all(class: &Class) -> impl Iterator<Item = Listed> {
    let own = class.lists().iter().map(|list| Listed {
        id: list.id.clone(),
        name: list.name.clone(),
        words: list.words.len(),
    });
    own.chain(library::catalogue().iter().map(listed))
}

/// The teacher's list of that name or id, or else the built-in one of that name or number.
pub(crate) fn find(class: &Class, wanted: &str) -> Result<Listed, String> {
    let plain = wanted.trim().to_lowercase();
    let own = all(class).take(class.lists().len());
    match own
        .filter(|list| list.name.to_lowercase() == plain || list.id.0 == plain)
        .collect::<Vec<_>>()
        .as_slice()
    {
        [] => library::find(wanted).map(listed).ok_or_else(|| t!("no-such-list", name = wanted)),
        [list] => Ok(list.clone()),
        several => {
            let lines = several
                .iter()
                .map(|list| format!("\n  {}  {}", list.id.0, t!("word-count", count = list.words)));
            Err(t!("several-lists", name = wanted) + &lines.collect::<String>())
        }
    }
}

pub(crate) fn new_id() -> ListId {
    ListId(uuid::Uuid::new_v4().to_string())
}

/// The teacher's own list of this name, whatever its case.
pub(crate) fn named<'a>(class: &'a Class, name: &str) -> Option<&'a WordList> {
    let name = name.to_lowercase();
    class.lists().iter().find(|list| list.name.to_lowercase() == name)
}

pub(crate) fn free_name(class: &Class, name: &str) -> String {
    lessons::free_name(name, |name| named(class, name).is_some())
}

/// A phrase or a hyphenated word counts if each of its pieces does.
pub(crate) fn is_in_dictionary(word: &str, variety: Variety) -> bool {
    let is_known = |piece: &str| dictionary::contains(piece.trim_end_matches('.'), variety);
    is_known(word) || is_known(&word.replace('-', "")) || word.split([' ', '-']).all(is_known)
}

fn listed(built_in: &library::BuiltIn) -> Listed {
    Listed { id: built_in.id(), name: built_in.name().to_owned(), words: built_in.word_count() }
}
