//! One child's figures together with the attempts behind them, for a history that is all in memory.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{
    Advice, Concern, Counted, Filter, Games, Goal, History, Ledger, ListProgress, PatternFound, Summary,
    Verdict, WordProgress, WorkProgress, summary, words,
};
use crate::reading::{Score, Time, Try};
use crate::task::Mode;
use crate::{Attempt, Setup};

/// A field or method that [`Summary`] also has means the same here.
#[derive(Clone, Debug)]
pub struct Progress<'a> {
    pub as_of: Date,
    /// Each with its local day.
    pub attempts: Vec<(Date, &'a Attempt)>,
    pub tries: Vec<Try<'a>>,
    pub days: BTreeMap<Date, Day>,
    pub words: Vec<WordProgress>,
    pub lists: Vec<ListProgress>,
    pub work: Vec<WorkProgress>,
    pub games: Games<'a>,
    pub goal: Option<&'a Goal>,
    pub last_practised: Option<Date>,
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SettingsChange<'a> {
    pub day: Date,
    pub access: &'a str,
    pub setup: &'a Setup,
}

impl<'a> Progress<'a> {
    pub fn new(history: &'a History, filter: &Filter, zone: &TimeZone, today: Date) -> Self {
        let (mut ledger, goal) = (Ledger::with(history.overruled.clone()), history.goal.as_ref());
        history.attempts.iter().for_each(|attempt| ledger.add(attempt, 0));
        let Summary { as_of, attempts: counted, days, words, lists, work, last_practised, .. } =
            ledger.summary(&history.work, goal, filter, zone, today);
        let whole = |counted: &Counted| &history.attempts[counted.place];
        let attempts = Vec::from_iter(counted.iter().map(|counted| (counted.day, whole(counted))));
        let tries = counted.iter().filter_map(|counted| counted.read(whole(counted))).collect();
        let games = Games::new(&attempts, zone);
        Self { as_of, attempts, tries, days, words, lists, work, games, goal, last_practised }
    }

    pub fn time(&self) -> Time {
        self.days.values().map(|day| day.time).sum()
    }

    pub fn unaided(&self) -> Score {
        self.days.values().map(Day::unaided).sum()
    }

    pub fn in_mode(&self, mode: Mode) -> Score {
        self.days.values().filter_map(|day| day.by_mode.get(&mode).copied()).sum()
    }

    pub fn goal_verdict(&self) -> Option<Verdict> {
        self.summarised(|summary| summary.goal_verdict())
    }

    pub fn slip_count(&self) -> usize {
        self.tries.iter().map(|tried| tried.standing_slips().count()).sum()
    }

    /// The commonest first.
    pub fn patterns(&self) -> Vec<PatternFound<'_>> {
        words::patterns(&self.tries)
    }

    pub fn hard_words(&self) -> impl Iterator<Item = &WordProgress> {
        self.words.iter().filter(|word| word.is_hard())
    }

    pub fn settings_changes(&self) -> Vec<SettingsChange<'a>> {
        let way = |&Try { day, attempt, .. }: &Try<'a>| (day, (&attempt.access, &attempt.setup));
        let changes = summary::changes(&self.tries, way).map(way);
        changes.map(|(day, (access, setup))| SettingsChange { day, access, setup }).collect()
    }

    pub fn advice(&self) -> Option<Advice> {
        self.summarised(|summary| summary.advice())
    }

    pub fn concerns(&self) -> Vec<Concern> {
        self.summarised(|summary| summary.concerns())
    }

    fn summarised<T>(&self, read: impl FnOnce(&Summary) -> T) -> T {
        let mut ledger = Ledger::default();
        self.tries.iter().for_each(|tried| ledger.add_as_read(tried.attempt, Some(tried), 0));
        let tries = ledger.entries.iter().zip(&self.tries);
        let Self { as_of, days, words, lists, work, goal, last_practised, .. } = self.clone();
        let tries = tries.filter_map(|(entry, tried)| ledger.outcome(entry, tried.day)).collect();
        let (attempts, changes) = Default::default();
        read(&Summary { as_of, attempts, tries, days, words, lists, work, goal, last_practised, changes })
    }
}
