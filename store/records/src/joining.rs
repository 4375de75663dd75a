//! When each child came to the school, their class and their group, and so which tests were never theirs.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::assignments::{self, Assignment};
use crate::merging::{Key, Record};
use crate::testing::Test;
use crate::{Records, Student, StudentField, Who, kinds, register};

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
        let left = register::left_on(records, child.id);
        move |test| {
            let sets_it =
                |work: &Assignment| work.work.list() == Some(&test.list) && work.begins() == test.day;
            left.is_some_and(|left| left < test.day)
                || before.iter().any(sets_it) && !theirs.iter().any(sets_it)
        }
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
