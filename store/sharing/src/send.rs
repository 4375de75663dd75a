//! Writing to the streams.

use std::collections::{BTreeMap, BTreeSet};

use records::merging::{InMemory, Key, Record};
use records::sharing::{Routes, Stream};
use uuid::Uuid;

use crate::Holding;
use crate::batch::Batch;
use crate::folder::{Kind, Name};
use crate::ring::Lock;
use crate::round::{Round, fingerprint};

/// Files within each of these sizes are gathered apart, so that everyone need not read a large one again and again.
const GATHERED_BYTES: [std::ops::Range<u64>; 2] = [0..16 << 10, 16 << 10..256 << 10];
const MOST_OF_A_SIZE: usize = 6;

/// What a list's version, or a sound or picture, is known by among those that a stream carries.
pub(crate) fn label(record: &Record) -> Option<String> {
    match &record.key {
        Key::List { version, id } => Some(format!("{} {version} {}", id.0, record.stamp)),
        Key::Media(id, _) => Some(id.0.clone()),
        _ => None,
    }
}

impl<H: Holding> Round<'_, H> {
    /// Sends what has been done here since last time. False if that is not known, and every lock needs a survey.
    pub(crate) fn send_news(&mut self) -> Result<bool, H::Error> {
        let tail = self.link.with(|store| store.tail(self.progress.sent))?;
        let end = tail.end;
        let Some(made) = (tail.made_here)()? else {
            self.progress.surveyed.clear();
            self.progress.sent = end;
            return Ok(false);
        };
        let mut news = BTreeMap::<Stream, Vec<Vec<Record>>>::new();
        for record in made {
            let is_due = !Routes::cover(&record.key) && !self.restored.contains(&fingerprint(&record));
            if let Some(stream) =
                Stream::of(&record.key).filter(|it| is_due && self.keys.may_send(&record, *it))
            {
                news.entry(stream).or_default().push(vec![record]);
            }
        }
        if self.keys.is_staff() {
            self.add_lists_and_media(&mut news)?;
        }
        for (stream, wholes) in news {
            // A stream that has no lock yet is surveyed when it has.
            let Some((id, lock)) = self.keys.ring.current(stream).map(|(id, lock)| (id, lock.clone())) else {
                continue;
            };
            let mut batch = Batch::default();
            for whole in wholes {
                whole.into_iter().for_each(|record| batch.add(record));
                self.send_if_full(id, &lock, &mut batch)?;
            }
            self.send(id, &lock, batch)?;
            self.gather_small_files(id, &lock)?;
        }
        self.progress.sent = end;
        Ok(true)
    }

    /// Those that a stream should carry and does not. The pieces of a sound or picture stay together.
    fn add_lists_and_media(&self, news: &mut BTreeMap<Stream, Vec<Vec<Record>>>) -> Result<(), H::Error> {
        let (records, lists) = self.link.with(|store| Ok((store.records(), store.scan(Key::LISTS)?)))?;
        let (routes, none) = (Routes::new(&records), BTreeSet::new());
        let lacks = |stream, label: &String| {
            let carried = |(id, _)| self.progress.carried.get(&id).unwrap_or(&none);
            self.keys.ring.current(stream).map(carried).is_some_and(|carried| !carried.contains(label))
        };
        for record in lists.into_iter().filter(Record::is_within_limits) {
            let (Key::List { id, .. }, Some(label)) = (&record.key, label(&record)) else { continue };
            for stream in routes.of_list(id).into_iter().filter(|stream| lacks(*stream, &label)) {
                news.entry(stream).or_default().push(vec![record.clone()]);
            }
        }
        for (stream, id) in routes.media.iter().filter(|(stream, id)| lacks(*stream, &id.0)) {
            let pieces = self.link.with(|store| store.scan(&Key::pieces_of(id)))?;
            news.entry(*stream).or_default().push(pieces);
        }
        Ok(())
    }

    pub(crate) fn send_if_full(&mut self, id: Uuid, lock: &Lock, batch: &mut Batch) -> Result<(), H::Error> {
        if batch.is_full() { self.send(id, lock, std::mem::take(batch)) } else { Ok(()) }
    }

    pub(crate) fn send(&mut self, id: Uuid, lock: &Lock, batch: Batch) -> Result<(), H::Error> {
        if !batch.records.is_empty() {
            self.write(id, lock, &batch)?;
            self.outcome.sent += batch.records.len();
        }
        Ok(())
    }

    fn write(&mut self, id: Uuid, lock: &Lock, batch: &Batch) -> Result<(), H::Error> {
        let (name, sealed) = (Name::fresh(Kind::Work, id), batch.seal(&lock.key)?);
        let file = self.keys.sign_as(self.keys.own, &name, &sealed)?;
        let look = self.folder.write(name, &file)?;
        self.progress.see(name, look, self.keys.own);
        self.progress.carried.entry(id).or_default().extend(batch.records.iter().filter_map(label));
        Ok(())
    }

    /// Joins the small files that have this computer's signature, so that a year does not leave many thousands.
    fn gather_small_files(&mut self, id: Uuid, lock: &Lock) -> Result<(), H::Error> {
        for sizes in GATHERED_BYTES {
            let mut names = self.folder.opened_by(Kind::Work, id);
            names.retain(|name| {
                let seen = self.progress.seen.get(name).filter(|seen| seen.signer == self.keys.own);
                seen.is_some_and(|seen| sizes.contains(&seen.look.bytes) && !seen.is_replaced)
            });
            if names.len() > MOST_OF_A_SIZE
                && let Some(batch) = self.gathered(names)?
            {
                self.write(id, lock, &batch)?;
                for name in &batch.replaces {
                    self.folder.remove(name);
                    self.progress.seen.entry(*name).and_modify(|seen| seen.is_replaced = true);
                }
            }
        }
        Ok(())
    }

    /// `None` if one cannot be read, which the next exchange will look into.
    fn gathered(&self, names: Vec<Name>) -> Result<Option<Batch>, H::Error> {
        let (mut newest, mut gathered) = (InMemory::default(), Batch::default());
        for name in names {
            let Some((batch, ..)) = Batch::open(&self.keys, &name, &self.folder.read(&name)?) else {
                return Ok(None);
            };
            batch.records.iter().for_each(|record| _ = newest.merge(record));
            gathered.replaces.push(name);
        }
        newest.under("").for_each(|record| gathered.add(record.clone()));
        Ok(Some(gathered))
    }
}
