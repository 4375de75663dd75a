//! Reading the streams, and finding what the folder has lost.

use std::collections::{BTreeMap, HashMap};

use records::Change;
use records::kinds::Holder;
use records::merging::{Key, Record, links};
use records::sharing::{News, Routes, Stream};
use uuid::Uuid;

use crate::batch::Batch;
use crate::folder::{Kind, Name};
use crate::ring::Lock;
use crate::round::{Round, fingerprint};
use crate::send::label;
use crate::{BATCH_RECORDS, Holding};

/// The records that this computer could write under a lock, by fingerprint, until they are found there.
type Lacking = HashMap<u64, Key>;

impl<H: Holding> Round<'_, H> {
    pub(crate) fn receive(&mut self) -> Result<(), H::Error> {
        let mut class_records = None;
        for (id, lock) in self.keys.ring.locks.clone().into_iter().filter(|(_, it)| it.key.opens()) {
            let is_current = self.is_current(id, &lock);
            if !is_current || self.progress.surveyed.contains(&id) {
                self.read_new_files(id, &lock)?;
            }
            if is_current && !self.progress.surveyed.contains(&id) {
                let held = match &mut class_records {
                    Some(held) => held,
                    None => class_records.insert(self.class_records()?),
                };
                self.survey(id, &lock, held.remove(&lock.stream).unwrap_or_default())?;
            }
        }
        Ok(())
    }

    fn is_current(&self, id: Uuid, lock: &Lock) -> bool {
        self.keys.ring.current(lock.stream).is_some_and(|(current, _)| current == id)
    }

    /// If a file has gone or been spoilt, the lock is left for a survey.
    fn read_new_files(&mut self, id: Uuid, lock: &Lock) -> Result<(), H::Error> {
        for name in self.folder.opened_by(Kind::Work, id) {
            if !self.has_seen(&name) {
                self.read(name, lock, &mut Lacking::new())?;
            }
        }
        let is_its = |name: &Name| name.kind == Kind::Work && name.opener == id;
        let mut needed = self.progress.seen.iter().filter(|(name, seen)| is_its(name) && !seen.is_replaced);
        if needed.any(|(name, _)| !self.folder.has(name)) || self.spoilt.iter().any(is_its) {
            self.progress.surveyed.remove(&id);
        }
        Ok(())
    }

    /// Reads all that is under a lock, and writes whatever it lacks. So the first to notice a loss mends it for all.
    fn survey(&mut self, id: Uuid, lock: &Lock, mut lacking: Lacking) -> Result<(), H::Error> {
        if let Stream::Child(child) = lock.stream {
            let attempts = self.link.with(|store| store.scan(&Key::attempts_of(child)))?;
            let sendable = attempts.into_iter().filter(|record| self.keys.may_send(record, lock.stream));
            lacking.extend(sendable.map(|record| (fingerprint(&record), record.key)));
        }
        self.progress.carried.remove(&id);
        self.progress.seen.retain(|name, _| name.opener != id || self.folder.has(name));
        for name in self.folder.opened_by(Kind::Work, id) {
            self.read(name, lock, &mut lacking)?;
        }
        let mut lacking = Vec::from_iter(lacking);
        lacking.sort_by_cached_key(|(_, key)| key.to_string());
        let mut batch = Batch::default();
        for some in lacking.chunks(BATCH_RECORDS) {
            let held =
                self.link.with(|store| store.get_each(&Vec::from_iter(some.iter().map(|(_, key)| key))))?;
            // One that has been replaced meanwhile has either just come, or will go with the news.
            let unchanged = held
                .into_iter()
                .zip(some)
                .filter_map(|(record, (was, _))| record.filter(|it| fingerprint(it) == *was));
            for record in unchanged {
                self.restored.insert(fingerprint(&record));
                batch.add(record);
                self.send_if_full(id, lock, &mut batch)?;
            }
        }
        self.send(id, lock, batch)?;
        self.progress.surveyed.insert(id);
        Ok(())
    }

    /// All but attempts, lists and media.
    fn class_records(&self) -> Result<BTreeMap<Stream, Lacking>, H::Error> {
        let mut by_stream = BTreeMap::<_, Lacking>::new();
        for prefix in Key::CLASS_PREFIXES {
            for record in self.link.with(|store| store.scan(prefix))? {
                let stream = Stream::of(&record.key).filter(|_| !Routes::cover(&record.key));
                if let Some(stream) = stream.filter(|stream| self.keys.may_send(&record, *stream)) {
                    by_stream.entry(stream).or_default().insert(fingerprint(&record), record.key);
                }
            }
        }
        Ok(by_stream)
    }

    /// Merges what a file's signer had the right to write.
    fn read(&mut self, name: Name, lock: &Lock, lacking: &mut Lacking) -> Result<(), H::Error> {
        let (look, file) = (self.folder.look(&name), self.folder.read(&name)?);
        let opened =
            Batch::open(&self.keys, &name, &file).filter(|(_, signer, _)| lock.readers.contains(signer));
        let Some(((Batch { replaces, mut records, .. }, signer, bearer), look)) = opened.zip(look) else {
            self.pass_over(name, &file);
            return Ok(());
        };
        let holder = bearer.holder();
        records.retain(|record| {
            let is_in_place = |stream| holder == Holder::Staff || stream == lock.stream;
            Stream::of(&record.key).is_some_and(is_in_place) && holder.may_write(record)
        });
        self.progress.carried.entry(name.opener).or_default().extend(records.iter().filter_map(label));
        records.retain(|record| lacking.remove(&fingerprint(record)).is_none());
        // What is under any other lock is about to be removed, so it has to be sent again.
        let stays = self.is_current(name.opener, lock);
        self.merge(records, holder, stays)?;
        for replaced in &replaces {
            if let Some(seen) = self.progress.seen.get_mut(replaced).filter(|seen| seen.signer == signer) {
                seen.is_replaced = true;
            }
        }
        self.progress.see(name, look, signer);
        Ok(())
    }

    pub fn merge(
        &mut self,
        records: Vec<Record>,
        writer: Holder,
        is_in_folder: bool,
    ) -> Result<(), H::Error> {
        let mut records = records.into_iter().peekable();
        while records.peek().is_some() {
            let some = Vec::from_iter(records.by_ref().take(4 * BATCH_RECORDS));
            self.outcome.received += self.link.with(|store| {
                let some = if writer == Holder::Staff { some } else { store.additions(some)? };
                let news = store.merge(some, is_in_folder)?;
                store.save(&Vec::from_iter(news.iter().filter_map(|record| self.news_of(record))))?;
                Ok(news.len())
            })?;
        }
        Ok(())
    }

    /// Staff are told when another teacher has merged two children whom they knew as two.
    fn news_of(&self, record: &Record) -> Option<Change> {
        let (other, kept) = links::ends(record).filter(|_| record.stamp > 0 && self.keys.is_staff())?;
        (self.before.student(other)?.id != self.before.student(kept)?.id)
            .then(|| News::Merged { other, kept }.saving())
    }
}
