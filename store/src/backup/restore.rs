//! Merging a backup into the data.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

use lessons::{ListId, WordList};
use records::merging::{Key, Record, lists};
use records::{Change, Records, Student};
use serde::Serialize;

use crate::disk::busy::{patiently, unless_busy};
use crate::error::Result;
use crate::format::{Line, Reader, refuse_newer, salvage};
use crate::merge::BATCH_RECORDS;
use crate::{Deadline, Error, Store};

/// What to do with a backup that is damaged or cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfDamaged {
    /// Change nothing, and fail with [`Error::DamagedBackup`].
    Refuse,
    /// Restore every record that can be read.
    Salvage,
}

/// What a restore did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Restored {
    /// How many were added.
    pub students: usize,
    /// How many were added or changed.
    pub lists: usize,
    /// How many were added.
    pub attempts: usize,
    /// Students erased here, because the backup marks them as erased.
    pub erased: usize,
    /// Students in the backup who were left out, because they have been erased.
    pub left_out: usize,
}

impl Store {
    /// Merges a backup or an exported student into the data. It removes no attempt and no list, and no student
    /// but one whom the backup marks as erased. A list deleted since the backup comes back. So do words taken out of
    /// a list, as a separate list. If the disk fills part of the way through, restoring again finishes the job.
    pub fn restore(&mut self, file: impl AsRef<Path>, if_damaged: IfDamaged) -> Result<Restored, Error> {
        self.take_in(file.as_ref(), if_damaged, |_| true)
    }

    /// Restores only what is `admitted`, from a file that is trusted no further.
    pub fn take_in(
        &mut self,
        file: &Path,
        if_damaged: IfDamaged,
        admitted: impl Fn(&Key) -> bool,
    ) -> Result<Restored, Error> {
        patiently(|| vet(file, if_damaged))?;
        let before = self.records();
        let mut list_records = BTreeMap::<ListId, Vec<Record>>::new();
        let mut students = BTreeSet::new();
        let mut attempts = 0;
        let mut batch = Vec::new();
        let mut merge = |store: &mut Self, batch: Vec<Record>| -> Result<()> {
            let news = store.merge(batch, false)?;
            attempts += news.iter().filter(|record| matches!(record.key, Key::Attempt { .. })).count();
            Ok(())
        };
        salvage(file, &mut |record| {
            match &record.key {
                key if !admitted(key) => return Ok(()),
                Key::List { id, .. } => list_records.entry(id.clone()).or_default().push(record.clone()),
                Key::Field(student, _) => drop(students.insert(*student)),
                _ => {}
            }
            batch.push(record);
            if batch.len() < 8 * BATCH_RECORDS { Ok(()) } else { merge(self, std::mem::take(&mut batch)) }
        })?;
        merge(self, batch)?;

        let backed_up = Vec::from_iter(list_records.values().flat_map(|records| lists::versions(records)));
        self.bring_back(backed_up.iter().map(|version| &version.list).chain(before.lists()).cloned())?;
        let older_versions = backed_up.iter().filter_map(|version| words_gone(&self.records, version));
        self.commit(&Vec::from_iter(older_versions))?;
        self.disk.finish_erasing()?;

        let after = &self.records;
        let only_in = |one: &Records, other: &Records| {
            let is_absent =
                |student: &&Student| one.ids_of(student.id).into_iter().all(|id| other.student(id).is_none());
            one.students().iter().filter(is_absent).count()
        };
        Ok(Restored {
            students: only_in(after, &before),
            lists: after.lists().iter().filter(|list| before.list(&list.id) != Some(list)).count(),
            attempts,
            erased: only_in(&before, after),
            left_out: students.into_iter().filter(|student| after.is_erased(*student)).count(),
        })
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

fn vet(file: &Path, if_damaged: IfDamaged) -> Result<()> {
    if file.exists() && !file.is_file() {
        return Err(Error::NotABackup(file.to_owned()));
    }
    let header = refuse_newer(file)?;
    if Reader::reads_whole(file, &Deadline::default())? {
        return Ok(());
    }
    let (mut reader, mut readable) = (Reader::open(file, 0)?, 0);
    while let Some(line) = unless_busy(reader.next_line())?.flatten() {
        readable += u64::from(matches!(line, Line::Record(_)));
    }
    match if_damaged {
        _ if header.is_none() && readable == 0 => Err(Error::NotABackup(file.to_owned())),
        IfDamaged::Refuse => Err(Error::DamagedBackup { file: file.to_owned(), readable }),
        IfDamaged::Salvage => Ok(()),
    }
}
