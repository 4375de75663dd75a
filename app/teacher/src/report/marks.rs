//! A child's mark in each test, worked out from their attempts.

use std::collections::BTreeSet;

use lessons::ListId;
use lessons::task::Proof;
use lessons::writing::letters::fold;
use records::rulings::Ruling;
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
    /// The same for those that sound like the word, which had no sentence.
    pub allowed: Vec<(String, String)>,
    /// The mark before it was last reopened.
    pub earlier: Option<Tally>,
    pub is_absent: bool,
    /// The round that the mark is from. Any later one has been reopened, and is not finished.
    pub marked_round: Option<u32>,
    /// The child's own answers came to this, whatever the teacher has entered since.
    pub as_answered: Option<Tally>,
    /// With none, it was dictated, and answered by the child alone at school.
    pub ways: BTreeSet<Way>,
}

/// How a mark was got, where a reader would otherwise take it for more than it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Way {
    SeenFirst,
    WithAdult,
    AtHome,
    OnPaper,
    Corrected,
    EitherSpelling,
}

impl Way {
    /// A Fluent id. It has a `.letter` for the markbook, and a sentence for `.parents`.
    pub(crate) fn id(self) -> String {
        format!("way-{}", wording::stored_name(self))
    }

    fn of(tried: &Try) -> impl Iterator<Item = Self> + use<> {
        let ways = [
            (Self::SeenFirst, tried.task().proves != Proof::Knowledge),
            (Self::WithAdult, tried.is_with_adult()),
            (Self::AtHome, tried.is_at_home()),
        ];
        ways.into_iter().filter_map(|(way, holds)| holds.then_some(way))
    }
}

impl TestMark {
    pub(crate) fn is_finished(&self) -> bool {
        self.answered >= self.words && self.answered > 0
    }

