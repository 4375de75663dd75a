//! Format 1 has no joining days. There, only the stamps on records show that a child came after a test.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::ListId;
use uuid::Uuid;

use crate::assignments::{Assignment, Work};
use crate::merging::{Key, Record};
use crate::testing::Test;

#[derive(Debug, Default)]
pub struct LateComers {
    added: HashMap<Uuid, u64>,
    set: HashMap<(ListId, Date), u64>,
}

impl LateComers {
    pub const PREFIXES: [&str; 2] = ["student/", "document/assignment/"];

    pub fn new(records: impl IntoIterator<Item = Record>) -> Self {
        let mut found = Self::default();
        for record in records {
            if let Key::Field(child, _) = record.key {
                let oldest = found.added.entry(child).or_insert(record.stamp);
                *oldest = record.stamp.min(*oldest);
            } else if let Some(work) = record.value::<Assignment>()
                && let Work::Test(list) = &work.work
            {
                found.set.insert((list.clone(), work.begins()), record.stamp);
            }
        }
        found
    }

    /// Whether the child was added after the test was set, and after its day.
    pub fn came_after(&self, child: Uuid, test: &Test, zone: &TimeZone) -> bool {
        let set = self.set.get(&(test.list.clone(), test.day));
        let added = self.added.get(&child).filter(|added| set.is_some_and(|set| set < added));
        let added = added.and_then(|stamp| Timestamp::from_millisecond((*stamp).try_into().ok()?).ok());
        added.is_some_and(|at| zone.to_datetime(at).date() > test.day)
    }
}
