//! One child's figures, counted from their ledger.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use uuid::Uuid;

use super::ledger::{Entry, Kind, Ledger};
use super::words::Records;
use super::{
    Advice, Concern, Filter, ListProgress, Try, WordProgress, Work, WorkProgress, advice, attention, words,
};
use crate::Setup;
use crate::reading::{Pattern, Score, Time};
use crate::review::{Standing, WordRecord};
use crate::task::{Mode, Task, Turn};

#[derive(Clone, Debug)]
pub struct Summary<'a> {
    /// Today, or the filter's last day if that is earlier.
    pub as_of: Date,
    /// The attempts that the filter admits, oldest first.
    pub attempts: Vec<Counted<'a>>,
    /// Those of them that are spelling.
    pub tries: Vec<Try<'a>>,
    pub days: BTreeMap<Date, Day>,
    /// Every word tried or set, the hardest first.
    pub words: Vec<WordProgress>,
    pub lists: Vec<ListProgress>,
    pub work: Vec<WorkProgress>,
    /// Whatever the filter's first day, list or activity.
    pub secure_words: usize,
    /// The last day with any attempt at all, whatever the filter's first day, list or activity.
    pub last_practised: Option<Date>,
    /// At most one for a day: the settings that the day ended with.
    pub settings_changes: Vec<SettingsChange>,
}

/// A day with at least one attempt.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Day {
    pub time: Time,
    pub by_mode: BTreeMap<Mode, Score>,
}

impl Day {
    /// First tries with the word out of sight.
    pub fn unaided(&self) -> Score {
        self.by_mode.iter().filter(|(mode, _)| mode.task().is_from_memory()).map(|(_, score)| *score).sum()
    }
}

/// The access settings that a child began to spell with on this day.
#[derive(Clone, Debug, PartialEq)]
pub struct SettingsChange {
    pub day: Date,
    pub access: String,
    pub setup: Setup,
}

/// An attempt that is in a summary.
#[derive(Clone, Copy, Debug)]
pub struct Counted<'a> {
    pub id: Uuid,
    /// The local day.
    pub day: Date,
    pub at_home: bool,
    /// `None` unless it is spelling.
    pub tried: Option<Try<'a>>,
}

impl Ledger {
    /// Of the attempts that `filter` admits.
    pub fn summary<'a>(
        &'a self,
        work: &[Work],

        filter: &Filter,

        zone: &TimeZone,
        today: Date,
    ) -> Summary<'a> {
        let carried_on = carried_on(&self.entries);
        let mut tested = HashSet::new();
        let mut attempts = Vec::new();
        let mut tries = Vec::new();
        let mut days = BTreeMap::<Date, Day>::new();
        let mut records = Records::new();
        let mut last_practised = None;
        for (place, entry) in self.entries.iter().enumerate() {
            let date = zone.to_datetime(entry.at).date();
            if filter.to.is_some_and(|to| date > to) || carried_on.contains(&place) {
                continue;
            }
            last_practised = last_practised.max(Some(date));
            let mut tried = entry.spelt().map(|spelt| Try {
                day: date,
                turn: spelt.answer.turn,
                time: &entry.time,
                spelt,
                ledger: self,
            });
            let is_test = tried.is_some_and(|tried| tried.spelt.test.is_some());
            if let Some(tried) = &mut tried {
                // A test ends by showing its answers, so the same test again that day is no first try.
                if is_test && !tested.insert((date, tried.spelt.word)) {
                    tried.turn = Turn::Again;
                }
                // A word learnt before the first day, or from another list, is still known.
                let answer = tried.spelt.answer.at_turn(tried.turn);
                if answer.is_first_spelling() && !tried.is_ahead_of_teaching() {
                    records.entry(tried.folded()).or_insert_with(|| WordRecord::new(date)).add(answer, date);
                }
            }
            let list = tried.and_then(|tried| tried.list());
            if !filter.admits(self.text(entry.activity), list, is_test, date) {
                continue;
            }

            attempts.push(Counted { id: entry.id, day: date, at_home: entry.at_home, tried });
            let day = days.entry(date).or_default();
            day.time += entry.time;

            if let Some(tried) = tried.filter(|tried| tried.score().words.of > 0 && !tried.task().is_choice())
            {
                *day.by_mode.entry(tried.task().mode).or_default() += tried.score();
            }
            tries.extend(tried);
        }
        let work = || work.iter().filter(|work| filter.admits_work(work));

        Summary {
            as_of: filter.to.map_or(today, |to| to.min(today)),
            words: words::by_word(&tries, work(), &records),
            lists: words::by_list(&tries),
            work: work().map(|work| WorkProgress::new(work, &records)).collect(),
            settings_changes: settings_changes(&tries),
            secure_words: records.values().filter(|record| record.standing() == Standing::Secure).count(),
            attempts,
            tries,
            days,
            last_practised,
        }
    }
}

