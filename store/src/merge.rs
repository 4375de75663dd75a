//! Taking in records from a backup, homework or a class folder.

use std::collections::BTreeSet;
use std::path::Path;

use records::kinds;
use records::merging::{Key, Record};
use sharing::BATCH_RECORDS;

use crate::Store;
use crate::error::Result;
use crate::format::salvage;

impl Store {
    /// Saves those that are news, and returns them. Once it has merged all, the caller refreshes the `Records` and
    /// finishes any erasure.
    pub(crate) fn merge(&mut self, mut records: Vec<Record>, received: bool) -> Result<Vec<Record>> {
        self.make_writable()?;
        let mut erased: BTreeSet<_> = self.records.erased().clone();
        erased.extend(records.iter().filter_map(|record| match record.key {
            Key::Erased(student) => Some(student),
            _ => None,
        }));
        // A file from outside never sets this computer's own settings, which name programs and folders.
        records.retain(|record| record.key.travels() && !record.is_of_any(&erased));
        let (news, added) = self.mending(|store| {
            let before = store.disk.database()?.seal.all.records;
            let news = store.disk.save(records.clone(), received)?;
            Ok((news, store.disk.database()?.seal.all.records - before))
        })?;
        let in_class = news.iter().filter(|record| record.key.is_in_class());
        self.is_stale |= in_class.clone().next().is_some();
        let wrong_shapes = in_class.filter(|record| !record.has_its_shape());
        self.note_wrong_shapes(wrong_shapes.map(|record| record.key.to_string()).collect());
        if let Some(change) =
            kinds::loss::at().get(&self.records).and_then(|loss| loss.after(&news, added, !received))
        {
            self.save(&[change])?;
        }
        Ok(news)
    }

    /// Merges records that came in a file. It returns how many attempts were new.
    pub fn take_in(&mut self, records: Vec<Record>) -> Result<usize> {
        self.staff_only()?;
        let news = self.merge(records, false);
        self.refresh()?;
        Ok(count_attempts(&news?))
    }

    /// Merges each intact record as `admit` gives it back, if it does. It returns how many attempts were new.
    pub(crate) fn merge_file(
        &mut self,
        file: &Path,
        admit: &mut dyn FnMut(Record) -> Option<Record>,
    ) -> Result<usize> {
        let (mut attempts, mut batch) = (0, Vec::new());
        let mut merge = |batch| self.merge(batch, false).map(|news| attempts += count_attempts(&news));
        let merged = salvage(file, &mut |record| {
            batch.extend(Some(record).filter(Record::is_within_limits).and_then(&mut *admit));
            if batch.len() < 8 * BATCH_RECORDS { Ok(()) } else { merge(std::mem::take(&mut batch)) }
        });
        merged.and_then(|()| merge(batch)).and(self.refresh()).map(|()| attempts)
    }
}

fn count_attempts(records: &[Record]) -> usize {
    records.iter().filter(|it| matches!(it.key, Key::Attempt { .. }) && !it.is_removal()).count()
}
