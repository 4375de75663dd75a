//! Taking in records from a backup or a class folder.

use std::collections::BTreeSet;
use std::path::Path;

use records::kinds;
use records::merging::{Key, Record};

use crate::Store;
use crate::disk::erase::is_erased;
use crate::error::Result;
use crate::format::salvage;

/// Few enough that a save waiting behind them is not held up noticeably.
pub(crate) const BATCH_RECORDS: usize = 256;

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
        records.retain(|record| record.key.travels() && !is_erased(record, &erased));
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

    /// Those that would be news, less any that would replace an attempt.
    pub(crate) fn additions(&mut self, records: Vec<Record>) -> Result<Vec<Record>> {
        let held = self.get_each(records.iter().map(|record| &record.key))?;
        let is_added = |(record, held): &(Record, Option<Record>)| {
            !is_erased(record, self.records.erased())
                && held
                    .as_ref()
                    .is_none_or(|held| record.supersedes(held) && !matches!(held.key, Key::Attempt { .. }))
        };
        Ok(records.into_iter().zip(held).filter(is_added).map(|(record, _)| record).collect())
    }

    /// Merges each intact record as `admit` gives it back, if it does. It returns how many attempts were new.
    pub(crate) fn merge_file(
        &mut self,
        file: &Path,
        admit: &mut dyn FnMut(Record) -> Option<Record>,
    ) -> Result<usize> {
        let (mut attempts, mut batch) = (0, Vec::new());
        let mut merge = |batch: Vec<Record>| -> Result<()> {
            let news = self.merge(batch, false)?;
            attempts +=
                news.iter().filter(|it| matches!(it.key, Key::Attempt { .. }) && !it.is_removal()).count();
            Ok(())
        };
        let merged = salvage(file, &mut |record| {
            batch.extend(Some(record).filter(Record::is_within_limits).and_then(&mut *admit));
            if batch.len() < 8 * BATCH_RECORDS { Ok(()) } else { merge(std::mem::take(&mut batch)) }
        });
        merged.and_then(|()| merge(batch)).and(self.refresh()).map(|()| attempts)
    }
}
