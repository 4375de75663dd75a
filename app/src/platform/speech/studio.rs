//! Has a worker make the natural voice's clips, one at a time, and lets it go when there are no more to make.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::Duration;

use teacher::jobs::voice_models;
use ui::audio::{Script, SpeechEvent, Voice};

use super::cache::{Clip, Edition, edition};
use super::process::Process;
use super::protocol::{Reply, Request};
use super::supervisor::Message;
use crate::platform::voice::Fault;

/// A long sentence, on a slow computer.
const PATIENCE: Duration = Duration::from_secs(40);
/// Longer than most answers take, since loading a model would keep the next word waiting.
const LINGER: Duration = Duration::from_secs(15);
/// A worker that dies this often with nothing made has a model that kills it.
const MOST_DEATHS: u32 = 3;

pub(super) enum Readiness {
    Made(Vec<PathBuf>),
    Coming,
    Never,
}

#[derive(Default)]
pub(super) struct Studio {
    program: PathBuf,
    data_folder: PathBuf,
    worker: Option<Process>,
    deaths: u32,
    making: Option<Clip>,
    /// Those of the latest utterances, and then those of a rehearsal.
    wanted: VecDeque<Clip>,
    rehearsal: VecDeque<Clip>,
    declined: HashSet<PathBuf>,
    damaged: Vec<(PathBuf, Edition)>,
    idle_until: Duration,
}

impl Studio {
    pub(super) fn new(program: PathBuf, data_folder: PathBuf) -> Self {
        Self { program, data_folder, ..Self::default() }
    }

    /// `None` if there is no sound model to make them with. An added voice that is damaged gives way to the built-in one.
    pub(super) fn clips(&self, scripts: &[Script], voice: &Voice) -> Option<Vec<Clip>> {
        let names = [voice.natural.as_deref(), None];
        let mut models =
            names.into_iter().filter_map(|name| voice_models::find(&self.data_folder, name, voice.accent));
        let model = models.find(|model| !self.is_damaged(model))?;
        let folder = self.data_folder.join(store::CACHE_FOLDER);
        let editions = [edition(&model), edition(&self.program)];
        let clip = |script: &Script| Clip::new(&folder, &model, editions, script.clone(), voice.rate);
        Some(scripts.iter().map(clip).collect())
    }

    pub(super) fn readiness(&self, clips: &[Clip]) -> Readiness {
        if clips.iter().all(Clip::is_made) {
            Readiness::Made(clips.iter().map(|clip| clip.file.clone()).collect())
        } else if clips.iter().any(|clip| self.cannot_make(clip)) {
            Readiness::Never
        } else {
            Readiness::Coming
        }
    }

    /// They go before all others.
    pub(super) fn want(&mut self, clips: Vec<Clip>) {
        self.wanted.retain(|clip| !clips.contains(clip));
        clips.into_iter().rev().for_each(|clip| self.wanted.push_front(clip));
    }

    pub(super) fn rehearse(&mut self, clips: Vec<Clip>) {
        self.rehearsal = clips.into();
    }

    /// They go before the rest of the rehearsal, and after whatever is being said.
    pub(super) fn rehearse_too(&mut self, clips: Vec<Clip>) {
        self.rehearsal.retain(|clip| !clips.contains(clip));
        clips.into_iter().rev().for_each(|clip| self.rehearsal.push_front(clip));
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.worker.as_ref().map(|worker| worker.deadline.unwrap_or(self.idle_until))
    }

    /// `None` when the worker has gone.
    pub(super) fn hear(&mut self, serial: u64, reply: Option<Reply>, now: Duration) -> Option<SpeechEvent> {
        let worker = self.worker.as_mut().filter(|worker| worker.serial == serial)?;
        match reply {
            Some(Reply::Handled) => worker.note_handled(now),
            Some(Reply::Made(outcome)) => {
                let clip = self.making.take()?;
                self.deaths = 0;
                self.idle_until = now + LINGER;
                match outcome {
                    Ok(()) => {}
                    Err(Fault::Unknown) => drop(self.declined.insert(clip.file)),
                    Err(Fault::Damaged(cause)) => return Some(self.give_up(&clip.model, cause)),
                }
            }
            _ => return self.lose_worker(),
        }
        None
    }

    /// Sets the worker to the next clip, or lets it go.
    pub(super) fn work(&mut self, now: Duration, messages: &Sender<Message>) -> Option<SpeechEvent> {
        let is_due = self.deadline().is_some_and(|deadline| deadline <= now);
        let news = if is_due { self.lose_worker() } else { None };
        while self.making.is_none() {
            // A rehearsal begins with the word that is about to be asked.
            let is_awaited = !self.wanted.is_empty() || self.worker.is_none();
            let Some(clip) = self.wanted.pop_front().or_else(|| self.rehearsal.pop_front()) else { break };
            if !self.cannot_make(&clip) && !clip.is_made() {
                self.make(clip, is_awaited, now, messages);
            }
        }
        news
    }

    fn make(&mut self, clip: Clip, is_awaited: bool, now: Duration, messages: &Sender<Message>) {
        if self.worker.is_none() {
            self.worker = Process::start(&self.program, Vec::new(), PATIENCE, now, messages.clone()).ok();
        }
        if let Some(worker) = &mut self.worker {
            worker.send(Request::Make { clip: Box::new(clip.clone()), is_awaited }, None, now);
            self.making = Some(clip);
        }
    }

    fn lose_worker(&mut self) -> Option<SpeechEvent> {
        self.worker = None;
        let clip = self.making.take()?;
        self.deaths += 1;
        let news = (self.deaths >= MOST_DEATHS)
            .then(|| self.give_up(&clip.model, t!("natural-voice-refused.stops")));
        self.wanted.push_front(clip);
        news
    }

    fn give_up(&mut self, model: &Path, cause: String) -> SpeechEvent {
        self.worker = None;
        self.deaths = 0;
        self.damaged.push((model.to_owned(), edition(model)));
        SpeechEvent::NaturalVoiceDamaged { name: voice_models::name_of(model), cause }
    }

    fn cannot_make(&self, clip: &Clip) -> bool {
        self.declined.contains(&clip.file) || self.is_damaged(&clip.model)
    }

    fn is_damaged(&self, model: &Path) -> bool {
        self.damaged.contains(&(model.to_owned(), edition(model)))
    }
}
