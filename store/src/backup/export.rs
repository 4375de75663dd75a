//! A file about one child: for another school, for home, or from home.

use std::collections::BTreeSet;
use std::path::Path;

use jiff::Timestamp;
use lessons::MediaId;
use records::merging::{Draft, Key, Record, links, lists};
use records::{Extract, Purpose};
use serde_json::Value;
use sharing::homework;
use uuid::Uuid;

use crate::error::AtPath;
use crate::format::Writer;
use crate::{Error, Store, replace_file};

impl Store {
    /// Writes a file of one student's records, with the lists that those refer to and the lists' sounds and pictures.
    /// Nothing of any other student is in it.
    pub fn export(&mut self, student: Uuid, file: impl AsRef<Path>, extract: &Extract) -> Result<(), Error> {
        self.staff_only()?;
        let file = self.outside_data_folder(file.as_ref())?;
        if !self.disk.is_verified {
            self.verify()?;
        }
        self.spare_older(&file)?;
        if self.records.student(student).is_none() {
            return Err(Error::NoSuchStudent);
        }
        if extract.purpose == Purpose::Homework {
            self.commit(&homework::first_codes(&self.records(), [student]))?;
        }
        let ids = self.records.ids_of(student);
        let mut records = Vec::new();
        for prefix in ids.iter().map(|id| Key::attempts_of(*id)).chain(Key::CLASS_PREFIXES.map(str::to_owned))
        {
            let is_theirs = |found: &Record| found.key.owner().is_some_and(|owner| ids.contains(&owner));
            records.extend(self.scan(&prefix)?.into_iter().filter(is_theirs));
        }
        records.extend(ids[1..].iter().map(|other| links::link(*other, ids[0])));

        records.retain(|record| extract.purpose.takes(&record.key));
        let mut draft = Draft::new(self.disk.database()?, self.records(), Timestamp::now());
        extract.added.iter().try_for_each(|change| draft.add(change))?;
        records.extend(draft.finish().0);

        // The store cannot know where an activity keeps an id, so any text that equals one counts.
        let mentioned =
            if extract.purpose == Purpose::Results { BTreeSet::new() } else { texts_in(&records) };
        let held = self.records();
        let used = held.lists().iter().map(|list| &list.id).filter(|id| mentioned.contains(&id.0));
        let with_originals: BTreeSet<_> =
            used.flat_map(|id| [Some(id.clone()), lists::original_of(id)]).collect();
        for id in with_originals.into_iter().flatten() {
            records.extend(self.scan(&Key::versions_of(&id))?);
        }
        for text in texts_in(&records) {
            records.extend(self.scan(&Key::pieces_of(&MediaId(text)))?);
        }

        if extract.purpose != Purpose::NewSchool {
            return replace_file(&file, &homework::write(&held, ids[0], &records)?).writing(&file);
        }
        let mut writer = Writer::create(&file, 0)?;
        records.iter().try_for_each(|record| writer.add(record))?;
        writer.close()?.publish()
    }
}

fn texts_in(records: &[Record]) -> BTreeSet<String> {
    let mut texts = BTreeSet::new();
    for record in records {
        let mut values: Vec<Value> = record.value().into_iter().collect();
        if let (Key::Document { key, .. }, [_]) = (&record.key, &values[..]) {
            texts.extend(key.split(['/', ' ']).map(str::to_owned));
        }
        while let Some(value) = values.pop() {
            match value {
                Value::String(text) => drop(texts.insert(text)),
                Value::Array(items) => values.extend(items),
                Value::Object(fields) => {
                    values.extend(fields.into_iter().flat_map(|(name, value)| [name.into(), value]))
                }
                _ => {}
            }
        }
    }
    texts
}
