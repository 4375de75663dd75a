//! Altering a list, with undo.

#[cfg(test)]
mod tests;

use crate::word::one_line;
use crate::{Word, WordList, WordProblem};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Word(#[from] WordProblem),
    #[error("“{word}” is already number {number} in the list")]
    Repeated { word: String, number: usize },
    #[error("a list cannot be over the limit of 10,000 words")]
    Full,
    #[error("a list needs at least one word")]
    LastWord,
    #[error("a list needs a name")]
    NoName,
    #[error("the name is over the limit of {} characters", WordList::MOST_NAME_CHARACTERS)]
    NameTooLong,
    #[error("that word is no longer in the list")]
    NoSuchWord,
}

/// A list being edited. An edit that is refused changes nothing.
#[derive(Clone, Debug)]
pub struct Editor {
    list: WordList,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
}

/// Applying one gives the edit that reverses it, so history costs a word a step and not a list.
#[derive(Clone, Debug)]
enum Edit {
    Rename(String),
    Splice { at: usize, remove: usize, insert: Vec<Word> },
    Move { from: usize, to: usize },
}

/// A list's name in the form that is stored.
pub fn checked_name(name: &str) -> Result<String, EditError> {
    let name = one_line(name);
    match name.chars().count() {
        0 => Err(EditError::NoName),
        1..=WordList::MOST_NAME_CHARACTERS => Ok(name),
        _ => Err(EditError::NameTooLong),
    }
}

impl Editor {
    pub fn new(list: WordList) -> Self {
        Self { list, undo: Vec::new(), redo: Vec::new() }
    }

    pub fn list(&self) -> &WordList {
        &self.list
    }

    pub fn rename(&mut self, name: &str) -> Result<(), EditError> {
        let name = checked_name(name)?;
        if name != self.list.name {
            self.perform(Edit::Rename(name));
        }
        Ok(())
    }

    /// Adds to the end, as one step of undo.
    pub fn add(&mut self, words: Vec<Word>) -> Result<(), EditError> {
        let at = self.list.words.len();
        if at + words.len() > WordList::MOST_WORDS {
            return Err(EditError::Full);
        }
        let insert = words.into_iter().map(Word::checked).collect::<Result<Vec<_>, _>>()?;
        refuse_repeats(self.list.words.iter().chain(&insert))?;
        self.perform(Edit::Splice { at, remove: 0, insert });
        Ok(())
    }

    pub fn alter(&mut self, at: usize, word: Word) -> Result<(), EditError> {
        let word = word.checked()?;
        if *self.list.words.get(at).ok_or(EditError::NoSuchWord)? == word {
            return Ok(());
        }
        let is_same = |(index, other): (usize, &Word)| {
            index != at && other.text == word.text && other.sentence == word.sentence
        };
        if let Some(index) = self.list.words.iter().enumerate().position(is_same) {
            return Err(EditError::Repeated { word: word.text, number: index + 1 });
        }
        self.perform(Edit::Splice { at, remove: 1, insert: vec![word] });
        Ok(())
    }

    pub fn remove(&mut self, at: usize) -> Result<(), EditError> {
        match self.list.words.len() {
            count if at >= count => return Err(EditError::NoSuchWord),
            1 => return Err(EditError::LastWord),
            _ => self.perform(Edit::Splice { at, remove: 1, insert: Vec::new() }),
        }
        Ok(())
    }

    pub fn move_word(&mut self, from: usize, to: usize) -> Result<(), EditError> {
        if from.max(to) >= self.list.words.len() {
            return Err(EditError::NoSuchWord);
        }
        self.perform(Edit::Move { from, to });
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.redo.extend(self.undo.pop().map(|edit| edit.apply(&mut self.list)));
    }

    pub fn redo(&mut self) {
        self.undo.extend(self.redo.pop().map(|edit| edit.apply(&mut self.list)));
    }

    fn perform(&mut self, edit: Edit) {
        self.undo.push(edit.apply(&mut self.list));
        self.redo.clear();
    }
}

impl Edit {
    fn apply(self, list: &mut WordList) -> Self {
        match self {
            Self::Rename(name) => Self::Rename(std::mem::replace(&mut list.name, name)),
            Self::Splice { at, remove, insert } => {
                let inserted = insert.len();
                let removed = list.words.splice(at..at + remove, insert).collect();
                Self::Splice { at, remove: inserted, insert: removed }
            }
            Self::Move { from, to } => {
                let word = list.words.remove(from);
                list.words.insert(to, word);
                Self::Move { from: to, to: from }
            }
        }
    }
}

/// A word may come twice only with different sentences, as `read` might.
fn refuse_repeats<'list>(words: impl Iterator<Item = &'list Word>) -> Result<(), EditError> {
    let mut numbers = std::collections::HashMap::new();
    for (word, number) in words.zip(1..) {
        if let Some(number) = numbers.insert((&word.text, &word.sentence), number) {
            return Err(EditError::Repeated { word: word.text.clone(), number });
        }
    }
    Ok(())
}