    /// The mark stands until the child takes it again.
    pub(crate) fn is_reopened(&self) -> bool {
        self.is_open && self.is_finished()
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
            _ if self.is_absent && (self.answered == 0 || !self.is_open) => "absent",
            0 if self.is_open => "open",
            0 => "not-taken",
            _ => "unfinished",
        }
    }

    pub(crate) fn in_words(&self) -> String {
        let Self { right, words, answered, .. } = *self;
        let id = format!("mark.{}", self.state());
        let mark = t!(id, right = right, words = words, answered = answered, slips = self.slips.len());
        chain([mark], self.ways_in_words()).join(", ")
    }

    pub(crate) fn ways_in_words(&self) -> impl Iterator<Item = String> {
        let was = self.as_answered.map(wording::out_of).unwrap_or_default();
        let allowed = self
            .allowed
            .iter()
            .map(|(word, entered)| t!("way-either-spelling.one", word = word, entered = entered))
            .join(", ");
        self.ways.iter().map(move |way| t!(way.id(), was = &was, allowed = &allowed))
    }

    /// How it would stand if the teacher closed it or, if it is not waiting for the child, reopened it.
    pub(crate) fn toggled(&self) -> Test {
        let is_round_over = self.is_finished() && self.marked_round >= Some(self.test.round);
        if self.is_open { self.test.clone().closed() } else { self.test.clone().reopened(is_round_over) }
    }

    pub(super) fn json(&self) -> Value {
        let words = |pairs: &[(String, String)]| Vec::from_iter(pairs.iter().map(|(word, _)| word.clone()));
        json!({
            "list": self.name, "day": self.test.day, "state": self.state(), "words": self.words,
            "answered": self.answered, "right": self.right, "missed": words(&self.misses),
            "slips": words(&self.slips), "earlier": self.earlier, "how": self.ways, "as_answered": self.as_answered,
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
        let written =
            first.iter().filter(|it| it.is_right()).filter_map(|it| Some((it.word(), it.entered_in_test()?)));
        let allowed = written.filter(|(word, entered)| fold(word) != fold(entered.trim()));
        self.allowed = allowed.map(|(word, entered)| (word.into(), entered.into())).collect();
        self.answered = first.len();
        self.right = first.iter().filter(|it| it.is_right()).count();
        let stamp = tries.last().and_then(|last| last.stamp());
        self.words = stamp.map_or(0, |stamp| stamp.words).max(self.answered);
        self.test.round = self.test.round.max(stamp.map_or(0, |stamp| stamp.round));
        self.is_absent = false;
        self.as_answered = self.is_finished().then(|| self.raw());
        self.ways = first.iter().flat_map(|tried| Way::of(tried)).collect();
        self.ways.extend((!self.allowed.is_empty()).then_some(Way::EitherSpelling));
    }

    /// `has_answers` if the child answered any of the round that it is about.
    fn obey(&mut self, ruling: &Ruling, has_answers: bool) {
        let Some(mark) = ruling.mark else {
            self.is_absent = true;
            return;
        };
        if has_answers && self.is_finished() {
            self.ways.insert(Way::Corrected);
        } else {
            *self = Self {
                earlier: self.is_finished().then(|| self.raw()).or(self.earlier),
                ways: [Way::OnPaper].into(),
                marked_round: self.marked_round,
                ..unanswered(self.test.clone(), self.name.clone(), 0, self.is_open)
            };
        }
        // Any that the teacher has allowed are in the mark now, so none is added to it.
        self.misses.append(&mut self.slips);
        // Only full marks say which of them were allowed.
        self.misses.retain(|_| mark.count < mark.of);
        self.right = mark.count;
        self.words = mark.of;
        self.answered = mark.of;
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
    for ruling in &pupil.rulings {
        taken.entry((ruling.day, &ruling.list.0)).or_default().entry(ruling.round).or_default();
    }
    let mut marks = pupil.tests.clone();
    for ((day, list), rounds) in taken {
        let rulings =
            pupil.rulings.iter().filter(|it| (it.day, it.list.0.as_str()) == (day, list)).collect_vec();
        let place = marks.iter().position(|mark| (mark.test.day, mark.test.list.0.as_str()) == (day, list));
        let place = place.unwrap_or_else(|| {
            let answered = rounds.values().flatten().next().map(|it| it.list_name());
            let name =
                answered.or(rulings.first().map(|it| it.list_name.as_str())).unwrap_or_default().to_owned();
            marks.push(unanswered(Test::new(ListId(list.to_owned()), day), name, 0, false));
            marks.len() - 1
        });
        for (round, tries) in rounds {
            let mut next = TestMark { marked_round: Some(round), ..marks[place].clone() };
            if !tries.is_empty() {
                next.take(&tries);
            }
            if let Some(ruling) = rulings.iter().find(|it| it.round == round) {
                next.obey(ruling, !tries.is_empty());
            }
            // A mark stands until another go has been finished.
            if marks[place].is_finished() && !next.is_finished() {
                marks[place].test = next.test;
            } else {
                marks[place] = next;
            }
        }
    }
    marks.sort_by_key(|mark| mark.test.day);
    marks
}

pub(super) fn unanswered(test: Test, name: String, words: usize, is_open: bool) -> TestMark {
    let (answered, right, misses, slips, allowed, earlier, is_absent, as_answered, ways) = Default::default();
    TestMark {
        test,
        name,
        is_open,
        words,
        answered,
        right,
        misses,
        slips,
        allowed,
        earlier,
        is_absent,
        marked_round: None,
        as_answered,
        ways,
    }
}

pub(crate) fn latest((pupil, progress): &Child) -> Option<TestMark> {
    of(pupil, progress).into_iter().rfind(TestMark::is_finished)
}

pub(crate) fn low(child @ (_, progress): &Child) -> Option<TestMark> {
    latest(child)
        .filter(|mark| mark.is_low() && (progress.as_of - mark.test.day).get_days() < DAYS_OF_ATTENTION)
}

pub(super) fn concern(mark: &TestMark) -> String {
    let day = wording::date(mark.test.day);
    t!(
        "mark-is-low",
        mark = wording::out_of(mark.raw()),
        how = mark.ways_in_words().map(|way| format!(", {way}")).join(""),
        list = &mark.name,
        day = day
    )
}
