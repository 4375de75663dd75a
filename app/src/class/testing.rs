//! Tests: when one is open for a child, and how far they have got with it.

use std::collections::HashSet;

use jiff::civil::Date;
use lessons::task::Stamp;
use lessons::writing::letters::fold;
use lessons::{AnyDetail, Attempt, ListId};
use serde::{Deserialize, Serialize};
use store::{Change, Class, Student};
use uuid::Uuid;

use super::assignments::{self, Assignment, Work};
use super::{lists, settings_of};

pub(super) const STANDING: &str = "test-standing";
/// A child who is away on the day takes it on coming back, until the next week's is due.
const DAYS_TO_BEGIN: i32 = 7;

/// One child's test of one list, set for one day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Test {
    pub list: ListId,
    pub day: Date,
    /// How many times the teacher has reopened it.
    pub round: u32,
    pub is_taken: bool,
    /// The setting that asked for it, if no assignment did. It is open only while that is on.
    #[serde(default)]
    pub by_setting: Option<String>,
}

impl Test {
    pub(crate) fn new(list: ListId, day: Date) -> Self {
        Self { list, day, round: 0, is_taken: false, by_setting: None }
    }

    pub(crate) fn saving(&self, student: Uuid) -> Change {
        Change::put(STANDING, self.key(student), Some(student), self)
    }

    pub(crate) fn stamped(&self, mut attempt: Attempt, words: usize) -> Attempt {
        if let AnyDetail::Spelling(detail) = &mut attempt.detail {
            detail.stamp = Some(Stamp { day: self.day, round: self.round, words });
        }
        attempt
    }

    pub(crate) fn is_answered_by(&self, attempt: &Attempt) -> bool {
        let Some(detail) = attempt.spelling() else { return false };
        detail.stamp.is_some_and(|stamp| (stamp.day, stamp.round) == (self.day, self.round))
            && detail.list.as_ref() == Some(&self.list)
    }

    /// It goes on from where it was left, or if it was finished begins afresh.
    pub(crate) fn reopened(self, was_finished: bool) -> Self {
        Self { round: self.round + u32::from(was_finished), is_taken: false, by_setting: None, ..self }
    }

    pub(crate) fn closed(self) -> Self {
        Self { is_taken: true, ..self }
    }

    fn is(&self, other: &Self) -> bool {
        (&self.list, self.day) == (&other.list, other.day)
    }

    fn key(&self, student: Uuid) -> String {
        format!("{student} {} {}", self.list.0, self.day)
    }
}

/// A child's tests up to today, oldest first, each with whether it is open.
pub(crate) fn of(class: &Class, student: &Student, today: Date) -> Vec<(Test, bool)> {
    let own = class.documents(STANDING).filter(|document| document.owner == Some(student.id));
    let is_on = |key: &String| settings_of(class, student).0.get(key).is_some_and(|value| value == "on");
    let standing = |test: Test| {
        let is_open = !test.is_taken && test.by_setting.as_ref().is_none_or(is_on);
        (test, is_open)
    };
    let mut tests = Vec::from_iter(own.filter_map(|document| document.read()).map(standing));
    for test in assignments::of(class, student).iter().filter_map(set_by).filter(|test| test.day <= today) {
        if tests.iter().all(|(known, _)| !known.is(&test)) {
            let is_open = (today - test.day).get_days() < DAYS_TO_BEGIN;
            tests.push((test, is_open));
        }
    }
    for (test, is_open) in &mut tests {
        *is_open = *is_open
            && lists::get(class, &test.list, lists::variety(class)).is_some_and(|it| !it.words.is_empty());
    }
    tests.sort_by_key(|(test, _)| test.day);
    tests
}

pub(crate) fn open(class: &Class, student: &Student, today: Date) -> impl Iterator<Item = Test> + use<> {
    of(class, student, today).into_iter().filter_map(|(test, is_open)| is_open.then_some(test))
}

/// The words of a child's open tests, folded. No screen of theirs may show one.
pub(crate) fn secret_words(class: &Class, student: &Student, today: Date) -> HashSet<String> {
    let lists =
        open(class, student, today).filter_map(|test| lists::get(class, &test.list, lists::variety(class)));
    lists.flat_map(|list| list.words).map(|word| fold(word.text.trim())).collect()
}

/// Takes work away. A test that a child has begun closes with it.
pub(crate) fn withdrawing(class: &Class, assignment: &Assignment) -> Vec<Change> {
    let begun = set_by(assignment).into_iter().flat_map(|test| {
        assignment.who.members(class).filter_map(move |student| {
            Some(class.get::<Test>(STANDING, &test.key(student.id))?.closed().saving(student.id))
        })
    });
    begun.chain([assignment.removal()]).collect()
}

fn set_by(assignment: &Assignment) -> Option<Test> {
    let Work::Test(list) = &assignment.work else { return None };
    Some(Test::new(list.clone(), assignment.begins()))
}
