//! Answers the session's requests from IndexedDB. The class is held in memory, and attempts are read when wanted.

mod errands;
mod files;
mod homework;
mod sharer;

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedSender};
use futures::lock::Mutex;
use gloo_timers::future::sleep;
use lessons::{Attempt, MediaId};
use records::merging::{InMemory, Key, Record, media};
use records::{Change, Records};
use ui::session::{Happening, Reply, Request};
use uuid::Uuid;
use wasm_bindgen_futures::spawn_local;

use self::errands::Errand;
pub(crate) use self::errands::{Errands, is_storage_lasting};
pub(crate) use self::files::{Chosen, Way, can_share, choose};
use self::sharer::Sharer;
use crate::database::{Database, Update};
use crate::orders::Trouble;
use crate::{Addresses, page};

const RETRY_EVERY: Duration = Duration::from_secs(3);

pub(crate) struct Keeper {
    site: String,
    state: Mutex<State>,
    sharer: Sharer,
}

struct State {
    database: Database,
    real: Class,
    /// "Try it now" stores nothing.
    trial: Option<Class>,
    /// What the browser has refused to store.
    unsaved: Vec<Record>,
    unsent: BTreeMap<Uuid, usize>,
}

#[derive(Default)]
struct Class {
    held: InMemory,
    records: Records,
}

fn reply(reply: Reply) {
    page::post(page::Message::Session(Happening::Store(reply)));
}

impl Keeper {
    pub(crate) async fn open(addresses: &Addresses) -> Result<(Rc<Self>, Records), Trouble> {
        let database = Database::open(&addresses.site).await?;
        let held = database.read(&Key::CLASS_PREFIXES).await?.merged();
        let records = held.view();
        let real = Class { held, records: records.clone() };
        let state = State { database, real, trial: None, unsaved: Vec::new(), unsent: BTreeMap::new() };
        let keeper =
            Self { site: addresses.site.clone(), state: Mutex::new(state), sharer: Sharer::new(addresses) };
        Ok((Rc::new(keeper), records))
    }

    /// Requests are dealt with in the order in which they are sent.
    pub(crate) fn serve(self: &Rc<Self>) -> UnboundedSender<Request> {
        let (sender, mut requests) = mpsc::unbounded();
        let keeper = self.clone();
        spawn_local(async move {
            while let Some(request) = requests.next().await {
                keeper.handle(request).await;
            }
        });
        spawn_local(self.clone().keep_sharing());
        sender
    }

    async fn handle(self: &Rc<Self>, request: Request) {
        let mut state = self.state.lock().await;
        match request {
            Request::Check => state.count_unsent().await,
            Request::BackUp(_) => {}
            Request::Share => self.sharer.prompt(),
            Request::Save(changes) => self.save(&mut state, &changes).await,
            Request::Attempts(student, read) => {
                reply(Reply::Answer(read(state.attempts(student).await.map_err(Into::into))));
            }
            Request::LoadMedia(ids, answer) => {
                reply(Reply::Media(state.media(ids).await));
                reply(Reply::Answer(answer));
            }
            Request::Trial(is_on) => state.trial = is_on.then(Class::default),
            Request::Job(job) => {
                // It may wait for a server or for an adult, and no save must wait behind it.
                if let Ok(errand) = job.downcast::<Errand>() {
                    let running = errand(self.clone());
                    spawn_local(async { reply(Reply::Answer(running.await)) });
                }
            }
        }
    }

    async fn save(self: &Rc<Self>, state: &mut State, changes: &[Change]) {
        let holder = state.real.records.holder();
        if let Some(Class { held, records }) = &mut state.trial {
            held.commit(records, changes, crate::now());
        } else if changes.iter().all(|change| holder.may_make(change)) {
            let was_refused = !state.unsaved.is_empty();
            state.unsaved.extend(state.real.held.commit(&mut state.real.records, changes, crate::now()));
            if !was_refused && let Err(cause) = state.store_unsaved().await {
                page::post(page::Message::Unsaved(true));
                reply(Reply::Unsaved(Some(cause.to_string())));
                spawn_local(self.clone().retry_saving());
            }
        }
        reply(Reply::Taken);
        if changes.iter().any(|change| matches!(change, Change::Record(_))) {
            state.count_unsent().await;
            self.sharer.prompt();
        }
    }

    async fn retry_saving(self: Rc<Self>) {
        loop {
            sleep(RETRY_EVERY).await;
            let mut state = self.state.lock().await;
            // Safari drops a connection that has been idle, and never mends it.
            if let Ok(database) = Database::open(&self.site).await {
                state.database = database;
            }
            if state.store_unsaved().await.is_ok() {
                page::post(page::Message::Unsaved(false));
                reply(Reply::Unsaved(None));
                state.count_unsent().await;
                return self.sharer.prompt();
            }
        }
    }
}

impl State {
    async fn store_unsaved(&mut self) -> Result<(), Trouble> {
        self.database.apply(&Update { made: self.unsaved.clone(), ..Update::default() }).await?;
        self.unsaved.clear();
        Ok(())
    }

    async fn count_unsent(&mut self) {
        if let Some(unsent) = self.database.unsent().await.ok().filter(|unsent| *unsent != self.unsent) {
            self.unsent.clone_from(&unsent);
            reply(Reply::Unsent(unsent));
        }
    }

    async fn read(&self, prefixes: &[impl AsRef<str>]) -> Result<InMemory, Trouble> {
        let is_wanted =
            |record: &&Record| prefixes.iter().any(|it| record.key.to_string().starts_with(it.as_ref()));
        if let Some(trial) = &self.trial {
            return Ok(trial.held.under("").filter(is_wanted).cloned().collect());
        }
        let stored = self.database.read(prefixes).await?.parsed();
        Ok(stored.chain(self.unsaved.iter().filter(is_wanted).cloned()).collect())
    }

    async fn reload(&mut self) -> Result<(), Trouble> {
        let stored = self.database.read(&Key::CLASS_PREFIXES).await?;
        page::between_scan_steps().await;
        let held = InMemory::from_iter(stored.parsed().chain(self.unsaved.clone()));
        self.real = Class { records: held.view(), held };
        reply(Reply::Records { records: self.real.records.clone(), is_trial: false });
        self.count_unsent().await;
        Ok(())
    }

    async fn attempts(&self, student: Uuid) -> Result<Vec<Attempt>, Trouble> {
        let ids = self.trial.as_ref().unwrap_or(&self.real).records.ids_of(student);
        let held = self.read(&Vec::from_iter(ids.iter().copied().map(Key::attempts_of))).await?;
        let attempts = held.under("").filter_map(Record::value).map(|it| Attempt { student: ids[0], ..it });
        let mut attempts = Vec::from_iter(attempts);
        attempts.sort_by_key(|attempt| (attempt.at, attempt.id));
        Ok(attempts)
    }

    /// One that cannot be read is left out, and the word is then spoken or shown without it.
    async fn media(&self, ids: Vec<MediaId>) -> HashMap<MediaId, std::sync::Arc<[u8]>> {
        let held = self.read(&Vec::from_iter(ids.iter().map(Key::pieces_of))).await.unwrap_or_default();
        let whole = |id: MediaId| {
            let bytes = media::join(&id, &Vec::from_iter(held.under(&Key::pieces_of(&id)).cloned()))?;
            Some((id, bytes.into()))
        };
        ids.into_iter().filter_map(whole).collect()
    }
}
