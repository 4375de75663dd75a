//! A child's mark in each test, worked out from their attempts.

use lessons::ListId;
use records::testing::Test;

use super::prelude::*;

/// A child needs attention if their latest mark is under this, even with slips forgiven.
const LOW_PER_CENT: f64 = 60.0;
const DAYS_OF_ATTENTION: i32 = 28;

#[derive(Clone, Debug)]
pub(crate) struct TestMark {
    pub test: Test,
    pub name: String,
    pub is_open: bool,
    pub words: usize,
    pub answered: usize,
    pub right: usize,
    /// Each word that was wrong, and what was written.
    pub misses: Vec<(String, String)>,
    /// The same for those that would have been right but for a possible slip.
    pub slips: Vec<(String, String)>,
    /// The mark before it was last reopened.
    pub earlier: Option<Tally>,
}

impl TestMark {
    pub(crate) fn is_finished(&self) -> bool {
        self.answered >= self.words && self.answered > 0
    }

    pub(crate) fn raw(&self) -> Tally {
        Tally::new(self.right, self.words)
    }

    pub(crate) fn without_slips(&self) -> Tally {
        Tally::new(self.right + self.slips.len(), self.words)
    }

    pub(crate) fn is_low(&self) -> bool {
        self.is_finished() && self.without_slips().percent().is_some_and(|percent| percent < LOW_PER_CENT)
    }

    pub(crate) fn state(&self) -> &'static str {
        match self.answered {
            _ if self.is_finished() => "taken",
            0 if self.is_open => "open",
            0 => "not-taken",
            _ => "unfinished",
        }
    }

    pub(crate) fn in_words(&self) -> String {
        let Self { right, words, answered, .. } = *self;
        let id = format!("mark.{}", self.state());
        t!(id, right = right, words = words, answered = answered, slips = self.slips.len())
    }

    /// How it would stand if the teacher closed it or, if it is not waiting for the child, reopened it.
    pub(crate) fn toggled(&self) -> Test {
        if self.is_open { self.test.clone().closed() } else { self.test.clone().reopened(self.is_finished()) }
    }

    pub(super) fn json(&self) -> Value {
        let words = |pairs: &[(String, String)]| Vec::from_iter(pairs.iter().map(|(word, _)| word.clone()));
        json!({
            "list": self.name, "day": self.test.day, "state": self.state(), "words": self.words,
            "answered": self.answered, "right": self.right, "missed": words(&self.misses),
            "slips": words(&self.slips), "earlier": self.earlier,
        })
    }

    fn take(&mut self, tries: &[&Try]) {
        let first = tries.iter().unique_by(|tried| tried.word()).collect_vec();
        let wrong = |is_slip: bool| {
            let wrong = first.iter().filter(|it| !it.is_right() && it.is_right_without_slips() == is_slip);
            wrong.map(|it| (it.word().into(), it.entered_in_test().unwrap_or_default().into())).collect()
        };
        self.earlier = self.is_finished().then(|| self.raw()).or(self.earlier);
        self.misses = wrong(false);
        self.slips = wrong(true);
        self.answered = first.len();
        self.right = first.iter().filter(|it| it.is_right()).count();
        let stamp = tries.last().and_then(|last| last.stamp());
        self.words = stamp.map_or(0, |stamp| stamp.words).max(self.answered);
        self.test.round = self.test.round.max(stamp.map_or(0, |stamp| stamp.round));
    }
}

/// Oldest first. An attempt that names no test belongs with the others at its list that day.
pub(crate) fn of(pupil: &Pupil, progress: &Summary) -> Vec<TestMark> {
    let mut taken: BTreeMap<(Date, &str), BTreeMap<u32, Vec<&Try>>> = BTreeMap::new();
    for tried in progress.tries.iter().filter(|tried| tried.entered_in_test().is_some()) {
        let Some(list) = tried.list() else { continue };
        let (day, round) = tried.stamp().map_or((tried.day, 0), |stamp| (stamp.day, stamp.round));
        taken.entry((day, list)).or_default().entry(round).or_default().push(tried);
    }
    let mut marks = pupil.tests.clone();
    for ((day, list), rounds) in taken {
        let place = marks.iter().position(|mark| (mark.test.day, mark.test.list.0.as_str()) == (day, list));
        let place = place.unwrap_or_else(|| {
            let name =
                rounds.values().flatten().next().map(|it| it.list_name().to_owned()).unwrap_or_default();
            marks.push(unanswered(Test::new(ListId(list.to_owned()), day), name, 0, false));
            marks.len() - 1
        });
        rounds.values().for_each(|tries| marks[place].take(tries));
    }
    marks.sort_by_key(|mark| mark.test.day);
    marks
}

pub(super) fn unanswered(test: Test, name: String, words: usize, is_open: bool) -> TestMark {
    let (misses, slips) = Default::default();
    TestMark { test, name, is_open, words, answered: 0, right: 0, misses, slips, earlier: None }
}

pub(super) fn low((pupil, progress): &Child) -> Option<TestMark> {
    let latest = of(pupil, progress).into_iter().rfind(TestMark::is_finished);
    latest.filter(|mark| mark.is_low() && (progress.as_of - mark.test.day).get_days() < DAYS_OF_ATTENTION)
}

pub(super) fn concern(mark: &TestMark) -> String {
    let day = wording::date(mark.test.day);
    t!("mark-is-low", mark = wording::out_of(mark.raw()), list = &mark.name, day = day)
}
