//! One child's figures.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{
    Advice, Concern, Filter, Games, Goal, History, ListProgress, PatternFound, Score, Time, Try, Verdict,
    WordProgress, WorkProgress, advice, attention, games, words,
};
use crate::review::Review;
use crate::task::{Detail, Mode, Task, Turn};
use crate::{Attempt, Setup};

#[derive(Clone, Debug)]
pub struct Progress<'a> {
    /// Today, or the filter's last day if that is earlier.
    pub as_of: Date,
    /// The attempts that the filter admits, oldest first, each with its local day.
    pub attempts: Vec<(Date, &'a Attempt)>,
    /// Those of them that are spelling.
    pub tries: Vec<Try<'a>>,
    pub days: BTreeMap<Date, Day>,
    /// Every word tried or set, the hardest first.
    pub words: Vec<WordProgress>,
    pub lists: Vec<ListProgress>,
    pub work: Vec<WorkProgress>,
    pub games: Games<'a>,
    pub goal: Option<&'a Goal>,
    /// The last day with any attempt at all, whatever the filter's first day, list or activity.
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
        Self::among(history, filter, |_| true, zone, today)
    }

    /// As [`Self::new`], for only the attempts that are `wanted` too. That is given each one's spelling detail.
    pub fn among(
        history: &'a History,
        filter: &Filter,
        wanted: impl Fn(Option<&Detail>) -> bool,
        zone: &TimeZone,
        today: Date,
    ) -> Self {
        let mut tested = HashSet::new();
        let (mut attempts, mut tries, mut days) = (Vec::new(), Vec::new(), BTreeMap::<Date, Day>::new());
        let (mut review, mut last_practised) = (Review::default(), None);
        for (index, attempt) in history.attempts.iter().enumerate() {
            let date = zone.to_datetime(attempt.at).date();
            if filter.to.is_some_and(|to| date > to)
                || games::is_carried_on_in(attempt, &history.attempts[index + 1..])
            {
                continue;
            }
            last_practised = last_practised.max(Some(date));
            let mut detail = Detail::of(attempt);
            // A test ends by showing its answers, so the same test again that day is no first try.
            if let Some(detail) =
                detail.as_mut().filter(|it| it.test && !tested.insert((date, &attempt.target)))
            {
                detail.turn = Turn::Again;
            }
            // A word learnt before the first day, or from another list, is still known.
            if let Some(detail) = &detail {
                review.add(attempt, detail, date);
            }
            if !filter.admits(attempt, detail.as_ref(), date) || !wanted(detail.as_ref()) {
                continue;
            }
            attempts.push((date, attempt));
            let day = days.entry(date).or_default();
            day.time += Time::of(attempt);
            if let Some(detail) = detail {
                let tried = Try::new(attempt, detail, date, &history.overruled);
                if tried.score().words.of > 0 && !tried.is_choice() {
                    *day.by_mode.entry(tried.detail.mode).or_default() += tried.score();
                }
                tries.push(tried);
            }
        }
        let work = || history.work.iter().filter(|work| filter.admits_work(work));
        Self {
            as_of: filter.to.map_or(today, |to| to.min(today)),
            words: words::by_word(&tries, work(), &review),
            lists: words::by_list(&tries),
            work: work().map(|work| WorkProgress::new(work, &review)).collect(),
            games: Games::new(&attempts, zone),
            goal: history.goal.as_ref(),
            attempts,
            tries,
            days,
            last_practised,
        }
    }

    pub fn time(&self) -> Time {
        self.days.values().map(|day| day.time).sum()
    }

    /// First tries with the word out of sight: the measure of what the child knows.
    pub fn unaided(&self) -> Score {
        self.days.values().map(Day::unaided).sum()
    }

    pub fn in_mode(&self, mode: Mode) -> Score {
        self.days.values().filter_map(|day| day.by_mode.get(&mode).copied()).sum()
    }

    /// Each task that has had a first try, in the order of [`Task::ALL`], with its score on each day.
    pub fn by_task(&self) -> Vec<(Task, BTreeMap<Date, Score>)> {
        let mut tasks = BTreeMap::new();
        for tried in self.tries.iter().filter(|tried| tried.score().words.of > 0) {
            let task = tried.task();
            let place = (Task::ALL.iter().position(|known| *known == task), task.mode);
            let (_, days) = tasks.entry(place).or_insert((task, BTreeMap::<Date, Score>::new()));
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
        self.tries.iter().map(|tried| tried.standing_slips().count()).sum()
    }

    /// The commonest first.
    pub fn patterns(&self) -> Vec<PatternFound<'_>> {
        words::patterns(&self.tries)
    }

    /// The words to practise next, the hardest first.
    pub fn hard_words(&self) -> impl Iterator<Item = &WordProgress> {
        self.words.iter().filter(|word| word.is_hard())
    }

    /// At most one for a day: the settings that the day ended with.
    pub fn settings_changes(&self) -> Vec<SettingsChange<'a>> {
        let mut last_of_day: Vec<SettingsChange> = (self.tries.chunk_by(|one, next| one.day == next.day))
            .filter_map(<[Try]>::last)
            .map(|tried| SettingsChange {
                day: tried.day,
                access: &tried.attempt.access,
                setup: &tried.attempt.setup,
            })
            .collect();
        last_of_day.dedup_by(|next, one| (one.access, one.setup) == (next.access, next.setup));
        last_of_day.into_iter().skip(1).collect()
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
