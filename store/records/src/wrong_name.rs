//! Moving a test that one child sat under another's name.

use itertools::Itertools;
use jiff::civil::Date;
use lessons::task::Stamp;
use lessons::{AnyDetail, Attempt};
use uuid::Uuid;

use crate::rulings::Ruling;
use crate::testing::Test;
use crate::{Change, Records, kinds, slips};

/// The answers given in one round of one test.
#[derive(Clone, Debug)]
pub struct Go {
    pub test: Test,
    pub list_name: String,
    pub words: usize,
    /// Oldest first, and never none.
    pub answers: Vec<Attempt>,
}

impl Go {
    fn is_finished(&self) -> bool {
        self.answers.iter().unique_by(|answer| &answer.target).count() >= self.words
    }
}

/// The latest first. `attempts` are one child's, oldest first.
pub fn goes(attempts: Vec<Attempt>) -> Vec<Go> {
    let mut goes = Vec::<Go>::new();
    for attempt in attempts {
        let Some(detail) = attempt.spelling() else { continue };
        let Some((list, Stamp { day, round, words })) = detail.list.clone().zip(detail.stamp) else {
            continue;
        };
        let test = Test { round, ..Test::new(list, day) };
        match goes.iter_mut().find(|go| go.test == test) {
            Some(go) => go.answers.push(attempt),
            None => {
                goes.push(Go { test, list_name: detail.list_name.clone(), words, answers: vec![attempt] })
            }
        }
    }
    goes.reverse();
    goes
}

/// Each child comes with all of their goes. It becomes the latest round of the child who really sat it, with
/// whatever the teacher has said of it. The other may then sit the test, unless they have done so as well.
pub fn moving(
    records: &Records,
    go: &Go,
    (from, theirs): (Uuid, &[Go]),
    (to, others): (Uuid, &[Go]),
    today: Date,
) -> Vec<Change> {
    let same_test = |other: &&Go| other.test.is(&go.test);
    let rulings_on = |child| kinds::test_ruling::KIND.of(records, child).filter(|it| it.test().is(&go.test));
    let ruled = rulings_on(to).map(|ruling| ruling.round);
    let rounds = others.iter().filter(same_test).map(|it| it.test.round).chain(ruled);
    let round = rounds.max().map_or(0, |latest| latest.saturating_add(1));
    let moved = Test { round, is_taken: go.is_finished(), ..go.test.clone() };
    let mut changes = vec![moved.saving(to)];
    let old_slot = kinds::test_ruling::at(from, &go.test);
    if let Some(ruling) = old_slot.get(records) {
        changes.push(old_slot.remove());
        changes.push(kinds::test_ruling::at(to, &moved).put(&Ruling { round, ..ruling }));
    }
    let overruled = Vec::from_iter(kinds::overruled_slip::KIND.of(records, from));
    for answer in &go.answers {
        let mut copy = Attempt { id: Uuid::new_v4(), student: to, ..answer.clone() };
        if let AnyDetail::Spelling(detail) = &mut copy.detail {
            detail.stamp = detail.stamp.map(|stamp| Stamp { round, ..stamp });
        }
        for (_, pick) in overruled.iter().filter(|(attempt, _)| *attempt == answer.id) {
            changes.push(slips::overrule(from, answer.id, *pick, false));
            changes.push(slips::overrule(to, copy.id, *pick, true));
        }
        changes.extend([Change::Record(copy), Change::Disown { student: from, attempt: answer.id }]);
    }
    let own =
        theirs.iter().filter(same_test).map(|it| Test { is_taken: it.is_finished(), ..it.test.clone() });
    let marked = rulings_on(from).filter(|ruling| ruling.mark.is_some()).map(|ruling| ruling.test().closed());
    let remaining = own.chain(marked).filter(|it| it.round != go.test.round).max_by_key(|it| it.round);
    let left = remaining.unwrap_or_else(|| go.test.clone().reopened(true));
    changes.push(left.left_on(today).saving(from));
    for (child, test) in [(from, &go.test), (to, &moved)] {
        changes.push(kinds::spelling_sitting::at(child, &test.list, Some(test)).remove());
    }
    changes
}