impl Summary<'_> {
    pub fn time(&self) -> Time {
        self.days.values().map(|day| day.time).sum()
    }

    /// First tries with the word out of sight: the measure of what the child knows.
    pub fn unaided(&self) -> Score {
        self.days.values().map(Day::unaided).sum()
    }

    /// Each task that has had a first try, in the order of [`Task::ALL`], with its score on each day.
    pub fn by_task(&self) -> Vec<(Task, BTreeMap<Date, Score>)> {
        let mut tasks = BTreeMap::new();
        for tried in self.tries.iter().filter(|tried| tried.score().words.of > 0) {
            let new = || (tried.task(), BTreeMap::<Date, Score>::new());
            let (_, days) = tasks.entry(tried.spelt.answer.task_order()).or_insert_with(new);
            *days.entry(tried.day).or_default() += tried.score();
        }
        tasks.into_values().collect()
    }

    /// The possible slips that the teacher has not overruled.
    pub fn slip_count(&self) -> usize {
        self.tries.iter().map(|tried| tried.spelt.slips.len()).sum()
    }

    /// How many attempts showed each, the commonest first. Corrections are left out.
    pub fn patterns(&self) -> Vec<(Pattern, usize)> {
        let mut counts = BTreeMap::new();
        let own_work = self.tries.iter().filter(|tried| tried.turn != Turn::Correction);
        own_work.flat_map(|tried| &tried.spelt.patterns).for_each(|it| *counts.entry(*it).or_default() += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|(_, count)| Reverse(*count));
        counts
    }

    /// The words to practise next, the hardest first.
    pub fn hard_words(&self) -> impl Iterator<Item = &WordProgress> {
        self.words.iter().filter(|word| word.is_hard())
    }

    /// The setting to change, if slips are many under the settings last used.
    pub fn advice(&self) -> Option<Advice> {
        advice::from_tries(&self.tries)
    }

    /// Why the child needs attention, the most pressing first.
    pub fn concerns(&self) -> Vec<Concern> {
        attention::concerns(self)
    }
}

/// One for each day that ended with other settings than the day before.
fn settings_changes(tries: &[Try]) -> Vec<SettingsChange> {
    let days = tries.chunk_by(|one, next| one.day == next.day);
    let mut last_of_day = Vec::from_iter(days.filter_map(<[Try]>::last));
    last_of_day.dedup_by_key(|tried| tried.spelt.access);
    let change = |tried: &Try| {
        let (access, setup) = tried.access();
        SettingsChange { day: tried.day, access, setup }
    };
    last_of_day.into_iter().skip(1).map(change).collect()
}

/// An Alphabet run is saved when it is interrupted, and again, from A, if it is carried on. These are the places of
/// the earlier copies.
fn carried_on(entries: &[Entry]) -> BTreeSet<usize> {
    let (mut later, mut places) = (HashSet::<u64>::new(), BTreeSet::new());
    for (place, entry) in entries.iter().enumerate().rev() {
        let Kind::Run { is_unfinished, beginnings } = &entry.kind else { continue };
        if *is_unfinished && beginnings.last().is_some_and(|whole| later.contains(whole)) {
            places.insert(place);
        }
        later.extend(beginnings);
    }
    places
}
