//! A term, week by week: the holidays, filling the weeks in, and moving them.

use itertools::{Itertools, chain};
use jiff::civil::{Date, Weekday};
use jiff::{Timestamp, ToSpan};
use lessons::{ListId, WordList};

use crate::assignments::{self, Assignment, Work};
use crate::{Change, Records, Who, dates, kinds, lists, testing};

/// Two years.
pub const MOST_WEEKS: usize = 104;

pub fn is_holiday(records: &Records, day: Date) -> bool {
    kinds::holiday::at(dates::monday(day)).is_filled(records)
}

/// Marks or unmarks a week. What was planned for a new holiday comes after it.
pub fn holiday(records: &Records, monday: Date, is_one: bool) -> Vec<Change> {
    let mark = kinds::holiday::at(monday).set(is_one.then_some(&true));
    let whose = assignments::all(records).into_iter().map(|assignment| assignment.who).sorted().dedup();
    let pushed = whose.filter(|_| is_one).flat_map(|who| Week { who, monday }.pushing(records));
    pushed.chain([mark]).collect()
}

/// `first`, and the same day of each later week, but for the holidays.
pub fn school_weeks(records: &Records, first: Date) -> impl Iterator<Item = Date> {
    first.series(1.week()).filter(|day| !is_holiday(records, *day))
}

/// What every week of a plan has in common.
#[derive(Clone, Debug, Default)]
pub struct Routine {
    pub mode: Option<String>,
    pub test_day: Option<Weekday>,
}

impl Routine {
    /// A list for seven days, and its test.
    pub fn week(&self, who: &Who, list: &ListId, from: Date, now: Timestamp) -> Vec<Assignment> {
        self.between(who, list, (from, Some(from.saturating_add(6.days()))), now)
    }

    pub fn between(
        &self,
        who: &Who,
        list: &ListId,
        (from, until): (Date, Option<Date>),
        now: Timestamp,
    ) -> Vec<Assignment> {
        let work = Assignment::new(who.clone(), Work::List(list.clone()), now);
        let test = |day| Assignment::test(who.clone(), list.clone(), dates::on_or_after(from, day), now);
        let practice = Assignment { from: Some(from), until, mode: self.mode.clone(), ..work };
        chain([practice], self.test_day.map(test)).collect()
    }
}

/// The list itself if it has at most `size` words, or else even portions of it, each a list to be saved.
pub fn portions(records: &Records, id: &ListId, size: Option<usize>) -> Vec<WordList> {
    let Some(list) = lists::get(records, id, lists::variety(records)) else { return Vec::new() };
    let count = list.words.len().div_ceil(size.unwrap_or(usize::MAX).max(1));
    let portion = |at: usize| {
        let [start, end] = [at, at + 1].map(|place| (place * list.words.len()).div_ceil(count));
        lists::place(records, &format!("{}, part {}", list.name, at + 1), &list.words[start..end], false)
    };
    if count > 1 { (0..count.min(MOST_WEEKS + 1)).map(portion).collect() } else { vec![list] }
}

/// Saves those of the lists that are new.
pub fn saving_new(records: &Records, planned: &[WordList]) -> Vec<Change> {
    let new = planned.iter().filter(|list| lists::name(records, &list.id).is_none());
    new.cloned().map(Change::SaveList).collect()
}

/// One box of the planner.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Week {
    pub who: Who,
    pub monday: Date,
}

impl Week {
    pub fn holds(&self, assignment: &Assignment) -> bool {
        assignment.who == self.who && assignment.from.is_some_and(|from| dates::monday(from) == self.monday)
    }

    /// Its tests come last.
    pub fn work(&self, records: &Records) -> Vec<Assignment> {
        let work = assignments::all(records).into_iter().filter(|assignment| self.holds(assignment));
        work.sorted_by_key(|assignment| assignment.work.is_test()).collect()
    }

    pub fn lists(&self, records: &Records) -> Vec<ListId> {
        let practice = self.work(records).into_iter().filter(|it| !it.work.is_test());
        practice.filter_map(|it| it.work.list().cloned()).collect()
    }

    pub fn routine(&self, records: &Records) -> Routine {
        let work = self.work(records);
        Routine {
            mode: work.iter().find_map(|it| it.mode.clone()),
            test_day: work.iter().find(|it| it.work.is_test()).map(|test| test.begins().weekday()),
        }
    }

    pub fn emptying(&self, records: &Records) -> Vec<Change> {
        self.work(records).iter().flat_map(|assignment| testing::withdrawing(records, assignment)).collect()
    }

    /// Puts these lists in place of those that it has. A test that stays as it was goes on undisturbed.
    pub fn filling(
        &self,
        records: &Records,
        lists: &[ListId],
        routine: &Routine,
        now: Timestamp,
    ) -> Vec<Change> {
        let new =
            Vec::from_iter(lists.iter().flat_map(|list| routine.week(&self.who, list, self.monday, now)));
        let stays = |old: &Assignment| {
            new.iter().any(|it| it.work.is_test() && (&it.work, it.from) == (&old.work, old.from))
        };
        let old = self.work(records).into_iter().filter(|old| old.work.list().is_some() && !stays(old));
        let removals = Vec::from_iter(old.flat_map(|old| testing::withdrawing(records, &old)));
        removals.into_iter().chain(new.iter().map(Assignment::saving)).collect()
    }

    pub fn swapping(&self, records: &Records, other: &Self) -> Vec<Change> {
        moving(records, [(self, other), (other, self)])
    }

    /// Leaves it empty, by moving it and the weeks after it on by one, as far as the first gap.
    pub fn pushing(&self, records: &Records) -> Vec<Change> {
        let run = self.run(records, false);
        moving(records, run.iter().zip(&run[1..]))
    }

    /// Fills it, when it is empty, by moving the weeks after it back by one.
    pub fn closing(&self, records: &Records) -> Vec<Change> {
        let run = self.run(records, true);
        moving(records, run[1..].iter().zip(&run))
    }

    /// This week and the school weeks after it, up to and with the first that is empty.
    fn run(&self, records: &Records, passes_over_this: bool) -> Vec<Self> {
        let (all, mut run) = (assignments::all(records), vec![self.clone()]);
        for monday in school_weeks(records, self.monday.saturating_add(1.week())) {
            let goes_on =
                |last: &Self| (passes_over_this && last == self) || all.iter().any(|it| last.holds(it));
            if !run.last().is_some_and(goes_on) {
                break;
            }
            run.push(Self { who: self.who.clone(), monday });
        }
        run
    }
}

fn moving<'a>(records: &Records, pairs: impl IntoIterator<Item = (&'a Week, &'a Week)>) -> Vec<Change> {
    let (mut removals, mut additions) = (Vec::new(), Vec::new());
    for (from, to) in pairs {
        let shift = |day: Option<Date>| day.map(|day| day.saturating_add(to.monday - from.monday));
        for old in from.work(records) {
            removals.extend(testing::withdrawing(records, &old));
            let moved =
                Assignment { who: to.who.clone(), from: shift(old.from), until: shift(old.until), ..old };
            additions.push(moved.saving());
        }
    }
    [removals, additions].concat()
}
