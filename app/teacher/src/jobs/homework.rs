//! Opening a file of homework or of its results.

use std::collections::HashSet;
use std::path::Path;

use records::homework::{at_home, coming_back, is_at_school, may_come_home};
use records::merging::{Key, Record};
use records::{Student, kinds};
use store::{IfDamaged, Incoming, Store};
use ui::Failure;
use uuid::Uuid;

use super::files;

pub const OUT: &str = "wordwren-homework";
pub const BACK: &str = "wordwren-results";

/// What a file turned out to be.
#[derive(Clone, Debug)]
pub enum Opened {
    Homework(Uuid),
    /// What to tell the teacher.
    Results(String),
}

/// Takes in homework at home, or results at school. Any other file changes nothing.
pub fn open_file(store: &mut Store, file: &Path) -> Result<Opened, Failure> {
    store.staff_only()?;
    let other_file = || refusal!("homework-other-file", name = files::name_of(file));
    let incoming = Incoming::read(file, IfDamaged::Refuse).map_err(|error| match error {
        store::Error::NotABackup(_) => other_file(),
        store::Error::DamagedBackup { .. } => refusal!("homework-damaged", name = files::name_of(file)),
        error => error.into(),
    })?;
    let results = Vec::from_iter(kinds::homework_results::KIND.all(&incoming.records));
    match (incoming.records.students(), &results[..]) {
        ([child], []) if kinds::homework::at(child.id).read(&incoming.records)?.is_some() => {
            take_homework(store, &incoming, child)
        }
        ([], [results]) => match results.owner.filter(|owner| store.records().student(*owner).is_some()) {
            Some(child) => take_results(store, &incoming, child),
            None => Err(refusal!("homework-stranger", name = &results.value.name)),
        },
        _ => Err(other_file()),
    }
}

fn take_homework(store: &mut Store, homework: &Incoming, child: &Student) -> Result<Opened, Failure> {
    let here = store.records();
    let (mut children, has_a_class) = (at_home(&here), is_at_school(&here));
    if here.is_erased(child.id) {
        return Err(refusal!("homework-erased", name = &child.name));
    }
    if !children.contains(&child.id) {
        if has_a_class {
            return Err(refusal!("homework-at-school", name = &child.name));
        }
        children.push(child.id);
    }
    // First, so that a file which is only half restored can be opened again.
    store.commit(&[kinds::children_at_home::at().put(&children)])?;
    let is_admitted = |Record { key, .. }: &Record| {
        let is_the_classs = matches!(key, Key::Document { owner: None, .. });
        may_come_home(child.id, key) && !(has_a_class && is_the_classs)
    };
    store.take_in(homework, |record| Some(record).filter(is_admitted))?;
    Ok(Opened::Homework(child.id))
}

fn take_results(store: &mut Store, results: &Incoming, child: Uuid) -> Result<Opened, Failure> {
    let here = store.records();
    // An answer that the school has already stands.
    let held = HashSet::<_>::from_iter(store.attempts(child)?.into_iter().map(|attempt| attempt.id));
    let attempts = store.take_in(results, |record| match &record.key {
        Key::Attempt { id, .. } if held.contains(id) => None,
        _ => coming_back(&here, child, record),
    })?;
    let name = here.student(child).map_or("", |child| &child.name);
    Ok(Opened::Results(t!("homework-back", name = name, count = attempts)))
}
