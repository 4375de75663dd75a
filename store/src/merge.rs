//! Taking in records from a backup or a class folder.

use std::collections::BTreeSet;

use records::kinds;
use records::merging::{Key, Record};

use crate::Store;
use crate::disk::erase::is_erased;
use crate::error::Result;

/// Few enough that a save waiting behind them is not held up noticeably.
pub(crate) const BATCH_RECORDS: usize = 256;

impl Store {
    /// Saves those that are news, and returns them. The caller finishes any erasure once it has merged all.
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
        if news.iter().any(|record| record.key.is_in_class()) {
            let wrong_shapes =
                news.iter().filter(|record| record.key.is_in_class() && !record.has_its_shape());
            self.note_wrong_shapes(wrong_shapes.map(|record| record.key.to_string()).collect());
            self.reload()?;
            if received {
                self.link_doubles()?;
            }
        }
        if let Some(change) =
            kinds::loss::at().get(&self.records).and_then(|loss| loss.after(&news, added, !received))
        {
            self.commit(&[change])?;
        }
        Ok(news)
    }
}
