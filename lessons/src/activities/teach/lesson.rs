//! What is to be taught, and to whom.

use std::collections::HashMap;

use crate::activities::spelling::{self, Options};
use crate::path::{self, Age, Entry, Unit, common, sentence};
use crate::sounds::Split;
use crate::writing::letters;
use crate::{Setup, Variety, Word, WordList};

#[derive(Clone, Debug, Default)]
pub struct Lesson {
    /// The list that is set, which may be a unit's. With none, the path is taught.
    pub list: Option<WordList>,
    /// The teacher's own splits, by word.
    pub splits: HashMap<String, Split>,
    /// Their mode plays no part, and their count of words is the most that are spelt whole.
    pub options: Options,
    pub variety: Variety,
    /// The child's access method and its settings, as an attempt records them.
    pub access: String,
    pub setup: Setup,
    /// The child cannot hear the words, so pictures and sentences stand for them.
    pub by_sight: bool,
    /// That is by the teacher's choice, and not just because the sound is off.
    pub plays_without_hearing: bool,
    /// Whole words are spelt on a board of their own letters and a few others.
    pub few_keys: bool,
    pub age: Option<Age>,
    /// There, nothing shows that a word was spelt unaided.
    pub is_at_home: bool,
    /// Tells one child’s plans from another’s.
    pub seed: u64,
}

impl Lesson {
    pub(super) fn is_scanned(&self) -> bool {
        self.access == "scan"
    }

    /// Only words that are dictated at school, on the whole board, can show a level.
    pub(super) fn can_check_level(&self) -> bool {
        !(self.is_at_home || self.by_sight || self.few_keys)
    }

    pub(super) fn entry_of(&self, word: &Word) -> Entry {
        Entry::of_any_word(word.clone(), self.splits.get(&word.text).cloned(), self.variety)
    }

    /// A common word or any of the unit with this id, or with no such unit of the list.
    pub(super) fn entry(&self, unit: &str, text: &str) -> Option<Entry> {
        match path::by_id(unit) {
            Some(unit) => {
                let own = unit.entry(text, self.variety).cloned();
                let in_a_sentence = || {
                    let mut words = unit
                        .sentences(self.variety)
                        .flat_map(|it| sentence::words_of(&it, unit, self.variety));
                    Some(words.find(|word| word.entry.word.text == text)?.entry)
                };
                own.or_else(|| Some(common::find(text, self.variety)?.entry(self.variety)))
                    .or_else(in_a_sentence)
            }
            None => {
                let mut words = self.list.as_ref()?.words.iter();
                Some(self.entry_of(words.find(|word| letters::tidy(word.text.trim()) == text)?))
            }
        }
    }

    /// Every word that could be asked along with one of this unit, so that the keys give none of them away.
    pub(super) fn words_beside(&self, word: &Entry, unit: Option<&Unit>) -> Option<WordList> {
        let Some(unit) = unit else { return self.list.clone() };
        let others = unit.words(self.variety).all().filter(|other| other.word.text != word.word.text);
        let words = others.chain([word]).map(|entry| entry.word.clone()).collect();
        Some(WordList { id: unit.list_id(), name: unit.name().to_owned(), words })
    }

    pub(super) fn classic<'a>(&self, list: &'a WordList, options: &'a Options) -> spelling::Lesson<'a> {
        let scanning = self.is_scanned();
        spelling::Lesson { list, earlier: &[], options, scanning, access: None, few_keys: self.few_keys }
    }
}
