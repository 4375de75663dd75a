//! What a report knows of a child apart from their figures.

use std::sync::Arc;

use jiff::civil::Date;
use lessons::ListId;
use lessons::path::{Stage, Trail};
use lessons::progress::{Goal, Ledger, Need, Summary, Work};
use records::goals::{self, Aim};
use records::late_comers::LateComers;
use records::rulings::Ruling;
use records::testing::{self, Test};
use records::{Records, Student, access_log, assignments, kinds, lists, path, register};
use ui::settings::{Settings, settings_of};
use ui::wording::spoken_name;
use uuid::Uuid;

use super::Scope;
use super::marks::{self, TestMark};
use super::misses::{Diagnoses, Miss};

const DAYS_OVERDUE_SHOWN: i32 = 14;

#[derive(Clone, Debug)]
pub struct Pupil {
    pub id: Uuid,
    pub(super) name: String,
    /// The name in a form that tells namesakes apart.
    pub label: String,
    pub settings: Settings,
    pub(super) class: String,
    pub(super) group: String,
    pub(super) aims: Vec<Aim>,
    /// The one that charts show.
    pub goal: Option<Goal>,
    /// The tests that they have been set, as yet with no answers.
    pub(super) tests: Vec<TestMark>,
    pub(super) rulings: Vec<Ruling>,
    pub(super) access_changes: Vec<access_log::Entry>,
    lists: Vec<ListId>,
    trail: Arc<Trail>,
    /// Those that the report covers, the latest first.
    pub misses: Arc<[Miss]>,
    /// Units that they have yet to win, the surest first.
    pub needs: Arc<[Need]>,
}

impl Pupil {
    pub(super) fn new(
        records: &Records,
        late_comers: &LateComers,
        student: &Student,
        ledger: &Ledger,
        summary: &Summary,
        scope: &Scope,
        diagnoses: &Diagnoses,
    ) -> Self {
        let id = student.id;
        let variety = lists::variety(records);
        let set = |(test, is_open): (Test, bool)| {
            let list = lists::get(records, &test.list, variety)?;
            Some(marks::unanswered(test, list.name, list.words.len(), is_open))
        };
        let tests = testing::of(records, student, scope.today).into_iter();
        let was_elsewhere = |test: &Test| !test.is_taken && late_comers.came_after(id, test, &scope.zone);
        let tests = tests.filter(|(test, is_open)| *is_open || !was_elsewhere(test));
        let tests = tests.filter(|(test, _)| scope.filter.admits_test(&test.list, test.day));
        let rulings = kinds::test_ruling::KIND.of(records, id);
        let aims = goals::of(records, id);
        let unit_for = |word: &str, spelt: &str, _| diagnoses.of(word, spelt).unit();
        let trail = ledger.trail(
            &path::course(records),
            path::steer(records, id).as_ref(),
            &scope.zone,
            variety,
            unit_for,
        );
        let mut needs =
            summary.needs(|word| diagnoses.units_in(word), |word, spelt| unit_for(word, spelt, variety));
        needs.retain(|need| !matches!(trail.stage(need.unit), Stage::Mastered | Stage::Unproven));
        Self {
            id,
            name: student.name.clone(),
            lists: assignments::lists_for(records, student, scope.today),
            label: spoken_name(records, student),
            settings: settings_of(records, student),
            class: register::class_of(records, id).to_owned(),
            group: student.group.clone(),
            goal: goals::charted(&aims, scope.today),
            aims,
            rulings: rulings.filter(|it| scope.filter.admits_test(&it.list, it.day)).collect(),
            needs: needs.into(),
            tests: tests.filter_map(set).collect(),
            access_changes: access_log::of(records, id),
            trail: Arc::new(trail),
            misses: diagnoses.misses(summary),
        }
    }

    /// Whether they have this list today.
    pub(crate) fn has_been_set(&self, list: &ListId) -> bool {
        self.lists.contains(list)
    }

    /// Their way along the path, from all of their attempts.
    pub(crate) fn trail(&self) -> &Trail {
        &self.trail
    }
}

/// The lists that a student has now, and those that fell due lately.
pub(super) fn work(records: &Records, student: &Student, today: Date) -> Vec<Work> {
    let mut work: Vec<Work> = Vec::new();
    for assignment in
        assignments::all(records).into_iter().filter(|_| register::left_on(records, student.id).is_none())
    {
        let is_lately_due =
            assignment.until.is_some_and(|due| (1..=DAYS_OVERDUE_SHOWN).contains(&(today - due).get_days()));
        if let assignments::Work::List(id) = &assignment.work
            && assignment.who.includes(records, student)
            && (assignment.is_on(today) || is_lately_due)
            && work.iter().all(|known| known.list != *id)
            && let Some(list) = lists::get(records, id, lists::variety(records))
        {
            let words = list.words.into_iter().map(|word| word.text).collect();
            work.push(Work { list: list.id, name: list.name, words, due: assignment.until });
        }
    }
    work
}
