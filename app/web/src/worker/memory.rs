//! Every record, in memory, since an exchange cannot wait for IndexedDB. It notes what the database must be told.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jiff::Timestamp;
use records::merging::{InMemory, Key, Record};
use records::{Change, Records};
use serde::{Deserialize, Serialize};
use sharing::{Holding, Mark, Name, Progress, Tail};
use uuid::Uuid;

use crate::database::{Database, OUTBOX, PROGRESS, Update};
use crate::orders::Trouble;

type Result<T> = std::result::Result<T, Trouble>;

pub(super) struct Memory {
    held: InMemory,
    records: Records,
    /// Records have been merged that `records` does not yet show.
    is_stale: bool,
    /// Those who were erased when their records were last looked for.
    cleared: BTreeSet<Uuid>,
    /// What the folder has yet to be sent.
    unsent: InMemory,
    progress: Option<Progress>,
    outbox: Vec<Parcel>,
    update: Update,
}

#[derive(Serialize, Deserialize)]
struct Parcel {
    class: Uuid,
    name: Name,
    /// In Base64.
    sealed: String,
}

impl Memory {
    pub(super) async fn load(database: &Database) -> Result<Self> {
        let held = database.read(&[""]).await?.merged();
        let (progress, outbox) = (database.note(PROGRESS).await?, database.note(OUTBOX).await?);
        Ok(Self {
            records: held.view(),
            held,
            is_stale: false,
            cleared: BTreeSet::new(),
            unsent: InMemory::default(),
            progress: progress.and_then(|note| serde_json::from_str(&note).ok()),
            outbox: outbox.and_then(|note| serde_json::from_str(&note).ok()).unwrap_or_default(),
            update: Update::default(),
        })
    }

    /// Takes in what the page has `made`, and gives the class as the page has it.
    pub(super) fn begin(&mut self, made: Vec<Record>) -> Records {
        for record in &made {
            self.is_stale |= self.held.merge(record) && record.key.is_in_class();
        }
        self.unsent = made.into_iter().collect();
        self.bring_up_to_date();
        self.records.clone()
    }

    pub(super) fn finish(&mut self, has_sent: bool) -> Update {
        self.bring_up_to_date();
        let mut update = std::mem::take(&mut self.update);
        if has_sent {
            update.sent = self.unsent.under("").cloned().collect();
            update.kept.extend(update.sent.iter().filter_map(|sent| self.held.find(&sent.key)).cloned());
        }
        update
    }

    fn bring_up_to_date(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            self.records = self.held.view();
        }
    }
}

impl Holding for Memory {
    type Error = Trouble;

    fn now(&self) -> Timestamp {
        crate::now()
    }

    fn records(&self) -> Records {
        self.records.clone()
    }

    fn refresh(&mut self) -> Result<()> {
        self.bring_up_to_date();
        Ok(())
    }

    fn select(&mut self, prefix: &str, is_wanted: &dyn Fn(&Record) -> bool) -> Result<Vec<Record>> {
        Ok(self.held.under(prefix).filter(|record| is_wanted(record)).cloned().collect())
    }

    fn get_each(&mut self, keys: &[&Key]) -> Result<Vec<Option<Record>>> {
        Ok(keys.iter().map(|key| self.held.find(key).cloned()).collect())
    }

    fn save(&mut self, changes: &[Change]) -> Result<()> {
        self.update.kept.extend(self.held.commit(&mut self.records, changes, crate::now()));
        Ok(())
    }

    fn merge(&mut self, mut records: Vec<Record>, in_folder: bool) -> Result<Vec<Record>> {
        let erased = self.records.erased();
        records.retain(|record| record.key.travels() && !record.is_of_any(erased) && self.held.merge(record));
        self.is_stale |= records.iter().any(|record| record.key.is_in_class());
        self.update.kept.extend(records.clone());
        if !in_folder {
            records.iter().for_each(|record| _ = self.unsent.merge(record));
        }
        Ok(records)
    }

    fn keep_only(&mut self, is_kept: &dyn Fn(&Record) -> bool) -> Result<()> {
        self.update.dropped.extend(self.held.keep_only(is_kept));
        self.update.kept.retain(is_kept);
        self.unsent.keep_only(is_kept);
        self.records = self.held.view();
        Ok(())
    }

    fn finish_erasing(&mut self) -> Result<()> {
        let erased = self.records.erased().clone();
        if erased != self.cleared {
            self.keep_only(&|record| !record.is_of_any(&erased))?;
            self.cleared = erased;
        }
        Ok(())
    }

    /// No mark is needed here, where what is unsent is kept apart.
    fn end(&self) -> Result<Mark> {
        Ok(Mark::default())
    }

    fn tail(&mut self, from: Mark) -> Result<Tail<Trouble>> {
        let made = Vec::from_iter(self.unsent.under("").cloned());
        Ok(Tail { end: from, made_here: Box::new(|| Ok(Some(made))) })
    }

    fn progress(&mut self) -> Result<Option<Progress>> {
        Ok(self.progress.clone())
    }

    fn save_progress(&mut self, progress: &Progress) -> Result<()> {
        self.progress = Some(progress.clone());
        self.update.notes.push((PROGRESS, serde_json::json!(progress).to_string()));
        Ok(())
    }

    fn outbox(&self, class: Uuid) -> Result<Vec<(Name, Vec<u8>)>> {
        let parcels = self.outbox.iter().filter(|parcel| parcel.class == class);
        Ok(parcels.filter_map(|parcel| Some((parcel.name, STANDARD.decode(&parcel.sealed).ok()?))).collect())
    }

    fn put_in_outbox(&mut self, class: Uuid, name: Name, sealed: Option<&[u8]>) -> Result<()> {
        self.outbox.retain(|parcel| parcel.name != name);
        self.outbox.extend(sealed.map(|sealed| Parcel { class, name, sealed: STANDARD.encode(sealed) }));
        let note =
            if self.outbox.is_empty() { String::new() } else { serde_json::json!(self.outbox).to_string() };
        self.update.notes.push((OUTBOX, note));
        Ok(())
    }
}
