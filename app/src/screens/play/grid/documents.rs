//! What Word grid keeps besides attempts. Each word, request and score is its own document, so each merges alone.

use std::collections::BTreeMap;

use lessons::activities::grid::{Dice, Fame, Saved};
use lessons::dictionary::is_blocked;
use store::{Change, Class};
use uuid::Uuid;

const DICE: &str = "grid-dice";
const CLASS_SET: &str = "class";
const ADDED: &str = "grid-word";
const ASKED: &str = "grid-request";
const FAME: &str = "grid-fame";
const GAME: &str = "grid-game";

pub(super) fn dice(class: &Class) -> Dice {
    class.get(DICE, CLASS_SET).unwrap_or_default()
}

pub(super) fn saving_dice(dice: &Dice) -> Change {
    if *dice == Dice::default() {
        Change::remove(DICE, CLASS_SET)
    } else {
        Change::put(DICE, CLASS_SET, None, dice)
    }
}

/// The words added to the class's dictionary, in alphabetical order.
pub(super) fn added_words(class: &Class) -> impl Iterator<Item = String> {
    class.documents(ADDED).map(|document| document.key.clone()).filter(|word| !is_blocked(word))
}

pub(super) fn adding(word: &str) -> Change {
    Change::put(ADDED, word, None, &true)
}

pub(super) fn removing(word: &str) -> Change {
    Change::remove(ADDED, word)
}

pub(super) fn asking(word: &str, student: Uuid) -> Change {
    Change::put(ASKED, format!("{word} {student}"), Some(student), &word)
}

/// Each word that waits for the teacher, with the children who asked for it.
pub(super) fn requests(class: &Class) -> BTreeMap<String, Vec<Uuid>> {
    let mut requests = BTreeMap::<String, Vec<Uuid>>::new();
    for document in class.documents(ASKED) {
        if let Some(word) = document
            .read::<String>()
            .filter(|word| !is_blocked(word) && class.document(ADDED, word).is_none())
        {
            requests.entry(word).or_default().extend(document.owner);
        }
    }
    requests
}

/// Takes every request for the word out of the queue.
pub(super) fn settling(class: &Class, word: &str) -> Vec<Change> {
    let asked = class.documents(ASKED).filter(|document| document.value == word);
    asked.map(|document| Change::remove(ASKED, document.key.as_str())).collect()
}

/// Every total that has reached the hall of fame, with whose it is.
pub(super) fn fames(class: &Class) -> impl Iterator<Item = (Option<Uuid>, Fame)> {
    class.documents(FAME).filter_map(|document| Some((document.owner, document.read()?)))
}

/// Saving it again with other initials replaces it.
pub(super) fn saving_fame(fame: &Fame, student: Uuid) -> Change {
    Change::put(FAME, format!("{} {student}", fame.at), Some(student), fame)
}

pub(super) fn game(class: &Class, student: Uuid) -> Option<Saved> {
    class.get(GAME, &student.to_string())
}

pub(super) fn saving_game(game: Option<&Saved>, student: Uuid) -> Change {
    match game {
        Some(game) => Change::put(GAME, student.to_string(), Some(student), game),
        None => Change::remove(GAME, student.to_string()),
    }
}
