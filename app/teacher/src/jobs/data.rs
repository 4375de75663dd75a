//! Exporting and erasing a child, and what the screens and the commands both say about the data.

use std::path::Path;

use itertools::Itertools;
use records::{Change, Records, Student, homework};
use store::{Restored, Store};
use ui::Failure;
use uuid::Uuid;

/// Makes a backup, and says how it went.
pub fn back_up(store: &mut Store, file: &Path) -> Result<String, store::Error> {
    store.backup(file)?;
    let message = if store.records().loss().is_some() { "data-backed-up-in-part" } else { "data-backed-up" };
    Ok(t!(message, path = file.display().to_string()))
}

/// Erases a child, and says how it went.
pub fn erase(store: &mut Store, student: &Student) -> Result<String, Failure> {
    match store.commit(&[Change::EraseStudent(student.id)]) {
        Ok(()) => Ok(t!("data-erase.done", name = &student.name)),
        Err(error) if store.records().is_erased(student.id) => {
            Err(refusal!("data-erase.unfinished", name = &student.name, cause = error.to_string()))
        }
        Err(error) => Err(error.into()),
    }
}

pub fn restored(restored: &Restored) -> String {
    let Restored { students, lists, attempts, ref left_out } = *restored;
    let added = match students + lists + attempts {
        0 if left_out.is_empty() => Some(t!("data-restored-nothing")),
        0 => None,
        _ => Some(t!("data-restored", students = students, lists = lists, attempts = attempts)),
    };
    let names = left_out.iter().map(|student| &student.name).join(", ");
    let left_out =
        (!left_out.is_empty()).then(|| t!("data-restored-left-out", count = left_out.len(), names = names));
    added.into_iter().chain(left_out).join(" ")
}

/// Names the lists that hold a child's first name. Erasing leaves them, since "Rose" may well be a flower.
pub fn lists_naming(records: &Records, student: &Student) -> Option<String> {
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect()
    };
    let name = words(&student.name).into_iter().next()?;
    let naming = records.lists().iter().filter(|list| {
        let texts = list.words.iter().flat_map(|word| [&word.text, &word.sentence]);
        texts.chain([&list.name]).any(|text| words(text).contains(&name))
    });
    let names: Vec<&str> = naming.map(|list| list.name.as_str()).collect();
    (!names.is_empty()).then(|| t!("data-erase.lists", lists = names.join(", ")))
}

/// Not at home, where one child's answers would then go back to school as another's.
pub fn merge(store: &mut Store, kept: Uuid, other: Uuid) -> Result<(), Failure> {
    if homework::at_home(&store.records()).iter().any(|child| [kept, other].contains(child)) {
        return Err(refusal!("doubles.at-home"));
    }
    Ok(store.merge_students(kept, other)?)
}

/// Undoes a merge, and says how it went.
pub fn separate(store: &mut Store, other: Uuid) -> Result<String, Failure> {
    let kept = store.records().student(other).map(|kept| kept.name.clone()).unwrap_or_default();
    store.separate_student(other)?;
    let records = store.records();
    Ok(t!("doubles.undone", kept = kept, other = records.student(other).map_or("", |child| &child.name)))
}
