//! The newest record under each key, with no database.

use std::collections::BTreeMap;
use std::convert::Infallible;

use jiff::Timestamp;

use super::{Draft, Held, Key, Record, view};
use crate::{Change, Records};

#[derive(Clone, Default)]
pub struct InMemory(BTreeMap<String, Record>);

impl InMemory {
    /// Whether it was news.
    pub fn merge(&mut self, record: &Record) -> bool {
        let key = record.key.to_string();
        let is_news = self.0.get(&key).is_none_or(|held| record.supersedes(held));
        if is_news {
            self.0.insert(key, record.clone());
        }
        is_news
    }

    pub fn find(&self, key: &Key) -> Option<&Record> {
        self.0.get(&key.to_string())
    }

    pub fn under(&self, prefix: &str) -> impl Iterator<Item = &Record> {
        let from_there = self.0.range(prefix.to_owned()..);
        from_there.take_while(move |(key, _)| key.starts_with(prefix)).map(|(_, record)| record)
    }

    /// Gives the keys of those that have gone.
    pub fn keep_only(&mut self, is_kept: impl Fn(&Record) -> bool) -> Vec<String> {
        self.0.extract_if(.., |_, record| !is_kept(record)).map(|(key, _)| key).collect()
    }

    pub fn view(&self) -> Records {
        let in_order = Key::CLASS_PREFIXES.into_iter().flat_map(|prefix| self.under(prefix));
        let Ok(records) = view(in_order.cloned().map(Ok::<_, Infallible>));
        records
    }

    /// Makes the changes, to `records` too, and gives what stands for them.
    pub fn commit(&mut self, records: &mut Records, changes: &[Change], now: Timestamp) -> Vec<Record> {
        let mut draft = Draft::new(self, records.clone(), now);
        let Ok(()) = changes.iter().try_for_each(|change| draft.add(change));
        let (made, after) = draft.finish();
        *records = after;
        made.iter().for_each(|record| _ = self.merge(record));
        made
    }
}

impl FromIterator<Record> for InMemory {
    fn from_iter<T: IntoIterator<Item = Record>>(records: T) -> Self {
        let mut held = Self::default();
        records.into_iter().for_each(|record| _ = held.merge(&record));
        held
    }
}

impl Held for InMemory {
    type Error = Infallible;

    fn get(&self, key: &Key) -> Result<Option<Record>, Infallible> {
        Ok(self.find(key).cloned())
    }

    fn all(&self, prefix: &str) -> Result<Vec<Record>, Infallible> {
        Ok(self.under(prefix).cloned().collect())
    }
}
