//! Merging a backup into the data.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use lessons::{ListId, WordList};
use records::merging::{Key, Record, links, lists, returning};
use records::sharing::is_bound_to_a_class;
use records::{Change, Records, Student, kinds};
use uuid::Uuid;

use super::{IfDamaged, Incoming};
use crate::error::Result;
use crate::{Error, Store};

/// What a restore did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// How many were added.
    pub students: usize,
    /// How many were added or changed.
    pub lists: usize,
    /// How many were added.
    pub attempts: usize,
    /// Those in the backup who have been erased here.
    pub left_out: Vec<Student>,
}

impl Store {
    /// Merges a backup or an exported student into the data. It removes no student and no list. A list deleted since
    /// the backup comes back. So do words taken out of a list, as a separate list. An erased student is left out,
    /// unless `is_wanted_back`. If the disk fills part of the way through, restoring again finishes the job.
    pub fn restore_with(
        &mut self,
        file: impl AsRef<Path>,
        if_damaged: IfDamaged,
        is_wanted_back: impl Fn(&Student) -> bool,
    ) -> Result<Restored, Error> {
        self.staff_only()?;
        let (before, incoming) = (self.records(), Incoming::read(file.as_ref(), if_damaged)?);
        let (new_ids, left_out) = returning::sort_out(&before, &incoming.records, is_wanted_back);
        let (own_class, its_class) =
            (kinds::class_id::at().get(&before), kinds::class_id::at().get(&incoming.records));
        if own_class.zip(its_class).is_some_and(|(own, its)| own != its) && !before.students().is_empty() {
            return Err(Error::BackupOfAnotherClass);
        }
        // A child who was erased from one class may well be in another.
        let becomes_its_class = before.students().is_empty() && own_class.is_none();
        let mut list_records = BTreeMap::<ListId, Vec<Record>>::new();
        let attempts = self.merge_file(file.as_ref(), &mut |record| {
            match &record.key {
                key if is_bound_to_a_class(key) && !becomes_its_class => return None,
                Key::List { id, .. } => list_records.entry(id.clone()).or_default().push(record.clone()),
                _ => {}
            }
            record.with_new_ids(&new_ids)
        })?;

        let backed_up = Vec::from_iter(list_records.values().flat_map(|records| lists::versions(records)));
        self.bring_back(backed_up.iter().map(|version| &version.list).chain(before.lists()).cloned())?;
        let older_versions = backed_up.iter().filter_map(|version| words_gone(&self.records, version));
        self.commit(&Vec::from_iter(older_versions.chain(links::doubting(&self.records))))?;
        self.disk.finish_erasing()?;

        let after = &self.records;
        let is_new = |id: Uuid| after.ids_of(id).into_iter().all(|id| before.student(id).is_none());
        Ok(Restored {
            students: after.students().iter().filter(|student| is_new(student.id)).count(),
            lists: after.lists().iter().filter(|list| before.list(&list.id) != Some(list)).count(),
            attempts,
            left_out,
        })
    }

    /// As [`Self::restore_with`], with nobody wanted back.
    pub fn restore(&mut self, file: impl AsRef<Path>, if_damaged: IfDamaged) -> Result<Restored, Error> {
        self.restore_with(file, if_damaged, |_| false)
    }

    fn bring_back(&mut self, lists: impl Iterator<Item = WordList>) -> Result<()> {
        let mut changes = Vec::new();
        for list in lists {
            // What showed as another version may simply have become the newest, or been edited into it.
            let absorbed = lists::original_of(&list.id).is_some_and(|id| self.records.list(&id).is_some())
                && self.scan(&Key::versions_of(&list.id))?.is_empty();
            if self.records.list(&list.id).is_none() && !absorbed {
                changes.push(Change::SaveList(list));
            }
        }
        self.commit(&changes)
    }
}

/// The backup's version of a list, if it has words that were taken out since, and no other list is just the same.
fn words_gone(records: &Records, old: &lists::Version) -> Option<Change> {
    let has_them = |list: &WordList| {
        let texts = HashSet::<&str>::from_iter(list.words.iter().map(|word| word.text.as_str()));
        old.list.words.iter().all(|word| texts.contains(word.text.as_str()))
    };
    let id = ListId(format!("restored-{}", old.version));
    let is_here = records.list(&old.list.id).is_none_or(has_them) || records.list(&id).is_some();
    let name = format!("{} (from a backup)", old.list.name);
    (!is_here && records.lists().iter().all(|list| list.words != old.list.words))
        .then(|| Change::SaveList(WordList { id, name, words: old.list.words.clone() }))
}
