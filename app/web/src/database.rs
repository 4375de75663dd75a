//! The records in IndexedDB, as the same lines that fill the desktop's files.
//!
//! What is done here goes in `made`, and moves to `records` once school has it. A reader merges the two, so the page and
//! the worker never write over each other.

use std::collections::BTreeMap;
use std::future::IntoFuture;

use idb::{DatabaseEvent, Factory, KeyRange, ObjectStoreParams, Query, TransactionMode};
use records::merging::{InMemory, Key, Record};
use uuid::Uuid;
use wasm_bindgen::{JsCast, JsValue};

use crate::events::first_of;
use crate::orders::Trouble;

const RECORDS: &str = "records";
const MADE: &str = "made";
const NOTES: &str = "notes";
const ALL: [&str; 3] = [RECORDS, MADE, NOTES];

/// Notes, which are this device's own.
pub(crate) const PASSWORD: &str = "server-password";
pub(crate) const PROGRESS: &str = "progress";
pub(crate) const OUTBOX: &str = "outbox";

type Result<T> = std::result::Result<T, Trouble>;

pub(crate) struct Database(idb::Database);

/// Changes that are made together or not at all.
#[derive(Default)]
pub(crate) struct Update {
    pub made: Vec<Record>,
    pub kept: Vec<Record>,
    /// They leave `made`, unless something newer has taken their place there.
    pub sent: Vec<Record>,
    /// Keys that go altogether, before any of the rest is done.
    pub dropped: Vec<String>,
    pub notes: Vec<(&'static str, String)>,
}

/// Lines as they were read. Parsing many takes long enough to need choosing its moment.
pub(crate) struct Lines(Vec<JsValue>);

impl Lines {
    pub(crate) fn parsed(self) -> impl Iterator<Item = Record> {
        self.0.into_iter().filter_map(|line| Record::parse(line.as_string()?.as_bytes()))
    }

    pub(crate) fn merged(self) -> InMemory {
        self.parsed().collect()
    }
}

impl Database {
    /// Two classes may be served by one host, so each site has its own.
    pub(crate) async fn open(site: &str) -> Result<Self> {
        let mut opening = Factory::new()?.open(&format!("wordwren {site}"), Some(1))?;
        opening.on_upgrade_needed(|event| {
            let Ok(database) = event.database() else { return };
            ALL.into_iter()
                .for_each(|name| drop(database.create_object_store(name, ObjectStoreParams::new())));
        });
        Ok(Self(opening.await?))
    }

    pub(crate) async fn read(&self, prefixes: &[impl AsRef<str>]) -> Result<Lines> {
        self.read_from(&[RECORDS, MADE], prefixes).await
    }

    pub(crate) async fn made(&self) -> Result<Vec<Record>> {
        Ok(self.read_from(&[MADE], &[""]).await?.parsed().collect())
    }

    async fn read_from(&self, stores: &[&str], prefixes: &[impl AsRef<str>]) -> Result<Lines> {
        let transaction = self.0.transaction(stores, TransactionMode::ReadOnly)?;
        let mut requests = Vec::new();
        for store in stores {
            for prefix in prefixes {
                let request =
                    transaction.object_store(store)?.get_all(Some(under(prefix.as_ref())?), None)?;
                requests.push(request.into_future());
            }
        }
        Ok(Lines(futures::future::try_join_all(requests).await?.concat()))
    }

    /// How many answers of each child's have not gone back.
    pub(crate) async fn unsent(&self) -> Result<BTreeMap<Uuid, usize>> {
        let made = self.0.transaction(&[MADE], TransactionMode::ReadOnly)?.object_store(MADE)?;
        let mut counts = BTreeMap::new();
        for key in made.get_all_keys(None, None)?.await? {
            if let Some(Key::Attempt { student, .. }) = key.as_string().and_then(|key| Key::parse(&key)) {
                *counts.entry(student).or_default() += 1;
            }
        }
        Ok(counts)
    }

    pub(crate) async fn note(&self, name: &str) -> Result<Option<String>> {
        let notes = self.0.transaction(&[NOTES], TransactionMode::ReadOnly)?.object_store(NOTES)?;
        Ok(notes.get(JsValue::from(name))?.await?.and_then(|note| note.as_string()))
    }

    /// Unless some are `sent`, it is all asked for before the first wait, so a page that is closing still saves it.
    pub(crate) async fn apply(&self, update: &Update) -> Result<()> {
        let transaction = self.0.transaction(&ALL, TransactionMode::ReadWrite)?;
        if let Err(cause) = fill(&transaction, update).await {
            let _ = transaction.abort();
            return Err(cause);
        }
        committed(transaction).await
    }

    pub(crate) async fn clear(&self) -> Result<()> {
        let transaction = self.0.transaction(&ALL, TransactionMode::ReadWrite)?;
        for store in ALL {
            transaction.object_store(store)?.clear()?;
        }
        committed(transaction).await
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}

async fn fill(transaction: &idb::Transaction, update: &Update) -> Result<()> {
    let [records, made, notes] = ALL.map(|name| transaction.object_store(name));
    let (records, made, notes) = (records?, made?, notes?);
    let key_of = |record: &Record| JsValue::from(record.key.to_string());
    let line_of = |record: &Record| JsValue::from(String::from_utf8_lossy(record.line()).as_ref());
    for key in &update.dropped {
        records.delete(JsValue::from(key))?;
        made.delete(JsValue::from(key))?;
    }
    for (store, put) in [(&records, &update.kept), (&made, &update.made)] {
        for record in put {
            store.put(&line_of(record), Some(&key_of(record)))?;
        }
    }
    for (name, note) in &update.notes {
        notes.put(&note.into(), Some(&(*name).into()))?;
    }
    for record in &update.sent {
        if made.get(key_of(record))?.await? == Some(line_of(record)) {
            made.delete(key_of(record))?;
        }
    }
    Ok(())
}

async fn committed(transaction: idb::Transaction) -> Result<()> {
    let committing = JsValue::from(transaction.commit()?);
    let ending = first_of(committing.unchecked_ref(), ["complete", "abort"]).await;
    ending.filter(|ending| ending.type_() == "complete").map(drop).ok_or(Trouble::Storage)
}

fn under(prefix: &str) -> Result<Query> {
    let beyond = JsValue::from(format!("{prefix}\u{ffff}"));
    Ok(Query::KeyRange(KeyRange::bound(&prefix.into(), &beyond, None, None)?))
}
