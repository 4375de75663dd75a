//! What a list is about, and its words.

use std::cell::RefCell;

use itertools::Itertools;
use lessons::path;

use crate::prelude::*;

/// Enough to tell, and few enough to be quick.
const WORDS_LOOKED_AT: usize = 20;

#[derive(Clone, Default)]
pub(super) struct Focus {
    /// The unit that most of its words call for, if there is one.
    pub unit: Option<&'static str>,
    pub words: Vec<String>,
}

/// Each is worked out when it is first shown.
#[derive(Default)]
pub(super) struct Focuses(RefCell<HashMap<ListId, Focus>>);

impl Focuses {
    pub(super) fn of(&self, list: &ListId, records: &Records) -> Focus {
        self.0
            .borrow_mut()
            .entry(list.clone())
            .or_insert_with(|| focus(list, records).unwrap_or_default())
            .clone()
    }
}

fn focus(id: &ListId, records: &Records) -> Option<Focus> {
    let variety = lists::variety(records);
    let words = lists::get(records, id, variety)?.words;
    let first = &words[..words.len().min(WORDS_LOOKED_AT)];
    let units =
        first.iter().flat_map(|word| path::units_in(word, saying::correction(records, word), variety));
    let commonest =
        || units.map(|unit| unit.name()).counts().into_iter().max_by_key(|(name, count)| (*count, *name));
    let shared =
        || commonest().filter(|(_, count)| *count > 1 && 2 * count > first.len()).map(|(name, _)| name);
    let unit = if path::by_list(id).is_some() { None } else { shared() };
    Some(Focus { unit, words: words.into_iter().map(|word| word.text).collect() })
}

impl Focus {
    pub(super) fn in_words(&self, most: usize) -> String {
        let words = crate::report::wording::first_few(self.words.iter().map(String::as_str), most);
        self.unit.map_or(words.clone(), |unit| t!("plan-focus", unit = unit, words = words))
    }
}
