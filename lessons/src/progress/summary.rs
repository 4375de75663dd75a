//! One child's figures, counted from their ledger.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use uuid::Uuid;

use super::ledger::{Entry, Kind, Ledger};
use super::words::Records;
use super::{
    Advice, Concern, Day, Filter, Goal, ListProgress, Outcome, SettingsChange, Verdict, WordProgress, Work,
    WorkProgress, advice, attention, words,
};
use crate::reading::{Pattern, Score, Time, Try};
use crate::review::Record;
use crate::task::{Detail, Task, Turn};
use crate::{Attempt, Setup};

#[derive(Clone, Debug)]
pub struct Summary<'a> {
    /// Today, or the filter's last day if that is earlier.
    pub as_of: Date,
    /// The attempts that the filter admits, oldest first.
    pub attempts: Vec<Counted<'a>>,
    /// Those of them that are spelling.
    pub tries: Vec<Outcome<'a>>,
    pub days: BTreeMap<Date, Day>,
    /// Every word tried or set, the hardest first.
    pub words: Vec<WordProgress>,
    pub lists: Vec<ListProgress>,
    pub work: Vec<WorkProgress>,
    pub goal: Option<&'a Goal>,
    /// The last day with any attempt at all, whatever the filter's first day, list or activity.
    pub last_practised: Option<Date>,
    pub(super) changes: Vec<(Date, (String, Setup))>,
}

/// An attempt that is in a summary.
#[derive(Clone, Copy, Debug)]
pub struct Counted<'a> {
    pub id: Uuid,
    /// The local day.
    pub day: Date,
    /// Its place in the ledger.
    pub(super) place: usize,
    turn: Option<Turn>,
    ledger: &'a Ledger,
}

impl Counted<'_> {
    pub fn is_spelling(&self) -> bool {
        self.turn.is_some()
    }

    /// Given the attempt itself, its close reading as it was counted.
    pub fn read<'b>(&self, attempt: &'b Attempt) -> Option<Try<'b>> {
        let detail = Detail { turn: self.turn?, ..attempt.spelling()?.clone() };
        Some(Try::new(attempt, detail, self.day, &self.ledger.overruled))
    }
}

impl Ledger {
    /// Of the attempts that `filter` admits.
    pub fn summary<'a>(
        &'a self,
        work: &[Work],
        goal: Option<&'a Goal>,
        filter: &Filter,

        zone: &TimeZone,
        today: Date,
    ) -> Summary<'a> {
        let (carried_on, mut tested) = (carried_on(&self.entries), HashSet::new());
        let (mut attempts, mut tries, mut days) = (Vec::new(), Vec::new(), BTreeMap::<Date, Day>::new());
        let (mut records, mut last_practised) = (Records::new(), None);
        for (place, entry) in self.entries.iter().enumerate() {
            let date = zone.to_datetime(entry.at).date();
            if filter.to.is_some_and(|to| date > to) || carried_on.contains(&place) {
                continue;
            }
            last_practised = last_practised.max(Some(date));
            let mut tried = self.outcome(entry, date);
            let is_test = tried.is_some_and(|tried| tried.spelt.test.is_some());
            if let Some(tried) = &mut tried {
                // A test ends by showing its answers, so the same test again that day is no first try.
                if is_test && !tested.insert((date, tried.spelt.word)) {
                    tried.turn = Turn::Again;
                }
                // A word learnt before the first day, or from another list, is still known.
                let answer = tried.spelt.answer.at_turn(tried.turn);
                if answer.is_first_spelling() {
                    records.entry(tried.folded()).or_insert_with(|| Record::new(date)).add(answer, date);
                }
            }
            let list = tried.and_then(|tried| tried.list());
            if !filter.admits(self.text(entry.activity), list, is_test, date) {
                continue;
            }
            let turn = tried.map(|tried| tried.turn);
            attempts.push(Counted { id: entry.id, day: date, place, turn, ledger: self });
            let day = days.entry(date).or_default();
            day.time += entry.time;
            if let Some(tried) = tried.filter(|tried| tried.score().words.of > 0 && !tried.is_choice()) {
                *day.by_mode.entry(tried.task().mode).or_default() += tried.score();
            }
            tries.extend(tried);
        }
        let work = || work.iter().filter(|work| filter.admits_work(work));
        let changes = changes(&tries, |tried| (tried.day, tried.spelt.way));
        Summary {
            as_of: filter.to.map_or(today, |to| to.min(today)),
            words: words::by_word(&tries, work(), &records),
            lists: words::by_list(&tries),
            work: work().map(|work| WorkProgress::new(work, &records)).collect(),
            changes: changes.map(|tried| (tried.day, tried.way())).collect(),
            goal,
            attempts,
            tries,
            days,
            last_practised,
        }
    }

    pub(super) fn outcome<'a>(&'a self, entry: &'a Entry, day: Date) -> Option<Outcome<'a>> {
        entry.spelt().map(|spelt| Outcome {
            day,
            turn: spelt.answer.turn,
            time: entry.time,
            spelt,
            ledger: self,
        })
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

    pub fn goal_verdict(&self) -> Option<Verdict> {
        self.goal.map(|goal| self.verdict_on(goal))
    }

    pub fn verdict_on(&self, goal: &Goal) -> Verdict {
        goal.verdict(&Vec::from_iter(self.days.iter().map(|(date, day)| (*date, day.unaided()))))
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

    /// At most one for a day: the settings that the day ended with.
    pub fn settings_changes(&self) -> Vec<SettingsChange<'_>> {
        self.changes
            .iter()
            .map(|(day, (access, setup))| SettingsChange { day: *day, access, setup })
            .collect()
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

/// The last try of each day that ended with other settings than the day before.
pub(super) fn changes<T, S: PartialEq>(
    tries: &[T],
    read: impl Fn(&T) -> (Date, S),
) -> impl Iterator<Item = &T> {
    let days = tries.chunk_by(|one, next| read(one).0 == read(next).0);
    let mut last_of_day = Vec::from_iter(days.filter_map(<[T]>::last));
    last_of_day.dedup_by_key(|tried| read(tried).1);
    last_of_day.into_iter().skip(1)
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
