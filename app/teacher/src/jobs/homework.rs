//! Opening a file of homework or of its results.

use std::collections::HashSet;
use std::path::Path;

use records::Student;
use records::homework::{Contents, Unwelcome, coming_back, welcome};
use records::merging::Key;

use store::{IfDamaged, Incoming, Store};
use ui::Failure;
use uuid::Uuid;

use super::files;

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
    match Contents::of(&incoming.records) {
        Contents::Homework(child) => take_homework(store, &incoming, &child),
        Contents::Results(Some(child), _) if store.records().student(child).is_some() => {
            take_results(store, &incoming, child)
        }
        Contents::Results(_, results) => Err(refusal!("homework-stranger", name = results.name)),
        Contents::Other => Err(other_file()),
    }
}

fn take_homework(store: &mut Store, homework: &Incoming, child: &Student) -> Result<Opened, Failure> {
    let (homecoming, is_admitted) = welcome(&store.records(), child.id).map_err(|cause| match cause {
        Unwelcome::Erased => refusal!("homework-erased", name = &child.name),
        Unwelcome::AtSchool => refusal!("homework-at-school", name = &child.name),
    })?;
    // First, so that a file which is only half restored can be opened again.
    store.commit(&[homecoming])?;
    store.take_in(homework, |record| is_admitted(&record.key).then_some(record))?;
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
