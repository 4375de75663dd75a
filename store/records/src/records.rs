//! The data that screens show, held in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lessons::{ListId, WordList};
use serde_json::Value;
use uuid::Uuid;

use crate::merging::{Key, links};
use crate::{Change, Student};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// `None` for the whole class.
    pub owner: Option<Uuid>,
    pub value: Value,
}

type DocumentsByKey = BTreeMap<String, Arc<Document>>;

/// Everything but attempts and media. A clone shares its contents until one of the two is changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    students: Arc<Vec<Student>>,
    lists: Arc<Vec<WordList>>,
    documents: Arc<BTreeMap<String, Arc<DocumentsByKey>>>,
    machine: Arc<BTreeMap<String, Value>>,
    erased: Arc<BTreeSet<Uuid>>,
    /// The other ids of merged students, each with the one that was kept.
    merged: Arc<BTreeMap<Uuid, Uuid>>,
}

fn order(student: &Student) -> (String, Uuid) {
    (student.name.to_lowercase(), student.id)
}

impl Records {
    /// In order of name.
    pub fn students(&self) -> &[Student] {
        &self.students
    }

    /// A merged student is found by any id that they have had.
    pub fn student(&self, id: Uuid) -> Option<&Student> {
        let id = self.kept_id(id);
        self.students.iter().find(|student| student.id == id)
    }

    fn kept_id(&self, id: Uuid) -> Uuid {
        self.merged.get(&id).copied().unwrap_or(id)
    }

    /// Every id under which a student has records, the kept one first.
    pub fn ids_of(&self, student: Uuid) -> Vec<Uuid> {
        let kept = self.kept_id(student);
        let others = self.merged.iter().filter(|(_, into)| **into == kept).map(|(other, _)| *other);
        [kept].into_iter().chain(others).collect()
    }

    pub(crate) fn set_students(&mut self, mut students: Vec<Student>, merged: BTreeMap<Uuid, Uuid>) {
        students.sort_by_cached_key(order);
        self.students = Arc::new(students);
        self.merged = Arc::new(merged);
    }

    /// The teacher's lists, in order of name, with numbers in order of size.
    pub fn lists(&self) -> &[WordList] {
        &self.lists
    }

    pub fn list(&self, id: &ListId) -> Option<&WordList> {
        self.lists.iter().find(|list| list.id == *id)
    }

    pub fn document(&self, kind: &str, key: &str) -> Option<&Document> {
        self.documents.get(kind)?.get(key).map(Arc::as_ref)
    }

    /// Every document of a kind, in order of key.
    pub fn documents<'a>(&'a self, kind: &str) -> impl Iterator<Item = (&'a str, &'a Document)> + use<'a> {
        let by_key = self.documents.get(kind).into_iter().flat_map(|by_key| by_key.iter());
        by_key.map(|(key, document)| (key.as_str(), document.as_ref()))
    }

    pub fn value_at(&self, key: &Key) -> Option<&Value> {
        match key {
            Key::Document { kind, key, .. } => Some(&self.document(kind, key)?.value),
            Key::Machine(key) => self.machine.get(key),
            _ => None,
        }
    }

    pub fn is_erased(&self, student: Uuid) -> bool {
        self.erased.contains(&student)
    }

    pub fn erased(&self) -> &BTreeSet<Uuid> {
        &self.erased
    }

    /// A copy, as it would be after these changes.
    #[must_use]
    pub fn after<'a>(&self, changes: impl IntoIterator<Item = &'a Change>) -> Self {
        let mut after = self.clone();
        for change in changes {
            after.apply(change);
        }
        after
    }

    /// Shows a change, just as the store will once it is committed.
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::AddStudent(student) => self.add_student(student.clone()),
            Change::SetStudent { student, field, value } => {
                self.edit_student(*student, |student| student.field_mut(*field).clone_from(value));
            }
            Change::SetSetting { student, key, value } => self.edit_student(*student, |student| {
                match value {
                    Some(value) => student.settings.insert(key.clone(), value.clone()),
                    None => student.settings.remove(key),
                };
            }),
            Change::EraseStudent(student) => self.ids_of(*student).into_iter().for_each(|id| self.erase(id)),
            Change::SaveList(list) => self.save_list(list.clone()),
            Change::DeleteList(id) => Arc::make_mut(&mut self.lists).retain(|list| list.id != *id),
            Change::Put(key, value) => self.put(key, value.clone()),
            Change::Record(_) | Change::Disown { .. } | Change::AddMedia(_) => {}
        }
    }

    fn add_student(&mut self, mut student: Student) {
        if self.is_erased(student.id) || self.merged.contains_key(&student.id) {
            return;
        }
        let students = Arc::make_mut(&mut self.students);
        if let Some(place) = students.iter().position(|other| other.id == student.id) {
            let mut settings = students.remove(place).settings;
            settings.append(&mut student.settings);
            student.settings = settings;
        }
        students.insert(students.partition_point(|other| order(other) < order(&student)), student);
    }

    fn edit_student(&mut self, id: Uuid, edit: impl FnOnce(&mut Student)) {
        let id = self.kept_id(id);
        if let Some(place) = self.students.iter().position(|student| student.id == id) {
            let mut student = Arc::make_mut(&mut self.students).remove(place);
            edit(&mut student);
            self.add_student(student);
        }
    }

    fn erase(&mut self, id: Uuid) {
        Arc::make_mut(&mut self.erased).insert(id);
        Arc::make_mut(&mut self.merged).remove(&id);
        Arc::make_mut(&mut self.students).retain(|student| student.id != id);
        Arc::make_mut(&mut self.documents).retain(|_, by_key| {
            Arc::make_mut(by_key).retain(|_, document| document.owner != Some(id));
            !by_key.is_empty()
        });
    }

    pub(crate) fn save_list(&mut self, list: WordList) {
        let lists = Arc::make_mut(&mut self.lists);
        lists.retain(|other| other.id != list.id);
        let order = |list: &WordList| (lessons::name_order(&list.name), list.id.clone());
        lists.insert(lists.partition_point(|other| order(other) < order(&list)), list);
    }

    pub fn put(&mut self, key: &Key, value: Value) {
        match key {
            Key::Document { owner: Some(owner), .. } if self.is_erased(*owner) => {}
            // It shows only in which students there are, once they are read again.
            key if links::is_a_link(key) => {}
            Key::Document { kind, key, owner } => {
                let documents = Arc::make_mut(&mut self.documents);
                let by_key = Arc::make_mut(documents.entry(kind.clone()).or_default());
                match value {
                    Value::Null => by_key.remove(key),
                    value => by_key.insert(key.clone(), Arc::new(Document { owner: *owner, value })),
                };
                if by_key.is_empty() {
                    documents.remove(kind);
                }
            }
            Key::Machine(key) if value.is_null() => _ = Arc::make_mut(&mut self.machine).remove(key),
            Key::Machine(key) => _ = Arc::make_mut(&mut self.machine).insert(key.clone(), value),
            _ => {}
        }
    }
}
