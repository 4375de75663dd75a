//! The data that screens show, held in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lessons::{ListId, WordList};
use serde::de::DeserializeOwned;
use serde_json::Value;
use uuid::Uuid;

use crate::{Change, StudentField};

/// An empty string means that there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    pub id: Uuid,
    pub name: String,
    /// An emoji.
    pub picture: String,
    pub group: String,
    /// What the school's own records call this child.
    pub roster_id: String,
    /// The store does not interpret these.
    pub settings: BTreeMap<String, String>,
}

impl Student {
    /// A student with a fresh id.
    pub fn new(name: impl Into<String>, picture: impl Into<String>) -> Self {
        Self { id: Uuid::new_v4(), name: name.into(), picture: picture.into(), ..Self::default() }
    }

    pub(crate) fn field_mut(&mut self, field: StudentField) -> &mut String {
        match field {
            StudentField::Name => &mut self.name,
            StudentField::Picture => &mut self.picture,
            StudentField::Group => &mut self.group,
            StudentField::RosterId => &mut self.roster_id,
        }
    }
}

/// Data that the store keeps without understanding it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub key: String,
    /// The student it belongs to, or `None` for the whole class.
    pub owner: Option<Uuid>,
    pub value: Value,
}

impl Document {
    /// `None` if it has another shape.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.value).ok()
    }
}

type DocumentsByKey = BTreeMap<String, Arc<Document>>;

/// Everything but attempts and media. A clone shares its contents until one of the two is changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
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

impl Class {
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
    pub(crate) fn ids_of(&self, student: Uuid) -> Vec<Uuid> {
        let kept = self.kept_id(student);
        let others = self.merged.iter().filter(|(_, into)| **into == kept).map(|(other, _)| *other);
        [kept].into_iter().chain(others).collect()
    }

    pub(crate) fn set_students(&mut self, mut students: Vec<Student>, merged: BTreeMap<Uuid, Uuid>) {
        students.sort_by_cached_key(order);
        (self.students, self.merged) = (Arc::new(students), Arc::new(merged));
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
    pub fn documents<'a>(&'a self, kind: &str) -> impl Iterator<Item = &'a Document> + use<'a> {
        self.documents.get(kind).into_iter().flat_map(|by_key| by_key.values().map(Arc::as_ref))
    }

    /// A document as a `T`, or `None` if it is absent or has another shape.
    pub fn get<T: DeserializeOwned>(&self, kind: &str, key: &str) -> Option<T> {
        self.document(kind, key)?.read()
    }

    /// Every document of a kind that reads as a `T`, in order of key.
    pub fn all<'a, T: DeserializeOwned>(
        &'a self,
        kind: &str,
    ) -> impl Iterator<Item = (&'a Document, T)> + use<'a, T> {
        self.documents(kind).filter_map(|document| Some((document, document.read()?)))
    }

    /// A setting of this computer, or `None` if it is unset or has another shape.
    pub fn machine<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        T::deserialize(self.machine.get(key)?).ok()
    }

    pub fn is_erased(&self, student: Uuid) -> bool {
        self.erased.contains(&student)
    }

    pub(crate) fn erased(&self) -> &BTreeSet<Uuid> {
        &self.erased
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
            Change::PutDocument { kind, key, owner, value } => {
                self.put_document(kind, Document { key: key.clone(), owner: *owner, value: value.clone() });
            }
            Change::RemoveDocument { kind, key } => self.remove_document(kind, key),
            Change::PutMachine { key, value } => {
                let machine = Arc::make_mut(&mut self.machine);
                match value {
                    Value::Null => machine.remove(key),
                    _ => machine.insert(key.clone(), value.clone()),
                };
            }
            Change::Record(_) | Change::AddMedia(_) => {}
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

    pub(crate) fn put_document(&mut self, kind: &str, document: Document) {
        if document.owner.is_some_and(|owner| self.is_erased(owner)) {
            return;
        }
        if document.value.is_null() {
            return self.remove_document(kind, &document.key);
        }
        let by_key = Arc::make_mut(&mut self.documents).entry(kind.to_owned()).or_default();
        Arc::make_mut(by_key).insert(document.key.clone(), Arc::new(document));
    }

    fn remove_document(&mut self, kind: &str, key: &str) {
        let documents = Arc::make_mut(&mut self.documents);
        if let Some(by_key) = documents.get_mut(kind) {
            Arc::make_mut(by_key).remove(key);
            if by_key.is_empty() {
                documents.remove(kind);
            }
        }
    }
}
