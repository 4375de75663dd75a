//! A child's spelling, gathered by word and by list.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;

use super::{Try, Work};
use crate::ListId;
use crate::reading::{Score, Time};
use crate::review::{Standing, WordRecord};
use crate::writing::letters;

/// By the folded word.
pub(super) type Records<'a> = HashMap<&'a str, WordRecord>;

fn standing(records: &Records, folded: &str) -> Standing {
    records.get(folded).map_or(Standing::New, WordRecord::standing)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordProgress {
    /// As it was last asked.
    pub word: String,
    pub standing: Standing,
    /// Places in [`super::Summary::tries`], oldest first.
    pub tries: Vec<usize>,
    pub unaided: Score,
    /// First tries, in any mode, that were wrong for some other reason than a slip.
    pub misses: usize,
    /// The latest first try was one of those.
    pub just_missed: bool,
    pub time: Time,
    pub last: Option<Date>,
}

impl WordProgress {
    pub fn is_hard(&self) -> bool {
        self.misses > 0 && self.standing != Standing::Secure
    }
}

pub(super) fn by_word<'a>(
    tries: &[Try],
    work: impl Iterator<Item = &'a Work>,
    records: &Records,
) -> Vec<WordProgress> {
    let mut words: HashMap<Cow<str>, WordProgress> = HashMap::new();
    for word in work.flat_map(|work| &work.words) {
        words.entry(letters::fold(word).into()).or_default().word.clone_from(word);
    }
    for (index, tried) in tries
        .iter()
        .enumerate()
        .filter(|(_, tried)| !tried.task().is_choice() && !tried.is_ahead_of_teaching())
    {
        let word = words.entry(tried.folded().into()).or_default();
        tried.word().clone_into(&mut word.word);
        word.tries.push(index);
        word.last = Some(tried.day);
        word.time += *tried.time;
        let score = tried.score();
        if score.words.of > 0 {
            word.just_missed = score.words_without_slips.count == 0;
            word.misses += usize::from(word.just_missed);
        }
        if tried.task().is_from_memory() {
            word.unaided += score;
        }
    }
    for (key, word) in &mut words {
        word.standing = standing(records, key);
    }
    let order = |word: &WordProgress| {
        let missed = Reverse((word.just_missed, word.misses));
        (!word.is_hard(), word.standing != Standing::Learning, word.standing, missed)
    };
    let mut words = Vec::from_iter(words);
    words.sort_by(|(one_key, one), (other_key, other)| (order(one), one_key).cmp(&(order(other), other_key)));
    words.into_iter().map(|(_, word)| word).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListProgress {
    pub list: Option<ListId>,
    /// As it was last called.
    pub name: String,
    pub sittings: usize,
    pub unaided: Score,
    pub time: Time,
    pub last: Date,
}

/// The most recently used first.
pub(super) fn by_list(tries: &[Try]) -> Vec<ListProgress> {
    let mut grouped: BTreeMap<Option<&str>, Vec<&Try>> = BTreeMap::new();
    for tried in tries.iter().filter(|tried| !tried.is_ahead_of_teaching()) {
        grouped.entry(tried.list()).or_default().push(tried);
    }
    let summarise = |tries: Vec<&Try>| {
        let last = tries.last()?;
        let from_memory = tries.iter().filter(|tried| tried.task().is_from_memory());
        Some(ListProgress {
            list: last.list().map(|list| ListId(list.to_owned())),
            name: last.list_name().to_owned(),
            sittings: tries.iter().map(|tried| tried.spelt.sitting).collect::<HashSet<_>>().len(),
            unaided: from_memory.map(|tried| tried.score()).sum(),
            time: tries.iter().map(|tried| *tried.time).sum(),
            last: last.day,
        })
    };
    let mut lists: Vec<_> = grouped.into_values().filter_map(summarise).collect();
    lists.sort_by_key(|list| Reverse(list.last));
    lists
}

/// How far a child has got with a list that they were set.
#[derive(Clone, Debug, PartialEq)]
pub struct WorkProgress {
    pub name: String,
    pub due: Option<Date>,
    pub words: usize,
    pub practised: usize,
    pub secure: usize,
}

impl WorkProgress {
    pub(super) fn new(work: &Work, records: &Records) -> Self {
        let standings = Vec::from_iter(work.words.iter().map(|word| standing(records, &letters::fold(word))));
        let count = |wanted| standings.iter().filter(|&&standing| standing == wanted).count();
        let words = standings.len();
        let practised = words - count(Standing::New);
        Self { name: work.name.clone(), due: work.due, words, practised, secure: count(Standing::Secure) }
    }
}
