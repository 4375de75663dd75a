//! Reading a [`Class`] out of the database.

use std::collections::BTreeMap;

use uuid::Uuid;

use crate::disk::Database;
use crate::error::Result;
use crate::format::{Key, Record};
use crate::{Change, Class, Document, Student, StudentField, lists};

pub(crate) fn load(database: &Database) -> Result<Class> {
    let mut class = Class::default();
    let mut students = BTreeMap::<Uuid, Student>::new();
    let mut list_records = BTreeMap::<_, Vec<Record>>::new();
    for record in Key::CLASS_PREFIXES.iter().flat_map(|prefix| database.scan(prefix)) {
        let record = record?;
        match &record.key {
            Key::Erased(student) => class.apply(&Change::EraseStudent(*student)),
            // Half a class-folder file may bring the rest of a student before their name.
            Key::Field(id, field) if *field == StudentField::Name || has_name(database, *id)? => {
                let student =
                    students.entry(*id).or_insert_with(|| Student { id: *id, ..Student::default() });
                *student.field_mut(*field) = record.value().unwrap_or_default();
            }
            Key::Setting(id, key) => {
                if let (Some(student), Some(value)) = (students.get_mut(id), record.value()) {
                    student.settings.insert(key.clone(), value);
                }
            }
            Key::List { id, .. } => list_records.entry(id.clone()).or_default().push(record),
            Key::Document { kind, key, owner } => {
                if let Some(value) = record.value() {
                    class.put_document(kind, Document { key: key.clone(), owner: *owner, value });
                }
            }
            Key::Machine(key) => {
                class.apply(&Change::PutMachine {
                    key: key.clone(),
                    value: record.value().unwrap_or_default(),
                });
            }
            Key::Field(..) | Key::Attempt { .. } | Key::Media(..) | Key::Writer(_) => {}
        }
    }
    students.into_values().for_each(|student| class.add_student(student));
    for version in list_records.values().flat_map(|records| lists::versions(records)) {
        class.save_list(version.list);
    }
    Ok(class)
}

fn has_name(database: &Database, student: Uuid) -> Result<bool> {
    Ok(database.get(&Key::Field(student, StudentField::Name))?.is_some())
}
