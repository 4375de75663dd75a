//! A term, week by week: the holidays, filling the weeks in, and moving them.

pub(crate) mod sheet;

use jiff::civil::{Date, Weekday};
use jiff::{Timestamp, ToSpan};
use lessons::{ListId, WordList};
use store::{Change, Class};

use super::assignments::{self, Assignment, Work};
use super::lists::{self, arrivals};
use super::{Who, dates, testing};

const HOLIDAY: &str = "holiday";
/// Two years.
pub(crate) const MOST_WEEKS: usize = 104;

pub(crate) fn is_holiday(class: &Class, day: Date) -> bool {
    class.document(HOLIDAY, &dates::monday(day).to_string()).is_some()
}

/// Marks or unmarks a week. What was planned for a new holiday comes after it.
pub(crate) fn holiday(class: &Class, monday: Date, is_one: bool) -> Vec<Change> {
    let mark = Change::put(HOLIDAY, monday.to_string(), None, &is_one.then_some(true));
    let mut whose = Vec::from_iter(assignments::all(class).into_iter().map(|assignment| assignment.who));
    whose.sort();
    whose.dedup();
    let pushed = whose.into_iter().filter(|_| is_one).flat_map(|who| Week { who, monday }.pushing(class));
    pushed.chain([mark]).collect()
}

/// `first`, and the same day of each later week, but for the holidays.
pub(crate) fn school_weeks(class: &Class, first: Date) -> impl Iterator<Item = Date> {
    first.series(1.week()).filter(|day| !is_holiday(class, *day))
}

/// What every week of a plan has in common.
#[derive(Clone, Debug, Default)]
pub(crate) struct Routine {
    pub mode: Option<String>,
    pub test_day: Option<Weekday>,
}

impl Routine {
    /// A list for seven days, and its test.
    pub(crate) fn week(&self, who: &Who, list: &ListId, from: Date, now: Timestamp) -> Vec<Assignment> {
        self.between(who, list, (from, Some(from.saturating_add(6.days()))), now)
    }

    pub(crate) fn between(
        &self,
        who: &Who,
        list: &ListId,
        (from, until): (Date, Option<Date>),
        now: Timestamp,
    ) -> Vec<Assignment> {
        let work = Assignment::new(who.clone(), Work::List(list.clone()), now);
        let test = self
            .test_day
            .map(|day| Assignment::test(who.clone(), list.clone(), dates::on_or_after(from, day), now));
        [Assignment { from: Some(from), until, mode: self.mode.clone(), ..work }]
            .into_iter()
            .chain(test)
            .collect()
    }
}

/// The list itself if it has at most `size` words, or else even portions of it, each a list to be saved.
pub(crate) fn portions(class: &Class, id: &ListId, size: Option<usize>) -> Vec<WordList> {
    let Some(list) = lists::get(class, id, lists::variety(class)) else { return Vec::new() };
    let count = list.words.len().div_ceil(size.unwrap_or(usize::MAX).max(1));
    let portion = |at: usize| {
        let [start, end] = [at, at + 1].map(|place| (place * list.words.len()).div_ceil(count));
        arrivals::place(
            class,
            &t!("plan-portion", list = &list.name, number = at + 1),
            &list.words[start..end],
            false,
        )
    };
    if count > 1 { (0..count.min(MOST_WEEKS + 1)).map(portion).collect() } else { vec![list] }
}

/// Saves those of the lists that are new.
pub(crate) fn saving_new(class: &Class, planned: &[WordList]) -> Vec<Change> {
    planned
        .iter()
        .filter(|list| lists::name(class, &list.id).is_none())
        .cloned()
        .map(Change::SaveList)
        .collect()
}

/// One box of the planner.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Week {
    pub who: Who,
    pub monday: Date,
}

impl Week {
    pub(crate) fn holds(&self, assignment: &Assignment) -> bool {
        assignment.who == self.who && assignment.from.is_some_and(|from| dates::monday(from) == self.monday)
    }

    /// Its tests come last.
    pub(crate) fn work(&self, class: &Class) -> Vec<Assignment> {
        let mut work = assignments::all(class);
        work.retain(|assignment| self.holds(assignment));
        work.sort_by_key(|assignment| assignment.work.is_test());
        work
    }

    pub(crate) fn lists(&self, class: &Class) -> Vec<ListId> {
        self.work(class)
            .iter()
            .filter(|it| !it.work.is_test())
            .filter_map(|it| it.work.list())
            .cloned()
            .collect()
    }

    pub(crate) fn routine(&self, class: &Class) -> Routine {
        let work = self.work(class);
        Routine {
            mode: work.iter().find_map(|it| it.mode.clone()),
            test_day: work.iter().find(|it| it.work.is_test()).map(|test| test.begins().weekday()),
        }
    }

    pub(crate) fn emptying(&self, class: &Class) -> Vec<Change> {
        self.work(class).iter().flat_map(|assignment| testing::withdrawing(class, assignment)).collect()
    }

    /// Puts these lists in place of those that it has. A test that stays as it was goes on undisturbed.
    pub(crate) fn filling(
        &self,
        class: &Class,
        lists: &[ListId],
        routine: &Routine,
        now: Timestamp,
    ) -> Vec<Change> {
        let new =
            Vec::from_iter(lists.iter().flat_map(|list| routine.week(&self.who, list, self.monday, now)));
        let stays = |old: &Assignment| {
            new.iter().any(|it| it.work.is_test() && (&it.work, it.from) == (&old.work, old.from))
        };
        let old = self.work(class).into_iter().filter(|old| old.work.list().is_some() && !stays(old));
        let removals = Vec::from_iter(old.flat_map(|old| testing::withdrawing(class, &old)));
        removals.into_iter().chain(new.iter().map(Assignment::saving)).collect()
    }

    pub(crate) fn swapping(&self, class: &Class, other: &Self) -> Vec<Change> {
        moving(class, [(self, other), (other, self)])
    }

    /// Leaves it empty, by moving it and the weeks after it on by one, as far as the first gap.
    pub(crate) fn pushing(&self, class: &Class) -> Vec<Change> {
        let run = self.run(class, false);
        moving(class, run.iter().zip(&run[1..]))
    }

    /// Fills it, when it is empty, by moving the weeks after it back by one.
    pub(crate) fn closing(&self, class: &Class) -> Vec<Change> {
        let run = self.run(class, true);
        moving(class, run[1..].iter().zip(&run))
    }

    /// This week and the school weeks after it, up to and with the first that is empty.
    fn run(&self, class: &Class, passes_over_this: bool) -> Vec<Self> {
        let (all, mut run) = (assignments::all(class), vec![self.clone()]);
        for monday in school_weeks(class, self.monday.saturating_add(1.week())) {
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

fn moving<'a>(class: &Class, pairs: impl IntoIterator<Item = (&'a Week, &'a Week)>) -> Vec<Change> {
    let (mut removals, mut additions) = (Vec::new(), Vec::new());
    for (from, to) in pairs {
        let shift = |day: Option<Date>| day.map(|day| day.saturating_add(to.monday - from.monday));
        for old in from.work(class) {
            removals.extend(testing::withdrawing(class, &old));
            additions.push(
                Assignment { who: to.who.clone(), from: shift(old.from), until: shift(old.until), ..old }
                    .saving(),
            );
        }
    }
    [removals, additions].concat()
}
