//! Exporting and erasing a child, and what the screens and the commands both say about the data.

use std::path::Path;

use store::{Change, Class, Exchanged, Extract, Restored, Store, Student};

use super::assignments::{self, Assignment};
use super::{Who, layers, register};

const FILES_NAMED: usize = 3;

/// Saves a child's record for another school. The work and settings of their group go as their own.
pub(crate) fn export(store: &mut Store, student: &Student, file: &Path) -> Result<(), store::Error> {
    let (class, own) = (store.class(), Who::Student(student.id));
    let work = assignments::of(&class, student).into_iter().filter(|assignment| assignment.who != own);
    let work = work.map(|assignment| Assignment { who: own.clone(), ..assignment }.saving());
    let settings = layers::shared_by(&class, |who| who.includes(&class, student)).0.into_iter();
    let settings = settings.map(|(key, value)| layers::sharing(&own, &layers::starting(&key), Some(value)));
    let mut extract = Extract::default();
    (extract.added, extract.without) = (work.chain(settings).collect(), vec![register::LEAVER]);
    store.export_extract(student.id, file, &extract)
}

/// Makes a backup, and says how it went.
pub(crate) fn back_up(store: &mut Store, file: &Path) -> Result<String, store::Error> {
    store.backup(file)?;
    let message = if store.class().loss().is_some() { "data-backed-up-in-part" } else { "data-backed-up" };
    Ok(t!(message, path = file.display().to_string()))
}

/// Names the class-folder files that an erasure has not reached.
pub(crate) fn erased_left_behind(store: &mut Store) -> Option<String> {
    let files = store.shared_files_with_erased().ok().filter(|files| !files.is_empty())?;
    let named =
        files.iter().take(FILES_NAMED).map(String::as_str).chain((files.len() > FILES_NAMED).then_some("…"));
    Some(t!("data-erased-left-behind", count = files.len(), files = Vec::from_iter(named).join(", ")))
}

/// Erases a child, and says how it went.
pub(crate) fn erase(store: &mut Store, student: &Student) -> Result<String, String> {
    match store.commit(&[Change::EraseStudent(student.id)]) {
        Ok(()) => Ok(t!("data-erase.done", name = &student.name)),
        Err(error) if store.class().is_erased(student.id) => {
            Err(t!("data-erase.unfinished", name = &student.name, cause = error.to_string()))
        }
        Err(error) => Err(error.to_string()),
    }
}

pub(crate) fn restored(restored: &Restored) -> String {
    let Restored { students, lists, attempts, erased, left_out } = *restored;
    let added = match students + lists + attempts {
        0 => t!("data-restored-nothing"),
        _ => t!("data-restored", students = students, lists = lists, attempts = attempts),
    };
    let erased = (erased > 0).then(|| t!("data-restored-erased", count = erased));
    let left_out = (left_out > 0).then(|| t!("data-restored-left-out", count = left_out));
    [Some(added), erased, left_out].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(crate) fn files_passed_over(exchanged: &Exchanged) -> impl Iterator<Item = String> + use<> {
    let incomplete =
        (exchanged.incomplete > 0).then(|| t!("data-files-incomplete", count = exchanged.incomplete));
    incomplete.into_iter().chain((exchanged.newer > 0).then(|| t!("data-files-newer")))
}

/// Names the lists that hold a child's first name. Erasing leaves them, since "Rose" may well be a flower.
pub(crate) fn lists_naming(class: &Class, student: &Student) -> Option<String> {
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect()
    };
    let name = words(&student.name).into_iter().next()?;
    let naming = class.lists().iter().filter(|list| {
        let texts = list.words.iter().flat_map(|word| [&word.text, &word.sentence]);
        texts.chain([&list.name]).any(|text| words(text).contains(&name))
    });
    let names: Vec<&str> = naming.map(|list| list.name.as_str()).collect();
    (!names.is_empty()).then(|| t!("data-erase.lists", lists = names.join(", ")))
}
