//! What is to be taught, and which of its words make up the next sitting.

use std::collections::HashSet;

use jiff::civil::Date;

use super::Options;
use crate::review::{Review, Standing, WordRecord};
use crate::writing::{Board, letters};
use crate::{ListId, Setup, Word, WordList};

#[derive(Clone, Copy, Debug)]
pub struct Lesson<'a> {
    pub list: &'a WordList,
    /// Lists that the child worked on before. The learn plan brings back words missed in them.
    pub earlier: &'a [WordList],
    pub options: &'a Options,
    pub scanning: bool,
    /// The child's access method and its settings. With them, a likely slip costs no star.
    pub access: Option<(&'a str, &'a Setup)>,
    /// Only each word's letters and a few others are offered, which is recorded as help.
    pub few_keys: bool,
}

pub(crate) struct Chosen<'a> {
    pub word: &'a Word,
    pub list: &'a WordList,
    pub revisit: bool,
}

impl<'a> Lesson<'a> {
    pub(super) fn list_with_id(&self, id: &ListId) -> Option<&'a WordList> {
        self.earlier.iter().chain([self.list]).rfind(|list| list.id == *id)
    }

    /// The board, with every key that any word of these lists needs.
    pub(super) fn board(&self, lists: &HashSet<&ListId>) -> Board {
        let layout = self.options.board;
        let board = if self.scanning { Board::for_scanning(layout) } else { Board::new(layout) };
        board.with_keys_for(self.words_in(lists).map(|word| word.text.trim()))
    }

    pub(super) fn words_in(&self, lists: &HashSet<&ListId>) -> impl Iterator<Item = &'a Word> {
        lists.iter().filter_map(|id| self.list_with_id(id)).flat_map(|list| &list.words)
    }

    pub(crate) fn choose(&self, review: &Review, today: Date) -> Vec<Chosen<'a>> {
        let count = self.options.word_count(self.scanning);
        let candidates = if self.options.follows_learn_plan() {
            self.by_need(review, today, count)
        } else {
            self.in_order(review, today, count)
        };
        // A word met twice would stand in the ribbon while it was being asked.
        let mut seen = HashSet::from([String::new()]);
        let fresh = |chosen: &Chosen| seen.insert(key(chosen.word));
        candidates.into_iter().filter(fresh).take(count).collect()
    }

    /// The next words of the list. Where words are spelt from memory, missed ones take up to half the places.
    fn in_order(&self, review: &Review, today: Date, count: usize) -> Vec<Chosen<'a>> {
        let words = &self.list.words;
        if count >= words.len() {
            return self.chosen(words, false).collect();
        }
        let reached = review.last_reached(&self.list.id);
        let next =
            words.iter().position(|word| Some(key(word).as_str()) == reached).map_or(0, |last| last + 1);
        let from_memory = self.options.first_task().is_from_memory();
        let places = if from_memory && !self.options.test { count / 2 } else { 0 };
        let missed = missed_and_due(self.list, review, today).take(places);
        missed.chain(self.chosen(words[next..].iter().chain(&words[..next]), false)).collect()
    }

    /// What is due, then what is new, then more practice at what is not yet secure.
    fn by_need(&self, review: &Review, today: Date, count: usize) -> Vec<Chosen<'a>> {
        let words = &self.list.words;
        let with_standing = |standing| {
            let mut found: Vec<&Word> =
                words.iter().filter(|word| review.standing(&word.text) == standing).collect();
            found.sort_by_cached_key(|word| review.record(&word.text).map(WordRecord::due));
            found
        };
        let others = self.earlier.iter().filter(|list| list.id != self.list.id);
        let mut chosen: Vec<Chosen> =
            others.flat_map(|list| missed_and_due(list, review, today)).take(count / 3).collect();
        chosen.extend(self.chosen(review.due(words, today), true));
        chosen.extend(self.chosen(with_standing(Standing::New), false));
        chosen.extend(self.chosen(with_standing(Standing::Learning), true));
        if chosen.is_empty() {
            chosen.extend(self.chosen(with_standing(Standing::Secure), true));
        }
        chosen
    }

    fn chosen(
        &self,
        words: impl IntoIterator<Item = &'a Word>,
        revisit: bool,
    ) -> impl Iterator<Item = Chosen<'a>> {
        let list = self.list;
        words.into_iter().map(move |word| Chosen { word, list, revisit })
    }
}

fn missed_and_due<'a>(list: &'a WordList, review: &Review, today: Date) -> impl Iterator<Item = Chosen<'a>> {
    let missed = |word: &&Word| review.record(&word.text).is_some_and(WordRecord::is_being_mended);
    let due = review.due(&list.words, today).into_iter();
    due.filter(missed).map(move |word| Chosen { word, list, revisit: true })
}

fn key(word: &Word) -> String {
    letters::fold(word.text.trim())
}
