//! Turning changes into the records of one commit.

use std::collections::BTreeMap;

use jiff::Timestamp;
use lessons::{Attempt, ListId, WordList};
use serde::Serialize;
use serde_json::Value;
use uuid::Uuid;

use crate::change::to_json;
use crate::merging::{Key, Record, lists, media};
use crate::{Change, Records, StudentField};

/// Whatever has the newest record under each key.
pub trait Held {
    type Error;

    fn get(&self, key: &Key) -> Result<Option<Record>, Self::Error>;

    /// Those whose keys begin with `prefix`.
    fn all(&self, prefix: &str) -> Result<Vec<Record>, Self::Error>;
}

/// Each change sees those before it, though none is saved yet.
pub struct Draft<'a, H> {
    held: &'a H,
    records: Records,
    now: Timestamp,
    drafted: BTreeMap<String, Record>,
}

impl<'a, H: Held> Draft<'a, H> {
    pub fn new(held: &'a H, records: Records, now: Timestamp) -> Self {
        Self { held, records, now, drafted: BTreeMap::new() }
    }

    /// The records to save, and what they will then read as.
    pub fn finish(self) -> (Vec<Record>, Records) {
        let Self { drafted, records, .. } = self;
        let kept = |record: &Record| record.key.owner().is_none_or(|owner| !records.is_erased(owner));
        (drafted.into_values().filter(kept).collect(), records)
    }

    pub fn add(&mut self, change: &Change) -> Result<(), H::Error> {
        match change {
            Change::AddStudent(student) => {
                let mut student = student.clone();
                for field in StudentField::ALL {
                    self.set(Key::Field(student.id, field), student.field_mut(field))?;
                }
                for (key, value) in &student.settings {
                    self.set(Key::Setting(student.id, key.clone()), value)?;
                }
            }
            Change::SetStudent { student, .. } | Change::SetSetting { student, .. }
                if self.records.student(*student).is_none() => {}
            Change::SetStudent { student, field, value } => {
                self.set_for_each_id(*student, |id| Key::Field(id, *field), value)?;
            }
            Change::SetSetting { student, key, value } => {
                self.set_for_each_id(*student, |id| Key::Setting(id, key.clone()), value)?;
            }
            Change::EraseStudent(student) => {
                self.records.ids_of(*student).into_iter().for_each(|id| self.insert(Record::erasure(id)));
            }
            Change::SaveList(list) => self.replace_list(&list.id, Some(list))?,
            Change::DeleteList(id) => self.replace_list(id, None)?,
            Change::Record(attempt) => self.record(attempt)?,
            Change::Disown { student, attempt } => {
                for student in self.records.ids_of(*student) {
                    self.remove(self.get(&Key::Attempt { student, id: *attempt })?.into_iter())?;
                }
            }
            Change::Put(Key::Document { owner: Some(owner), .. }, _) if self.records.is_erased(*owner) => {}
            Change::Put(place @ Key::Document { kind, key, .. }, value) => {
                self.remove_document(kind, key)?;
                if !value.is_null() {
                    self.set(place.clone(), value)?;
                }
            }
            Change::Put(place @ Key::Machine(_), value) => self.set(place.clone(), value)?,
            Change::Put(..) => {}
            Change::AddMedia(bytes) => media::split(bytes).for_each(|piece| self.insert(piece)),
        }
        self.records.apply(change);
        Ok(())
    }

    fn set(&mut self, key: Key, value: &impl Serialize) -> Result<(), H::Error> {
        let stamp = Record::stamp_after(self.get(&key)?.as_ref(), self.now);
        self.insert(Record::new(key, stamp, value));
        Ok(())
    }

    fn set_for_each_id(
        &mut self,
        student: Uuid,
        key: impl Fn(Uuid) -> Key,
        value: &impl Serialize,
    ) -> Result<(), H::Error> {
        self.records.ids_of(student).into_iter().try_for_each(|id| self.set(key(id), value))
    }

