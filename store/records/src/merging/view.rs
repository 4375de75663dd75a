//! Reading a [`Records`] out of what is held.

use std::collections::{BTreeMap, HashMap};

use uuid::Uuid;

use super::links;
use crate::merging::{Key, Record, lists};
use crate::{Change, Records, Student, StudentField};

/// `stored` is all that is under [`Key::CLASS_PREFIXES`], in that order.
pub fn view<E>(stored: impl Iterator<Item = Result<Record, E>>) -> Result<Records, E> {
    let mut held = Records::default();
    let (mut details, mut links, mut documents) = (Vec::new(), Vec::new(), Vec::new());
    let mut students = HashMap::new();
    let mut list_records = BTreeMap::<_, Vec<Record>>::new();
    for record in stored {
        let record = record?;
        match &record.key {
            Key::Erased(student) => held.apply(&Change::EraseStudent(*student)),
            // Half a class-folder file may bring the rest of a student before their name.
            Key::Field(id, StudentField::Name) if !held.is_erased(*id) => {
                students.insert(*id, Student { id: *id, ..Student::default() });
                details.push(record);
            }
            Key::Field(..) | Key::Setting(..) => details.push(record),
            Key::List { id, .. } => list_records.entry(id.clone()).or_default().push(record),
            key if links::is_a_link(key) => links.push(record),
            Key::Document { .. } => documents.push(record),
            Key::Machine(_) => held.put(&record.key, record.value().unwrap_or_default()),
            Key::Attempt { .. } | Key::Media(..) | Key::Writer(_) => {}
        }
    }
    let merged = links::resolve(&links, |id| students.contains_key(id));
    students.retain(|id, _| !merged.contains_key(id));
    fill_in(&mut students, details, &merged);
    put_documents(&mut held, documents, &merged);
    held.set_students(students.into_values().collect(), merged);
    for version in list_records.values().flat_map(|records| lists::versions(records)) {
        held.save_list(version.list);
    }
    Ok(held)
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
fn put_documents(held: &mut Records, mut documents: Vec<Record>, merged: &BTreeMap<Uuid, Uuid>) {
    let moved = |record: &Record| record.key.owner().and_then(|other| Some((other, *merged.get(&other)?)));
    documents.sort_by_key(|record| moved(record).is_some());
    for record in &documents {
        let Key::Document { kind, key, owner } = &record.key else { continue };
        let Some(mut value) = record.value() else { continue };
        let (mut key, mut owner) = (key.clone(), *owner);
        if let Some((other, kept)) = moved(record) {
            let renamed = |text: &str| text.replace(&other.to_string(), &kept.to_string());
            owner = Some(kept);
            if held.document(kind, &renamed(&key)).is_none() {
                let line = renamed(&String::from_utf8_lossy(record.line()));
                key = renamed(&key);
                value = Record::value_in(line.as_bytes()).unwrap_or_default();
            }
        }
        held.put(&Key::Document { kind: kind.clone(), key, owner }, value);
    }
}
