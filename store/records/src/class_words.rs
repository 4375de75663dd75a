//! The words that a class adds to Word grid's dictionary, and those that children ask to add.

use std::collections::BTreeMap;

use lessons::dictionary::is_blocked;
use uuid::Uuid;

use crate::kinds::{grid_request, grid_word};
use crate::{Change, Records};

/// In alphabetical order.
pub fn added_words(records: &Records) -> impl Iterator<Item = String> {
    grid_word::KIND.all(records).map(|word| word.key.to_owned()).filter(|word| !is_blocked(word))
}

/// Each word that waits for the teacher, with the children who asked for it.
pub fn requests(records: &Records) -> BTreeMap<String, Vec<Uuid>> {
    let mut requests = BTreeMap::<String, Vec<Uuid>>::new();
    for request in grid_request::KIND.all(records) {
        if !is_blocked(&request.value) && !grid_word::at(&request.value).is_filled(records) {
            requests.entry(request.value).or_default().extend(request.owner);
        }
    }
    requests
}

/// Takes every request for the word out of the queue.
pub fn settling(records: &Records, word: &str) -> Vec<Change> {
    let askers = grid_request::KIND.all(records).filter(|it| it.value == word).filter_map(|it| it.owner);
    askers.map(|child| grid_request::at(child, word).remove()).collect()
}