    /// What shows under a merged student's key may be stored under another of their ids.
    fn remove_document(&mut self, kind: &str, key: &str) -> Result<(), H::Error> {
        let owner = self.records.document(kind, key).and_then(|document| document.owner);
        let ids =
            Vec::from_iter(owner.into_iter().flat_map(|it| self.records.ids_of(it)).map(|id| id.to_string()));
        for key in [key.to_owned()].into_iter().chain(ids.iter().skip(1).map(|id| key.replace(&ids[0], id))) {
            let records = self.scan(&Key::owners_of(kind, &key))?;
            if !records.iter().all(Record::is_removal) {
                return self.remove(records.into_iter());
            }
        }
        Ok(())
    }

    fn record(&mut self, attempt: &Attempt) -> Result<(), H::Error> {
        let id = if attempt.id.is_nil() { Uuid::new_v4() } else { attempt.id };
        let key = Key::Attempt { student: attempt.student, id };
        if self.get(&key)?.is_some() {
            return Ok(());
        }
        let attempt = Attempt { id, ..attempt.clone() };
        // Not by way of a `Value` unless it must be, since that widens 0.822 to 0.8220000267028809.
        let mut record = Record::new(key.clone(), Record::stamp_after(None, self.now), &attempt);
        if record.value::<Attempt>().is_none() {
            let mut value = to_json(&attempt);
            let fields = value.as_object_mut().into_iter().flatten();
            fields.filter(|(name, _)| *name != "detail").for_each(|(_, field)| zero_nulls(field));
            record = Record::new(key, Record::stamp_after(None, self.now), &value);
        }
        self.insert(record);
        Ok(())
    }

    fn replace_list(&mut self, id: &ListId, list: Option<&WordList>) -> Result<(), H::Error> {
        if let Some(original) = lists::original_of(id) {
            self.separate_versions(&original)?;
        }
        self.separate_versions(id)?;
        self.remove_all(&Key::versions_of(id))?;
        match list {
            Some(list) => self.set(Key::List { id: id.clone(), version: Uuid::new_v4() }, list),
            None => Ok(()),
        }
    }

    /// Stores a list's other versions as the separate lists that they already appear to be. Every computer
    /// would make the very same records of them.
    fn separate_versions(&mut self, id: &ListId) -> Result<(), H::Error> {
        let records = self.scan(&Key::versions_of(id))?;
        let mut versions = lists::versions(&records).into_iter();
        let Some(newest) = versions.next() else { return Ok(()) };
        for other in versions {
            let key = Key::List { id: other.list.id.clone(), version: other.version };
            self.insert(Record::new(key, other.stamp, &other.list));
        }
        let newest = Key::List { id: id.clone(), version: newest.version };
        self.remove(records.into_iter().filter(|record| record.key != newest))
    }

    fn remove_all(&mut self, prefix: &str) -> Result<(), H::Error> {
        self.remove(self.scan(prefix)?.into_iter())
    }

    fn remove(&mut self, records: impl Iterator<Item = Record>) -> Result<(), H::Error> {
        records
            .filter(|record| !record.is_removal())
            .try_for_each(|record| self.set(record.key, &Value::Null))
    }

    fn insert(&mut self, record: Record) {
        self.drafted.insert(record.key.to_string(), record);
    }

    fn get(&self, key: &Key) -> Result<Option<Record>, H::Error> {
        match self.drafted.get(&key.to_string()) {
            Some(record) => Ok(Some(record.clone())),
            None => self.held.get(key),
        }
    }

    fn scan(&self, prefix: &str) -> Result<Vec<Record>, H::Error> {
        let mut records = self.held.all(prefix)?;
        let drafted = self.drafted.range(prefix.to_owned()..).take_while(|(key, _)| key.starts_with(prefix));
        for (_, record) in drafted {
            records.retain(|held| held.key != record.key);
            records.push(record.clone());
        }
        Ok(records)
    }
}

/// JSON writes a number that is not finite as `null`, which would make the whole attempt unreadable.
fn zero_nulls(value: &mut Value) {
    match value {
        Value::Null => *value = 0.into(),
        Value::Array(items) => items.iter_mut().for_each(zero_nulls),
        Value::Object(fields) => fields.values_mut().for_each(zero_nulls),
        _ => {}
    }
}
