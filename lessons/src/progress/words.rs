//! A child's spelling, gathered by word, by list and by kind of error.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;

use super::{Outcome, Work};
use crate::ListId;
use crate::reading::{Pattern, Score, Time, Try};
use crate::review::{Record, Standing};
use crate::task::Turn;
use crate::writing::letters;

const EXAMPLES_OF_A_PATTERN: usize = 4;

/// By the folded word.
pub(super) type Records<'a> = HashMap<&'a str, Record>;

fn standing(records: &Records, folded: &str) -> Standing {
    records.get(folded).map_or(Standing::New, Record::standing)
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
    tries: &[Outcome],
    work: impl Iterator<Item = &'a Work>,
    records: &Records,
) -> Vec<WordProgress> {
    let mut words: HashMap<Cow<str>, WordProgress> = HashMap::new();
    for word in work.flat_map(|work| &work.words) {
        words.entry(letters::fold(word).into()).or_default().word.clone_from(word);
    }
    for (index, tried) in tries.iter().enumerate().filter(|(_, tried)| !tried.is_choice()) {
        let word = words.entry(tried.folded().into()).or_default();
        tried.word().clone_into(&mut word.word);
        word.tries.push(index);
        word.last = Some(tried.day);
        word.time += tried.time;
        let score = tried.score();
        if score.words.of > 0 {
            word.just_missed = score.words_without_slips.count == 0;
            word.misses += usize::from(word.just_missed);
        }
        if tried.is_from_memory() {
            word.unaided += score;
        }
    }
    let mut words: Vec<_> = words
        .into_iter()
        .map(|(key, word)| (WordProgress { standing: standing(records, &key), ..word }, key))
        .collect();
    let order = |word: &WordProgress| {
        (
            !word.is_hard(),
            word.standing != Standing::Learning,
            word.standing,
            Reverse((word.just_missed, word.misses)),
        )
    };
    words.sort_by(|(one, one_key), (other, other_key)| (order(one), one_key).cmp(&(order(other), other_key)));
    words.into_iter().map(|(word, _)| word).collect()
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
pub(super) fn by_list(tries: &[Outcome]) -> Vec<ListProgress> {
    let mut grouped: BTreeMap<Option<&str>, Vec<&Outcome>> = BTreeMap::new();
    for tried in tries {
        grouped.entry(tried.list()).or_default().push(tried);
    }
    let summarise = |tries: Vec<&Outcome>| {
        let last = tries.last()?;
        Some(ListProgress {
            list: last.list().map(|list| ListId(list.to_owned())),
            name: last.list_name().to_owned(),
            sittings: tries.iter().map(|tried| tried.spelt.sitting).collect::<HashSet<_>>().len(),
            unaided: tries.iter().filter(|tried| tried.is_from_memory()).map(|tried| tried.score()).sum(),
            time: tries.iter().map(|tried| tried.time).sum(),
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
        let (words, secure) = (standings.len(), count(Standing::Secure));
        Self {
            name: work.name.clone(),
            due: work.due,
            words,
            practised: words - count(Standing::New),
            secure,
        }
    }
}

#[derive(Clone, Debug)]
pub struct PatternFound<'a> {
    pub pattern: Pattern,
    /// How many attempts showed it.
    pub count: usize,
    /// The latest of them, each at a different word. Those with no slip come first.
    pub examples: Vec<&'a Try<'a>>,
}

pub(super) fn patterns<'a>(tries: &'a [Try<'a>]) -> Vec<PatternFound<'a>> {
    let mut found = BTreeMap::new();
    // The copy that follows a miss is made straight from the answer.
    let latest = tries.iter().rev().filter(|tried| tried.detail.turn != Turn::Correction);
    // An example reads best with no slip in it.
    let (clean, slipped): (Vec<&Try>, Vec<&Try>) =
        latest.partition(|tried| tried.standing_slips().next().is_none());
    for tried in clean.into_iter().chain(slipped) {
        for &pattern in &tried.patterns {
            let entry =
                found.entry(pattern).or_insert(PatternFound { pattern, count: 0, examples: Vec::new() });
            entry.count += 1;
            if entry.examples.len() < EXAMPLES_OF_A_PATTERN
                && entry.examples.iter().all(|example| example.attempt.target != tried.attempt.target)
            {
                entry.examples.push(tried);
            }
        }
    }
    let mut found: Vec<_> = found.into_values().collect();
    found.sort_by_key(|found| Reverse(found.count));
    found
}
