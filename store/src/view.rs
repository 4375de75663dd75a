//! Reading a [`Class`] out of the database.

use std::collections::{BTreeMap, HashMap};

use uuid::Uuid;

use crate::disk::Database;
use crate::error::Result;
use crate::format::{Key, Record};
use crate::{Change, Class, Document, Student, StudentField, doubles, lists};

pub(crate) fn load(database: &Database) -> Result<Class> {
    let mut class = Class::default();
    let (mut details, mut links, mut documents) = (Vec::new(), Vec::new(), Vec::new());
    let mut students = HashMap::new();
    let mut list_records = BTreeMap::<_, Vec<Record>>::new();
    for record in Key::CLASS_PREFIXES.iter().flat_map(|prefix| database.scan(prefix)) {
        let record = record?;
        match &record.key {
            Key::Erased(student) => class.apply(&Change::EraseStudent(*student)),
            // Half a class-folder file may bring the rest of a student before their name.
            Key::Field(id, StudentField::Name) if !class.is_erased(*id) => {
                students.insert(*id, Student { id: *id, ..Student::default() });
                details.push(record);
            }
            Key::Field(..) | Key::Setting(..) => details.push(record),
            Key::List { id, .. } => list_records.entry(id.clone()).or_default().push(record),
            Key::Document { kind, .. } if kind == doubles::LINK => links.push(record),
            Key::Document { .. } => documents.push(record),
            Key::Machine(key) => {
                class.apply(&Change::PutMachine {
                    key: key.clone(),
                    value: record.value().unwrap_or_default(),
                });
            }
            Key::Attempt { .. } | Key::Media(..) | Key::Writer(_) => {}
        }
    }
    let merged = doubles::resolve(&links, |id| students.contains_key(id));
    students.retain(|id, _| !merged.contains_key(id));
    fill_in(&mut students, details, &merged);
    put_documents(&mut class, documents, &merged);
    class.set_students(students.into_values().collect(), merged);
    for version in list_records.values().flat_map(|records| lists::versions(records)) {
        class.save_list(version.list);
    }
    Ok(class)
}

/// Of a merged student's several values for one thing, the latest that says anything wins.
fn fill_in(students: &mut HashMap<Uuid, Student>, mut details: Vec<Record>, merged: &BTreeMap<Uuid, Uuid>) {
    details.sort_by_key(|record| record.stamp);
    for record in details {
        let owner = record.key.owner().map(|id| merged.get(&id).copied().unwrap_or(id));
        let student = owner.and_then(|id| students.get_mut(&id));
        match (student, record.value::<String>(), record.key) {
            (Some(student), Some(value), Key::Field(_, field)) if !value.is_empty() => {
                *student.field_mut(field) = value;
            }
            (Some(student), Some(value), Key::Setting(_, key)) => drop(student.settings.insert(key, value)),
            _ => {}
        }
    }
}

/// A document under a merged student's other id reads as if it had been made for the id that was kept. If there is
/// one such already, it stays as it is beside that.
fn put_documents(class: &mut Class, mut documents: Vec<Record>, merged: &BTreeMap<Uuid, Uuid>) {
    let moved = |record: &Record| record.key.owner().and_then(|other| Some((other, *merged.get(&other)?)));
    documents.sort_by_key(|record| moved(record).is_some());
    for record in &documents {
        let Key::Document { kind, key, owner } = &record.key else { continue };
        let Some(value) = record.value() else { continue };
        let mut document = Document { key: key.clone(), owner: *owner, value };
        if let Some((other, kept)) = moved(record) {
            let renamed = |text: &str| text.replace(&other.to_string(), &kept.to_string());
            document.owner = Some(kept);
            if class.document(kind, &renamed(key)).is_none() {
                let line = renamed(&String::from_utf8_lossy(record.line()));
                (document.key, document.value) =
                    (renamed(key), Record::value_in(line.as_bytes()).unwrap_or_default());
            }
        }
        class.put_document(kind, document);
    }
}
