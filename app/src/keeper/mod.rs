//! The one owner of the store. In a window it has a thread of its own, so that no save holds up a child.

mod thread;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use records::{Change, Exchanged};
use store::{ClassFolder, Deadline, Store};
use teacher::jobs::StoreJob;
use ui::Failure;
use ui::session::{Answer, Reply, Request};

pub(crate) use self::thread::KeeperThread;

/// sled frees its buffers late and in scattered places, where they would stay in memory.
const SAVES_BETWEEN_TIDYING: u64 = 16;

pub struct Keeper {
    /// Shared only with the exchange of the class folder, which holds it for moments at a time.
    real: Arc<Mutex<Store>>,
    /// Saves that the disk has refused, oldest first.
    unsaved: VecDeque<Vec<Change>>,
    refusal: Option<String>,
    /// The store is dropped before its folder.
    trial: Option<Result<(Store, tempfile::TempDir), Failure>>,
    saves: u64,
    /// Set on quitting, for the check and the daily backup.
    closing: Deadline,
}

impl Keeper {
    pub fn new(store: Store) -> Self {
        Self {
            real: Arc::new(Mutex::new(store)),
            unsaved: VecDeque::new(),
            refusal: None,
            trial: None,
            saves: 0,
            closing: Deadline::default(),
        }
    }

    pub fn handle(&mut self, request: Request, reply: &mut dyn FnMut(Reply)) {
        if !matches!(request, Request::Save(_)) {
            self.save_waiting(reply);
        }
        match request {
            Request::Check => {
                let checked = self.lock().until(&self.closing, Store::check);
                match checked {
                    Ok(notices) => notices.iter().filter_map(Reply::telling).for_each(&mut *reply),
                    Err(error) => reply(Reply::Note(error.to_string())),
                }
                reply(self.real_records());
            }
            Request::BackUp(day) => {
                if let Err(error) = self.lock().until(&self.closing, |store| store.back_up_daily(day)) {
                    reply(Reply::Note(t!("data-no-automatic-backup", cause = error.to_string())));
                }
                // It is the last of the chores that read everything. If reopening fails, the next save tries again.
                if !self.closing.is_set() {
                    let _ = self.lock().release_memory();
                    store::memory::give_back();
                }
            }
            Request::Share => self.shared(self.class_folder().exchange(), reply),
            Request::Save(changes) => {
                match &mut self.trial {
                    // Nothing of a trial is kept, so a failure to save it is nobody's loss.
                    Some(trial) => drop(trial.as_mut().map(|(store, _)| store.commit(&changes))),
                    None => self.unsaved.push_back(changes),
                }
                self.save_waiting(reply);
                reply(Reply::Taken);
                self.saves += 1;
                if self.saves.is_multiple_of(SAVES_BETWEEN_TIDYING) {
                    store::memory::give_back();
                }
            }
            Request::Attempts(student, read) => {
                self.answer(|store| read(store.attempts(student).map_err(Failure::from)), reply);
            }
            Request::Job(job) => {
                if let Ok(job) = job.downcast::<StoreJob>() {
                    self.answer(job, reply);
                }
            }
            Request::LoadMedia(ids, answer) => {
                let load = |store: &mut Store| {
                    ids.into_iter()
                        .filter_map(|id| Some((id.clone(), store.media(&id).ok()??.into())))
                        .collect()
                };
                let media = self.with_current(load, reply).unwrap_or_default();
                reply(Reply::Media(media));
                reply(Reply::Answer(answer));
            }
            Request::Trial(on) => self.trial = on.then(trial_store),
        }
        self.pass_on_notices(reply);
    }

    pub fn lock(&self) -> MutexGuard<'_, Store> {
        self.real.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn class_folder(&self) -> ClassFolder {
        ClassFolder::new(Arc::downgrade(&self.real))
    }

    fn answer(&mut self, job: impl FnOnce(&mut Store) -> Answer, reply: &mut dyn FnMut(Reply)) {
        let Some(answer) = self.with_current(job, reply) else { return };
        reply(match &self.trial {
            Some(Ok((store, _))) => Reply::Records { records: store.records(), is_trial: true },
            _ => self.real_records(),
        });
        reply(Reply::Answer(answer));
    }

    fn with_current<T>(
        &mut self,
        job: impl FnOnce(&mut Store) -> T,
        reply: &mut dyn FnMut(Reply),
    ) -> Option<T> {
        match &mut self.trial {
            None => Some(job(&mut self.lock())),
            Some(Ok((store, _))) => Some(job(store)),
            Some(Err(cause)) => {
                reply(Reply::Note(cause.to_string()));
                None
            }
        }
    }

    /// Saves in order, as far as the disk allows, and reports any change in how that stands.
    fn save_waiting(&mut self, reply: &mut dyn FnMut(Reply)) {
        let mut refusal = None;
        while let Some(changes) = self.unsaved.front().filter(|_| refusal.is_none()) {
            let outcome = self.lock().commit(changes);
            if let Err(error @ store::Error::StaffOnly) = outcome {
                // No wait would help, and the work behind it must not be held up.
                self.unsaved.pop_front();
                reply(Reply::Note(error.to_string()));
                reply(self.real_records());
                continue;
            }
            refusal = outcome.err().map(|error| error.to_string());
            if refusal.is_none() {
                self.unsaved.pop_front();
            }
        }
        if refusal != self.refusal {
            self.refusal.clone_from(&refusal);
            reply(Reply::Unsaved(refusal));
        }
    }

    fn real_records(&self) -> Reply {
        let records = self.lock().records().after(self.unsaved.iter().flatten());
        Reply::Records { records, is_trial: false }
    }

    fn shared(&self, outcome: Result<Exchanged, store::Error>, reply: &mut dyn FnMut(Reply)) {
        // One that failed may have got part of the way.
        if outcome.as_ref().map_or(true, |exchanged| exchanged.has_changed) {
            reply(self.real_records());
        }
        reply(Reply::Shared(outcome.map_err(Failure::from)));
    }

    fn pass_on_notices(&self, reply: &mut dyn FnMut(Reply)) {
        let notices = self.lock().take_notices();
        if !notices.is_empty() {
            reply(self.real_records());
        }
        notices.iter().filter_map(Reply::telling).for_each(reply);
    }
}

fn trial_store() -> Result<(Store, tempfile::TempDir), Failure> {
    let folder = tempfile::Builder::new().prefix("wordwren-trial").tempdir()?;
    let (store, _) = Store::open(folder.path())?;
    Ok((store, folder))
}
