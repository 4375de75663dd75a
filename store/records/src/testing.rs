//! Tests: when one is open for a child, and how far they have got with it.

use std::collections::HashSet;

use jiff::civil::Date;
use lessons::task::Stamp;
use lessons::writing::letters::fold;
use lessons::{AnyDetail, Attempt, ListId};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::assignments::{self, Assignment, Work};
use crate::merging::Key;
use crate::{Change, Records, Student, joining, kinds, layers, lists, register};

/// A child who is away on the day takes it on coming back, until the next week's is due.
const DAYS_TO_BEGIN: i32 = 7;
const IN_A_KEY: &str = " test ";

/// One child's test of one list, set for one day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub list: ListId,
    pub day: Date,
    /// How many times the teacher has reopened it.
    pub round: u32,
    pub is_taken: bool,
    /// The setting that asked for it, if no assignment did. It is open only while that is on.
    #[serde(default)]
    pub by_setting: Option<String>,
    /// The day from which their time to take it up is counted, until they do.
    #[serde(default)]
    pub waits_from: Option<Date>,
}

impl Test {
    pub fn new(list: ListId, day: Date) -> Self {
        Self { list, day, round: 0, is_taken: false, by_setting: None, waits_from: None }
    }

    pub fn saving(&self, student: Uuid) -> Change {
        kinds::test_standing::at(student, &self.list, self.day).put(self)
    }

    pub fn stamped(&self, mut attempt: Attempt, words: usize) -> Attempt {
        if let AnyDetail::Spelling(detail) = &mut attempt.detail {
            detail.stamp = Some(Stamp { day: self.day, round: self.round, words });
        }
        attempt
    }

    pub fn is_answered_by(&self, attempt: &Attempt) -> bool {
        let Some(detail) = attempt.spelling() else { return false };
        detail.stamp.is_some_and(|stamp| (stamp.day, stamp.round) == (self.day, self.round))
            && detail.list.as_ref() == Some(&self.list)
    }

    /// It goes on from where it was left, or if it was finished begins afresh.
    pub fn reopened(self, was_finished: bool) -> Self {
        Self { round: self.round + u32::from(was_finished), is_taken: false, by_setting: None, ..self }
    }

    /// As a teacher leaves it today. If that is open, the child has the usual days in which to take it up.
    pub fn left_on(self, today: Date) -> Self {
        Self { waits_from: (!self.is_taken).then_some(today), ..self }
    }

    pub fn closed(self) -> Self {
        Self { is_taken: true, ..self }
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        (&self.list, self.day) == (&other.list, other.day)
    }

    /// What keeps its unfinished sitting apart from practice, and from any other round.
    pub(crate) fn round_key(&self) -> String {
        format!("{IN_A_KEY}{} {}", self.day, self.round)
    }
}

pub(crate) fn is_a_sitting_of_one(key: &Key) -> bool {
    matches!(key, Key::Document { kind, key, .. } if kind == kinds::spelling_sitting::KIND.name && key.contains(IN_A_KEY))
}

/// A child's tests up to today, oldest first, each with whether it is open.
pub fn of(records: &Records, student: &Student, today: Date) -> Vec<(Test, bool)> {
    let is_on = |key: &String| layers::of(records, student).get(key).is_some_and(|value| value == "on");
    let is_recent = |day: Date| (today - day).get_days() < DAYS_TO_BEGIN;
    let standing = |test: Test| {
        let is_open = !test.is_taken
            && test.waits_from.is_none_or(is_recent)
            && test.by_setting.as_ref().is_none_or(is_on);
        (test, is_open)
    };
    let mut tests = Vec::from_iter(kinds::test_standing::KIND.of(records, student.id).map(standing));
    let work = assignments::of(records, student);
    let set = Vec::from_iter(work.iter().filter_map(|it| Some((it, set_by(it)?))));
    let others = tests.iter().map(|(known, _)| known).filter(|known| !set.iter().any(|(_, it)| it.is(known)));
    let days_elsewhere = Vec::from_iter(others.map(|known| known.day));
    for (work, test) in set {
        let is_known = tests.iter().any(|(known, _)| known.is(&test));
        // They sat their old group's test, and were moved later that day.
        let has_sat_another = days_elsewhere.contains(&test.day)
            && joining::came_on(records, student, &work.who, today) == Some(test.day);
        if test.day <= today && !(is_known || has_sat_another || was_elsewhere(records, student, work, today))
        {
            let is_open = is_recent(test.day);
            tests.push((test, is_open));
        }
    }
    for (test, is_open) in &mut tests {
        *is_open = *is_open
            && lists::get(records, &test.list, lists::variety(records))
                .is_some_and(|it| !it.words.is_empty());
    }
    tests.sort_by_key(|(test, _)| test.day);
    tests
}

/// Whether `work` is a test from before the child came, or after they left.
pub(crate) fn was_elsewhere(records: &Records, child: &Student, work: &Assignment, today: Date) -> bool {
    let came_later =
        joining::came_on(records, child, &work.who, today).is_some_and(|day| day > work.begins());
    let had_left = register::left_on(records, child.id).is_some_and(|day| day < work.begins());
    work.work.is_test() && (came_later || had_left)
}

pub fn open(records: &Records, student: &Student, today: Date) -> impl Iterator<Item = Test> + use<> {
    of(records, student, today).into_iter().filter_map(|(test, is_open)| is_open.then_some(test))
}

/// The words of a child's open tests, folded. No screen of theirs may show one.
pub fn secret_words(records: &Records, student: &Student, today: Date) -> HashSet<String> {
    let lists = open(records, student, today)
        .filter_map(|test| lists::get(records, &test.list, lists::variety(records)));
    lists.flat_map(|list| list.words).map(|word| fold(word.text.trim())).collect()
}

/// Takes work away. A test that a child has begun closes with it.
pub fn withdrawing(records: &Records, assignment: &Assignment) -> Vec<Change> {
    let mut changes = Vec::new();
    if let Some(test) = set_by(assignment) {
        for student in assignment.who.members(records) {
            let begun = kinds::test_standing::at(student.id, &test.list, test.day).get(records);
            changes.extend(begun.map(|begun| begun.closed().saving(student.id)));
        }
    }
    changes.push(assignment.removal());
    changes
}

fn set_by(assignment: &Assignment) -> Option<Test> {
    let Work::Test(list) = &assignment.work else { return None };
    Some(Test::new(list.clone(), assignment.begins()))
}
