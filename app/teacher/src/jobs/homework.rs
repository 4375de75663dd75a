//! Opening a file of homework or of its results.

use std::collections::HashSet;
use std::path::Path;

use records::homework::{at_home, may_come_back, may_come_home};
use records::merging::Key;
use records::{Records, kinds};
use store::{IfDamaged, Store};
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
    let (here, inside) = (store.records(), look_in(file)?);
    let results = Vec::from_iter(kinds::homework_results::KIND.all(&inside));
    match (inside.students(), &results[..]) {
        ([child], []) if kinds::homework::at(child.id).read(&inside)?.is_some() => {
            let mut children = at_home(&here);
            if here.is_erased(child.id) {
                return Err(refusal!("homework-erased", name = &child.name));
            } else if !children.contains(&child.id) {
                if here.student(child.id).is_some() {
                    return Err(refusal!("homework-at-school", name = &child.name));
                }
                children.push(child.id);
            }
            // First, so that a file which is only half restored can be opened again.
            store.commit(&[kinds::children_at_home::at().put(&children)])?;
            store.take_in(file, IfDamaged::Refuse, |key| may_come_home(child.id, key))?;
            Ok(Opened::Homework(child.id))
        }
        ([], [results]) => match results.owner.and_then(|owner| Some((owner, here.student(owner)?))) {
            Some((owner, child)) => {
                // An answer that the school has already, such as a test's, stands.
                let held =
                    HashSet::<_>::from_iter(store.attempts(child.id)?.into_iter().map(|attempt| attempt.id));
                let admitted = |key: &Key| match key {
                    Key::Attempt { id, .. } if held.contains(id) => false,
                    key => may_come_back(&here, owner, key),
                };
                let attempts = store.take_in(file, IfDamaged::Refuse, admitted)?.attempts;
                Ok(Opened::Results(t!("homework-back", name = &child.name, count = attempts)))
            }
            None => Err(refusal!("homework-stranger", name = &results.value.name)),
        },
        _ => Err(refusal!("homework-other-file", name = files::name_of(file))),
    }
}

fn look_in(file: &Path) -> Result<Records, Failure> {
    let folder = tempfile::Builder::new().prefix("wordwren-homework").tempdir()?;
    let (mut store, _) = Store::open(folder.path())?;
    match store.restore(file, IfDamaged::Refuse) {
        Ok(_) => Ok(store.records()),
        Err(store::Error::NotABackup(_)) => Ok(Records::default()),
        Err(store::Error::DamagedBackup { .. }) => {
            Err(refusal!("homework-damaged", name = files::name_of(file)))
        }
        Err(error) => Err(error.into()),
    }
}
