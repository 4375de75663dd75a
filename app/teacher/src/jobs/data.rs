//! Exporting and erasing a child, and what the screens and the commands both say about the data.

use std::path::Path;

use records::{Change, Exchanged, Records, Student, register};
use store::{Restored, Store};
use ui::Failure;
use uuid::Uuid;

const FILES_NAMED: usize = 3;

/// Makes a backup, and says how it went.
pub fn back_up(store: &mut Store, file: &Path) -> Result<String, store::Error> {
    store.backup(file)?;
    let message = if store.records().loss().is_some() { "data-backed-up-in-part" } else { "data-backed-up" };
    Ok(t!(message, path = file.display().to_string()))
}

/// Names the class-folder files that an erasure has not reached.
pub fn erased_left_behind(store: &mut Store) -> Option<String> {
    let files = store.shared_files_with_erased().ok().filter(|files| !files.is_empty())?;
    let named =
        files.iter().take(FILES_NAMED).map(String::as_str).chain((files.len() > FILES_NAMED).then_some("…"));
    Some(t!("data-erased-left-behind", count = files.len(), files = Vec::from_iter(named).join(", ")))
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
    let Restored { students, lists, attempts, erased, left_out } = *restored;
    let added = match students + lists + attempts {
        0 => t!("data-restored-nothing"),
        _ => t!("data-restored", students = students, lists = lists, attempts = attempts),
    };
    let erased = (erased > 0).then(|| t!("data-restored-erased", count = erased));
    let left_out = (left_out > 0).then(|| t!("data-restored-left-out", count = left_out));
    [Some(added), erased, left_out].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn files_passed_over(exchanged: &Exchanged) -> impl Iterator<Item = String> + use<> {
    let incomplete =
        (exchanged.incomplete > 0).then(|| t!("data-files-incomplete", count = exchanged.incomplete));
    incomplete.into_iter().chain((exchanged.newer > 0).then(|| t!("data-files-newer")))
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

/// Makes two children one, who has left only if both had.
pub fn merge(store: &mut Store, kept: Uuid, other: Uuid) -> Result<(), store::Error> {
    let (records, pair) = (store.records(), [kept, other]);
    let left = Vec::from_iter(pair.into_iter().filter(|child| register::left_on(&records, *child).is_some()));
    if let [one] = left[..] {
        store.commit(&[register::leaving(one, None)])?;
    }
    store.merge_students(kept, other)
}
