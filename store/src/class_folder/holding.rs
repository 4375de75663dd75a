//! The store, as an exchange sees it.

use std::fs;

use jiff::Timestamp;
use records::merging::{Held, Key, Record};
use records::{Change, Records};
use sharing::{Holding, Mark, Name, Progress, Tail};
use uuid::Uuid;

use crate::disk::files;
use crate::disk::replace::Replacement;
use crate::error::{AtPath, Result};
use crate::{Error, Store};

const PROGRESS: &str = "sealed-folder";

impl Holding for Store {
    type Error = Error;

    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn records(&self) -> Records {
        Store::records(self)
    }

    fn refresh(&mut self) -> Result<()> {
        Store::refresh(self)
    }

    fn times_joined(&self) -> u64 {
        self.times_joined
    }

    fn select(&mut self, prefix: &str, is_wanted: &dyn Fn(&Record) -> bool) -> Result<Vec<Record>> {
        let is_taken = |found: &Result<Record>| found.as_ref().map_or(true, is_wanted);
        self.mending(|store| store.disk.database()?.scan(prefix).filter(is_taken).collect())
    }

    fn get_each(&mut self, keys: &[&Key]) -> Result<Vec<Option<Record>>> {
        self.mending(|store| keys.iter().map(|key| store.disk.database()?.get(key)).collect())
    }

    fn save(&mut self, changes: &[Change]) -> Result<()> {
        Store::save(self, changes)
    }

    fn merge(&mut self, records: Vec<Record>, in_folder: bool) -> Result<Vec<Record>> {
        Store::merge(self, records, in_folder)
    }

    fn keep_only(&mut self, is_kept: &dyn Fn(&Record) -> bool) -> Result<()> {
        Store::keep_only(self, is_kept)
    }

    fn finish_erasing(&mut self) -> Result<()> {
        self.disk.finish_erasing()
    }

    fn end(&self) -> Result<Mark> {
        self.disk.end()
    }

    fn tail(&mut self, from: Mark) -> Result<Tail<Error>> {
        let tail = self.mending(|store| store.disk.tail(from))?;
        Ok(Tail { end: tail.end, made_here: Box::new(|| tail.made_here()) })
    }

    fn progress(&mut self) -> Result<Option<Progress>> {
        self.mending(|store| store.disk.database()?.note(PROGRESS))
    }

    fn save_progress(&mut self, progress: &Progress) -> Result<()> {
        self.mending(|store| store.disk.database()?.put_note(PROGRESS, progress))
    }

    fn outbox(&self, class: Uuid) -> Result<Vec<(Name, Vec<u8>)>> {
        let mut parcels = Vec::new();
        for path in files::entries(&self.disk.folder.outbox(class)) {
            match Name::parse(files::name_of(&path)) {
                Some(name) => parcels.push((name, fs::read(&path).reading(&path)?)),
                None => files::remove(&path)?,
            }
        }
        Ok(parcels)
    }

    fn put_in_outbox(&mut self, class: Uuid, name: Name, sealed: Option<&[u8]>) -> Result<()> {
        let outbox = self.disk.folder.outbox(class);
        let path = outbox.join(name.to_string());
        let Some(sealed) = sealed else { return files::remove(&path) };
        fs::create_dir_all(&outbox)
            .and_then(|()| Replacement::begin(&path)?.publish_with(sealed))
            .writing(&outbox)
    }

    fn sent(&mut self) -> Result<Mark> {
        let sent = self.progress()?.map(|progress| progress.sent);
        Ok(sent.or(self.sent_before_sealing()?).unwrap_or_default())
    }
}
