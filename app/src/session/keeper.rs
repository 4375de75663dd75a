//! The one owner of the store. In a window it has a thread of its own, so that no save holds up a child.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use lessons::MediaId;
use store::{Change, Class, Store};

use super::effect::Answer;

pub(crate) enum Request {
    Check,
    Save(Vec<Change>),
    Job(Box<dyn FnOnce(&mut Store) -> Answer + Send>),
    LoadMedia(Vec<MediaId>, Answer),
    /// Swaps the real store for an empty one that is thrown away afterwards, or back.
    Trial(bool),
}

pub(crate) enum Reply {
    /// The oldest unanswered save.
    Saved(Result<(), String>),
    Class {
        class: Class,
        is_trial: bool,
    },
    Media(HashMap<MediaId, Arc<[u8]>>),
    Answer(Answer),
    Note(String),
}

pub(crate) struct Keeper {
    real: Store,
    /// The store is dropped before its folder.
    trial: Option<Result<(Store, tempfile::TempDir), String>>,
}

impl Keeper {
    pub(crate) fn new(store: Store) -> Self {
        Self { real: store, trial: None }
    }

    pub(crate) fn real_store(&mut self) -> &mut Store {
        &mut self.real
    }

    pub(crate) fn handle(&mut self, request: Request, reply: &mut dyn FnMut(Reply)) {
        let is_trial = self.trial.is_some();
        let store = match (&request, &mut self.trial) {
            (Request::Trial(on), _) => return self.trial = on.then(trial_store),
            (_, Some(Ok((store, _)))) => store,
            (Request::Save(_), Some(Err(_))) => return reply(Reply::Saved(Ok(()))),
            (_, Some(Err(cause))) => return reply(Reply::Note(cause.clone())),
            (_, None) => &mut self.real,
        };
        match request {
            Request::Check => {
                match store.check() {
                    Ok(notices) => notices.iter().for_each(|notice| reply(Reply::Note(notice.to_string()))),
                    Err(error) => reply(Reply::Note(error.to_string())),
                }
                reply(Reply::Class { class: store.class(), is_trial });
            }
            Request::Save(changes) => {
                reply(Reply::Saved(store.commit(&changes).map_err(|error| error.to_string())))
            }
            Request::Job(job) => {
                let answer = job(store);
                reply(Reply::Class { class: store.class(), is_trial });
                reply(Reply::Answer(answer));
            }
            Request::LoadMedia(ids, answer) => {
                let found = ids.into_iter().filter_map(|id| Some((store.media(&id).ok()??, id)));
                reply(Reply::Media(found.map(|(bytes, id)| (id, bytes.into())).collect()));
                reply(Reply::Answer(answer));
            }
            Request::Trial(_) => {}
        }
    }
}

fn trial_store() -> Result<(Store, tempfile::TempDir), String> {
    let folder =
        tempfile::Builder::new().prefix("wordwren-trial").tempdir().map_err(|error| error.to_string())?;
    let (store, _) = Store::open(folder.path()).map_err(|error| error.to_string())?;
    Ok((store, folder))
}

/// Dropping it waits for every request to be done.
pub(crate) struct KeeperThread {
    requests: Option<Sender<Request>>,
    thread: Option<JoinHandle<()>>,
}

impl KeeperThread {
    pub(crate) fn start(mut keeper: Keeper, mut reply: impl FnMut(Reply) + Send + 'static) -> Self {
        let (requests, waiting) = mpsc::channel();
        let thread =
            std::thread::spawn(move || waiting.iter().for_each(|request| keeper.handle(request, &mut reply)));
        Self { requests: Some(requests), thread: Some(thread) }
    }

    pub(crate) fn send(&self, request: Request) {
        let _ = self.requests.as_ref().map(|requests| requests.send(request));
    }
}

impl Drop for KeeperThread {
    fn drop(&mut self) {
        self.requests = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
