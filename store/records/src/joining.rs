//! When each child came to the school, their class and their group, and so which tests were never theirs.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::ListId;

use crate::assignments::{self, Assignment};
use crate::merging::{Key, Record};
use crate::testing::Test;
use crate::{Change, Records, Student, StudentField, Who, kinds, register};

/// When the records that say so were written. Nothing else holds those dates.
#[derive(Debug, Default)]
pub struct Joinings(HashMap<String, u64>);

impl Joinings {
    pub const PREFIXES: [&str; 3] = ["student/", "document/register-class/", "document/assignment/"];

    pub fn new(records: impl IntoIterator<Item = Record>) -> Self {
        Self(records.into_iter().map(|record| (record.key.to_string(), record.stamp)).collect())
    }

    /// Tells whether the child came after a test's day, or had left before it.
    pub fn was_elsewhere(
        &self,
        records: &Records,
        child: &Student,
        zone: &TimeZone,
    ) -> impl Fn(&Test) -> bool + use<> {
        let mut before = self.tests_before_joining(records, child, zone);
        before.extend(kinds::test_before_joining::KIND.of(records, child.id));
        let left = register::left_on(records, child.id);
        move |test| {
            left.is_some_and(|left| left < test.day) || before.contains(&(test.list.clone(), test.day))
        }
    }

    /// What to save before a class or a group is renamed, since that writes over when its children came.
    pub fn keeping(&self, records: &Records, zone: &TimeZone) -> Vec<Change> {
        let of_child = |child: &Student| {
            let (id, tests) = (child.id, self.tests_before_joining(records, child, zone));
            tests.into_iter().map(move |test| kinds::test_before_joining::at(id, &test.0, test.1).put(&test))
        };
        records.students().iter().flat_map(of_child).collect()
    }

    fn tests_before_joining(
        &self,
        records: &Records,
        child: &Student,
        zone: &TimeZone,
    ) -> Vec<(ListId, Date)> {
        let came_later = |work: &Assignment| {
            let came = self.came(child, &work.who);
            let day = Timestamp::from_millisecond(came.try_into().unwrap_or(0))
                .map(|at| zone.to_datetime(at).date());
            // Renaming a group writes its children and its work again together.
            came > self.at(kinds::assignment::at(&work.stored_as, &work.who).key())
                && day.is_ok_and(|day| day > work.begins())
        };
        let tests = assignments::of(records, child).into_iter().filter(|work| work.work.is_test());
        let (before, theirs): (Vec<_>, Vec<_>) = tests.partition(came_later);
        let test = |work: &Assignment| Some((work.work.list()?.clone(), work.begins()));
        let theirs = Vec::from_iter(theirs.iter().filter_map(test));
        before.iter().filter_map(test).filter(|it| !theirs.contains(it)).collect()
    }

    fn came(&self, child: &Student, set: &Who) -> u64 {
        let field = |field| self.at(&Key::Field(child.id, field));
        match set {
            Who::Group(_) => field(StudentField::Group),
            Who::Class(_) => self.at(kinds::register_class::at(child.id).key()),
            Who::Everyone | Who::Student(_) => StudentField::ALL.map(field).into_iter().min().unwrap_or(0),
        }
    }

    fn at(&self, key: &Key) -> u64 {
        self.0.get(&key.to_string()).copied().unwrap_or(0)
    }
}
