//! One file takes a child's work and settings to a home computer, and another brings the results back.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use store::{Change, Class, Extract, IfDamaged, Store, Student};
use uuid::Uuid;

use super::assignments::{self, Assignment};
use super::lists::{self, saying};
use super::{Who, files, goals, layers, notes, register, testing};
use crate::settings::Settings;

pub(crate) const OUT: &str = "wordwren-homework";
pub(crate) const BACK: &str = "wordwren-results";
const HOMEWORK: &str = "homework";
const RESULTS: &str = "homework-results";
/// The setting of a home computer that says whose homework has been opened on it.
const AT_HOME: &str = "homework.children";
/// The teacher's own word on a child never leaves the school, and nothing done at home can change it.
const STAYS_AT_SCHOOL: [&str; 8] = [
    assignments::KIND,
    goals::GOAL,
    goals::NOTE,
    notes::OVERRULED,
    register::LEAVER,
    testing::STANDING,
    HOMEWORK,
    RESULTS,
];

/// It is one document, so that a newer file replaces all of an older one's work.
#[derive(Serialize, Deserialize)]
pub(super) struct Homework {
    work: Vec<Assignment>,
    pub settings: Settings,
}

#[derive(Serialize, Deserialize)]
struct Results {
    name: String,
    saved: Timestamp,
}

/// What a file turned out to be.
#[derive(Clone, Debug)]
pub(crate) enum Opened {
    Homework(Uuid),
    /// What to tell the teacher.
    Results(String),
}

/// The children whose home this computer is.
pub(crate) fn at_home(class: &Class) -> Vec<Uuid> {
    let mut children: Vec<Uuid> = class.machine(AT_HOME).unwrap_or_default();
    children.retain(|child| class.student(*child).is_some());
    children
}

pub(super) fn of(class: &Class, student: Uuid) -> Option<Homework> {
    at_home(class).contains(&student).then(|| class.get(HOMEWORK, &student.to_string()))?
}

pub(super) fn work(class: &Class) -> impl Iterator<Item = Assignment> {
    at_home(class).into_iter().filter_map(|child| of(class, child)).flat_map(|homework| homework.work)
}

/// When the results that were last brought back had been saved.
pub(crate) fn last_back(class: &Class, student: Uuid) -> Option<Timestamp> {
    class.get::<Results>(RESULTS, &student.to_string()).map(|results| results.saved)
}

/// Tests are taken at school, so they stay there.
pub(crate) fn send(store: &mut Store, student: &Student, file: &Path) -> Result<(), String> {
    let class = store.class();
    let own = assignments::of(&class, student).into_iter().filter(|assignment| !assignment.work.is_test());
    let work =
        Vec::from_iter(own.map(|assignment| Assignment { who: Who::Student(student.id), ..assignment }));
    let variety = lists::variety(&class);
    let lists = work.iter().filter_map(|it| lists::get(&class, it.work.list()?, variety));
    let mut extract = Extract::default();
    extract.added = saying::for_words(&class, &Vec::from_iter(lists.flat_map(|list| list.words)));
    let homework = Homework { work, settings: layers::inherited(&class, student) };
    extract.added.extend([
        Change::put(HOMEWORK, student.id, Some(student.id), &homework),
        lists::setting_variety(variety),
    ]);
    extract.without = STAYS_AT_SCHOOL.into();
    store.export_extract(student.id, file, &extract).map_err(|error| error.to_string())
}

pub(crate) fn send_back(
    store: &mut Store,
    student: &Student,
    file: &Path,
    now: Timestamp,
) -> Result<(), String> {
    let mut extract = Extract::default();
    let results = Results { name: student.name.clone(), saved: now };
    extract.added = vec![Change::put(RESULTS, student.id, Some(student.id), &results)];
    (extract.without, extract.is_results_only) = (STAYS_AT_SCHOOL.into(), true);
    store.export_extract(student.id, file, &extract).map_err(|error| error.to_string())
}

/// Takes in homework at home, or results at school. Any other file changes nothing.
pub(crate) fn open(store: &mut Store, file: &Path) -> Result<Opened, String> {
    let (here, inside) = (store.class(), look_in(file)?);
    let restore =
        |store: &mut Store| store.restore(file, IfDamaged::Refuse).map_err(|error| error.to_string());
    let results = Vec::from_iter(inside.all::<Results>(RESULTS));
    match (inside.students(), &results[..]) {
        ([child], []) if inside.document(HOMEWORK, &child.id.to_string()).is_some() => {
            let mut children = at_home(&here);
            if here.is_erased(child.id) {
                return Err(t!("homework-erased", name = &child.name));
            } else if !children.contains(&child.id) {
                if here.student(child.id).is_some() {
                    return Err(t!("homework-at-school", name = &child.name));
                }
                children.push(child.id);
            }
            // First, so that a file which is only half restored can be opened again.
            store.commit(&[Change::put_machine(AT_HOME, &children)]).map_err(|error| error.to_string())?;
            restore(store).map(|_| Opened::Homework(child.id))
        }
        ([], [(document, results)]) => match document.owner.and_then(|owner| here.student(owner)) {
            Some(child) => {
                let attempts = restore(store)?.attempts;
                Ok(Opened::Results(t!("homework-back", name = &child.name, count = attempts)))
            }
            None => Err(t!("homework-stranger", name = &results.name)),
        },
        _ => Err(t!("homework-other-file", name = files::name_of(file))),
    }
}

fn look_in(file: &Path) -> Result<Class, String> {
    let folder =
        tempfile::Builder::new().prefix("wordwren-homework").tempdir().map_err(|error| error.to_string())?;
    let (mut store, _) = Store::open(folder.path()).map_err(|error| error.to_string())?;
    match store.restore(file, IfDamaged::Refuse) {
        Ok(_) => Ok(store.class()),
        Err(store::Error::NotABackup(_)) => Ok(Class::default()),
        Err(store::Error::DamagedBackup { .. }) => Err(t!("homework-damaged", name = files::name_of(file))),
        Err(error) => Err(error.to_string()),
    }
}
