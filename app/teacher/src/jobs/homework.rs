//! Opening a file of homework or of its results.

use std::collections::HashSet;
use std::path::Path;

use records::Student;
use records::homework::{Contents, Unwelcome, coming_back, welcome};
use records::merging::file::Fault;
use records::merging::{InMemory, Key, Record};
use sharing::homework::{MOST_MEGABYTES, Unopened};
use store::Store;
use ui::Failure;
use ui::wording::spoken_name;
use uuid::Uuid;

use super::files;

/// What a file turned out to be.
#[derive(Clone, Debug)]
pub enum Opened {
    Homework(Uuid),
    /// What to tell the teacher.
    Results(String),
    /// It needs a code that this computer has not got.
    Locked,
}

/// Takes in homework at home, or results at school. Any other file changes nothing.
pub fn open_file(store: &mut Store, file: &Path, code: Option<&str>) -> Result<Opened, Failure> {
    store.staff_only()?;
    let name = files::name_of(file);
    let other_file = || refusal!("homework-other-file", name = &name);
    let bytes = files::read_up_to(file, (MOST_MEGABYTES as usize) << 20)?;
    let bytes = bytes.ok_or_else(|| refusal!("homework-too-large", name = &name, most = MOST_MEGABYTES))?;
    let incoming = match sharing::homework::read(&store.records(), &bytes, code) {
        Ok(incoming) => incoming,
        Err(Unopened::Locked) => return Ok(Opened::Locked),
        Err(Unopened::Faulty(Fault::NotOne)) => return Err(other_file()),
        Err(Unopened::Faulty(Fault::Newer)) => return Err(refusal!("homework-newer", name = &name)),
        Err(Unopened::Faulty(Fault::Damaged)) => return Err(refusal!("homework-damaged", name = &name)),
    };
    match Contents::of(&InMemory::from_iter(incoming.clone()).view()) {
        Contents::Homework(child) => take_homework(store, incoming, &child),
        Contents::Results(Some(child), _) if store.records().student(child).is_some() => {
            take_results(store, incoming, child)
        }
        Contents::Results(_, results) => Err(refusal!("homework-stranger", name = results.name)),
        Contents::Other => Err(other_file()),
    }
}

fn take_homework(store: &mut Store, mut homework: Vec<Record>, child: &Student) -> Result<Opened, Failure> {
    let (homecoming, is_admitted) = welcome(&store.records(), child.id).map_err(|cause| match cause {
        Unwelcome::Erased => refusal!("homework-erased", name = &child.name),
        Unwelcome::AtSchool => refusal!("homework-at-school", name = &child.name),
    })?;
    // First, so that a file which is only half restored can be opened again.
    store.commit(&[homecoming])?;
    homework.retain(|record| is_admitted(&record.key));
    store.take_in(homework)?;
    Ok(Opened::Homework(child.id))
}

fn take_results(store: &mut Store, results: Vec<Record>, child: Uuid) -> Result<Opened, Failure> {
    let here = store.records();
    // An answer that the school has already stands.
    let held = HashSet::<_>::from_iter(store.attempts(child)?.into_iter().map(|attempt| attempt.id));
    let admitted = results.into_iter().filter_map(|record| match &record.key {
        Key::Attempt { id, .. } if held.contains(id) => None,
        _ => coming_back(&here, child, record),
    });
    let attempts = store.take_in(admitted.collect())?;
    let name = here.student(child).map(|child| spoken_name(&here, child)).unwrap_or_default();
    Ok(Opened::Results(t!("homework-back", name = name, count = attempts)))
}
