//! One file takes a child's work and settings to a home computer, and another brings the results back.

use jiff::Timestamp;
use lessons::Attempt;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::assignments::{self, Assignment};
use crate::kinds::Holder;
use crate::layers::{self, SettingValues};
use crate::merging::{Key, Record};
use crate::{Change, Extract, Purpose, Records, Student, Who, kinds, lists, saying, testing};

/// How the names of the two files end.
pub const OUT: &str = "wordwren-homework";
pub const BACK: &str = "wordwren-results";

/// It is one document, so that a newer file replaces all of an older one's work.
#[derive(Serialize, Deserialize)]
pub struct Homework {
    work: Vec<Assignment>,
    pub settings: SettingValues,
}

#[derive(Serialize, Deserialize)]
pub struct Results {
    pub name: String,
    pub saved: Timestamp,
}

/// The children whose home this computer is.
pub fn at_home(records: &Records) -> Vec<Uuid> {
    let mut children = kinds::children_at_home::at().get(records).unwrap_or_default();
    children.retain(|child| records.student(*child).is_some());
    children
}

/// Whether this computer has a class, as a family's has not.
pub fn is_at_school(records: &Records) -> bool {
    kinds::class_folder::at().is_filled(records) || has_own_class(records)
}

/// Whether it has any child who did not come in a homework file.
pub fn has_own_class(records: &Records) -> bool {
    let at_home = at_home(records);
    records.students().iter().any(|it| !at_home.contains(&it.id))
}

pub fn of(records: &Records, student: Uuid) -> Option<Homework> {
    at_home(records).contains(&student).then(|| kinds::homework::at(student).get(records))?
}

/// What the child's files are sealed with.
pub fn code(records: &Records, child: Uuid) -> Option<String> {
    kinds::homework_code::KIND.of(records, child).last()
}

pub fn work(records: &Records) -> impl Iterator<Item = Assignment> {
    at_home(records).into_iter().filter_map(|child| of(records, child)).flat_map(|homework| homework.work)
}

/// Tests are taken at school, so they stay there.
pub fn going_home(records: &Records, student: &Student) -> Extract {
    let own = assignments::of(records, student).into_iter().filter(|assignment| !assignment.work.is_test());
    let work =
        Vec::from_iter(own.map(|assignment| Assignment { who: Who::Student(student.id), ..assignment }));
    let variety = lists::variety(records);
    let lists = work.iter().filter_map(|it| lists::get(records, it.work.list()?, variety));
    let mut added = saying::for_words(records, &Vec::from_iter(lists.flat_map(|list| list.words)));
    let homework = Homework { work, settings: layers::inherited(records, student) };
    added.push(kinds::homework::at(student.id).put(&homework));
    added.push(kinds::variety::at().put(&variety));
    Extract { purpose: Purpose::Homework, added }
}

pub fn going_back(student: &Student, now: Timestamp) -> Extract {
    let results = Results { name: student.name.clone(), saved: now };
    Extract { purpose: Purpose::Results, added: vec![kinds::homework_results::at(student.id).put(&results)] }
}

/// What a file turns out to be.
pub enum Contents {
    Homework(Student),
    Results(Option<Uuid>, Results),
    Other,
}

impl Contents {
    pub fn of(file: &Records) -> Self {
        let mut results = Vec::from_iter(kinds::homework_results::KIND.all(file));
        match (file.students(), results.pop()) {
            ([child], None) if kinds::homework::at(child.id).get(file).is_some() => {
                Self::Homework(child.clone())
            }
            ([], Some(only)) if results.is_empty() => Self::Results(only.owner, only.value),
            _ => Self::Other,
        }
    }
}

/// Why a computer does not take a child's homework.
pub enum Unwelcome {
    Erased,
    AtSchool,
}

/// The change that makes this the child's home, and the test of which of the file's records may come in.
pub fn welcome(here: &Records, child: Uuid) -> Result<(Change, impl Fn(&Key) -> bool + use<>), Unwelcome> {
    let (mut children, has_a_class) = (at_home(here), is_at_school(here));
    if here.is_erased(child) {
        return Err(Unwelcome::Erased);
    }
    if !children.contains(&child) {
        if has_a_class {
            return Err(Unwelcome::AtSchool);
        }
        children.push(child);
    }
    let is_admitted = move |key: &Key| {
        let is_the_classs = matches!(key, Key::Document { owner: None, .. });
        let may_come_home = Purpose::Homework.takes(key) || key == kinds::homework::at(child).key();
        may_come_home && !(has_a_class && is_the_classs)
    };
    Ok((kinds::children_at_home::at().put(&children), is_admitted))
}

/// A record of this child's results as the school takes it, if it does. Tests are sat at school alone.
pub fn coming_back(records: &Records, child: Uuid, record: Record) -> Option<Record> {
    let key = &record.key;
    let is_theirs = key.owner().is_some_and(|owner| records.ids_of(child).contains(&owner));
    let is_play = Purpose::Results.takes(key) || key == kinds::homework_results::at(child).key();
    if !(is_theirs && is_play && Holder::Child.may_write(&record)) {
        return None;
    }
    if !matches!(key, Key::Attempt { .. }) {
        return (!testing::is_a_sitting_of_one(key)).then_some(record);
    }
    let is_a_test = |attempt: &Attempt| attempt.spelling().is_some_and(|it| it.test || it.stamp.is_some());
    let attempt = record.value().filter(|attempt| !is_a_test(attempt))?;
    Some(Record::new(record.key, record.stamp, &Attempt { at_home: true, ..attempt }))
}
