//! Feeds the queue to the workers, and replaces any that fails.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use ui::audio::{
    AudioRequest, MicrophoneEvent, Part, Priority, Queue, Script, SpeechEvent, SpeechFailure, TakeProblem,
    Turn, Utterance, Voice,
};

use super::process::Process;
use super::protocol::{Reply, Request};
use super::spare_service;
use super::studio::{Readiness, Studio};

const PATIENCE: Duration = Duration::from_secs(4);

/// A clip that takes longer than this is left for next time, and the system's voice speaks. A word to be spelt is worth
/// the wait for another clip to be finished first.
const WAIT_FOR_A_CLIP: Duration = Duration::from_millis(1400);
const WAIT_FOR_A_WORD: Duration = Duration::from_secs(4);
/// The system's voice can neither say a sound nor keep to headphones, so those are worth a longer wait.
const WAIT_FOR_A_SOUND: Duration = Duration::from_secs(6);

/// While speech is unavailable, a new worker is tried no more often than this.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

/// The lesson's voice and the voice for cues.
const MOST_VOICES: usize = 2;

#[derive(Debug)]
pub(super) enum Message {
    Asked(AudioRequest),
    Quit,
    /// From the worker with this serial number; `None` when it has gone.
    Reply(u64, Option<Reply>),
}

#[derive(Clone, PartialEq)]
enum Job {
    /// Each voice has a worker to itself, since `tts` takes seconds to change voice on Linux.
    Voice(Option<String>),
    Sound,
    ListVoices,
    Microphone,
}

struct Worker {
    job: Job,
    process: Process,
}

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Well,
    /// It has failed once, and the same words are being tried with a new worker.
    Restarting,
    Unavailable {
        retry_at: Duration,
    },
}

pub(super) struct Supervisor {
    program: PathBuf,
    started: Instant,
    messages: Sender<Message>,
    report: Box<dyn Fn(SpeechEvent) + Send>,
    queue: Queue,
    /// The most recently used is last.
    workers: Vec<Worker>,

    /// The turn that a worker was last given, until it is over.
    sounding: Option<(u64, Job)>,
    health: Health,
    uses_spare_service: bool,
    studio: Studio,
    /// The turn whose clips are being made, and when they will be late.
    awaited: Option<(u64, Vec<Script>, Voice, Duration)>,
    has_natural_voice: bool,
    /// The last sound could not be played, so a natural voice would not be heard.
    is_output_dead: bool,
}

impl Supervisor {
    pub(super) fn new(
        data_folder: PathBuf,
        messages: Sender<Message>,
        report: Box<dyn Fn(SpeechEvent) + Send>,
    ) -> Self {
        let program = std::env::current_exe().unwrap_or_default();
        Self {
            studio: Studio::new(program.clone(), data_folder),
            awaited: None,
            has_natural_voice: false,
            is_output_dead: false,
            program,
            started: Instant::now(),
            messages,
            report,
            queue: Queue::default(),
            workers: Vec::new(),

            sounding: None,
            health: Health::Well,
            uses_spare_service: false,
        }
    }

    pub(super) fn run(mut self, messages: &Receiver<Message>) {
        let mut reported = self.state();
        loop {
            let deadlines = self.workers.iter().filter_map(|worker| worker.process.deadline);
            let late = self.awaited.as_ref().map(|(.., late)| *late);
            let others = [self.queue.deadline(), self.studio.deadline(), late];
            let deadline = deadlines.chain(others.into_iter().flatten()).min().unwrap_or(Duration::MAX);
            let first = messages.recv_timeout(deadline.saturating_sub(self.now())).ok();
            let mut must_report = false;
            for message in first.into_iter().chain(messages.try_iter()) {
                match message {
                    Message::Asked(request) => {
                        must_report |= matches!(request, AudioRequest::Say(_) | AudioRequest::Retry(_));
                        self.obey(request);
                    }
                    Message::Reply(serial, reply) => self.hear(serial, reply),

                    Message::Quit => return,
                }
            }
            self.enforce_deadlines();
            self.follow_queue();
            self.studio.work(self.now(), &self.messages).into_iter().for_each(&self.report);
            let state = self.state();
            for (event, before) in state.iter().zip(&reported) {
                if event != before
                    || (must_report && matches!(event, SpeechEvent::Busy(_) | SpeechEvent::Idle))
                {
                    (self.report)(event.clone());
                }
            }
            reported = state;
        }
    }

    fn state(&self) -> [SpeechEvent; 3] {
        let is_playing = self.awaited.is_some() || matches!(self.sounding, Some((_, Job::Sound)));
        let is_heard = is_playing || !matches!(self.health, Health::Unavailable { .. });
        [
            SpeechEvent::NaturalVoice(self.has_natural_voice && !self.is_output_dead),
            SpeechEvent::Lit(self.queue.light()),
            self.queue.busy_with().filter(|_| is_heard).map_or(SpeechEvent::Idle, SpeechEvent::Busy),
        ]
    }

    fn obey(&mut self, request: AudioRequest) {
        match request {
            AudioRequest::Say(utterance) | AudioRequest::Retry(utterance) => self.say(utterance),
            AudioRequest::Rehearse(scripts, voice) => self.rehearse(&scripts, &voice),
            AudioRequest::RehearseToo(scripts, voice) => {
                self.studio.rehearse_too(self.studio.clips(&scripts, &voice).unwrap_or_default())
            }
            AudioRequest::Prepare(voice) => self.prepare(voice),
            AudioRequest::Stop => self.queue.clear(),
            AudioRequest::Chime(chime, volume) => self.send(&Job::Sound, Request::Chime(chime, volume), None),
            AudioRequest::StopChime => self.send_if_running(&Job::Sound, Request::StopChime),
            AudioRequest::ListVoices => self.send(&Job::ListVoices, Request::ListVoices, None),
            AudioRequest::Record => {
                self.workers.retain(|worker| worker.job != Job::Microphone);
                self.send(&Job::Microphone, Request::Record, None);
            }
            AudioRequest::StopRecording => self.send_if_running(&Job::Microphone, Request::StopRecording),
        }
    }

    /// Its later clips are made while its first is heard.
    fn say(&mut self, utterance: Utterance) {
        for part in utterance.parts.iter().rev() {
            if let Part::Natural { clips, .. } = part {
                self.studio.want(self.studio.clips(clips, &utterance.voice).unwrap_or_default());
            }
        }
        self.queue.push(utterance);
    }

    fn rehearse(&mut self, scripts: &[Script], voice: &Voice) {
        let clips = self.studio.clips(scripts, voice);
        self.has_natural_voice = clips.is_some();
        self.studio.rehearse(clips.unwrap_or_default());
        if self.has_natural_voice && self.position(&Job::Sound).is_none() {
            // Any request starts the worker, so that the first word need not wait for it.
            self.send(&Job::Sound, Request::StopChime, None);
        }
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn prepare(&mut self, voice: Voice) {
        let job = Job::Voice(voice.id.clone());
        if self.health == Health::Well && self.position(&job).is_none() {
            self.send(&job, Request::Prepare(voice), None);
        }
    }

    fn follow_queue(&mut self) {
        let current = self.queue.current_turn();
        if let Some((_, job)) = self.sounding.take_if(|(turn, _)| Some(*turn) != current) {
            self.send_if_running(&job, Request::Stop);
        }
        self.awaited.take_if(|(turn, ..)| Some(*turn) != current);
        self.play_awaited();
        while let Some(Turn { id: turn, part, voice }) = self.queue.next_turn(self.now()) {
            let is_resting = matches!(self.health, Health::Unavailable { retry_at } if self.now() < retry_at);
            match part {
                Part::Text(text) if is_resting || text.is_empty() => self.queue.finish_turn(),
                Part::Text(text) => {
                    let job = Job::Voice(voice.id.clone());
                    self.give_turn(turn, job, Request::Speak { turn, text, voice }, None);
                }
                Part::Natural { clips, .. } => {
                    let is_prompt = self.queue.speaking() == Some(Priority::Prompt);
                    let late = self.now()
                        + match clips[..] {
                            _ if voice.output.is_some() => WAIT_FOR_A_SOUND,
                            [Script::Sound(_)] => WAIT_FOR_A_SOUND,
                            [Script::Word(_) | Script::Sentence(_)] if is_prompt => WAIT_FOR_A_WORD,
                            _ => WAIT_FOR_A_CLIP,
                        };
                    self.awaited = Some((turn, clips, voice, late));
                    self.play_awaited();
                }
                Part::Recording { bytes, .. } => {
                    let request = Request::Play { turn, length: bytes.len(), volume: voice.volume };
                    self.give_turn(turn, Job::Sound, request, Some(bytes));
                }
            }
        }
    }

    fn give_turn(&mut self, turn: u64, job: Job, request: Request, bytes: Option<Arc<[u8]>>) {
        self.sounding = Some((turn, job.clone()));
        self.send(&job, request, bytes);
    }

    fn play_awaited(&mut self) {
        let Some((turn, scripts, voice, late)) = self.awaited.take() else { return };
        let clips = self.studio.clips(&scripts, &voice);
        self.has_natural_voice = clips.is_some();
        match clips.as_ref().map(|clips| self.studio.readiness(clips)) {
            Some(Readiness::Made(files)) => {
                let request = Request::PlayClips { turn, files, volume: voice.volume, output: voice.output };
                self.give_turn(turn, Job::Sound, request, None);
            }
            // With no other voice, late is better than never.
            Some(Readiness::Coming) if self.now() < late || self.health != Health::Well => {
                let late = if self.now() < late { late } else { self.now() + WAIT_FOR_A_CLIP };
                self.studio.want(clips.unwrap_or_default());
                self.awaited = Some((turn, scripts, voice, late));
            }
            _ => self.queue.repeat_turn(),
        }
    }

    fn hear(&mut self, serial: u64, reply: Option<Reply>) {
        let now = self.now();
        let Some(worker) = self.workers.iter_mut().find(|worker| worker.process.serial == serial) else {
            return self.studio.hear(serial, reply, now).into_iter().for_each(&self.report);
        };
        let job = worker.job.clone();
        match reply {
            Some(Reply::Handled) => worker.process.note_handled(now),
            Some(Reply::Began { turn, length }) => {
                self.is_output_dead &= job != Job::Sound;
                self.queue.began(turn, now, length);
            }
            Some(Reply::Microphone(event)) => {
                worker.process.note_alive(now);
                self.workers.retain(|worker| worker.job != job || matches!(event, MicrophoneEvent::Level(_)));
                (self.report)(SpeechEvent::Microphone(event));
            }
            Some(Reply::Finished { turn }) => {
                if self.queue.current_turn() == Some(turn) {
                    self.queue.finish_turn();
                    self.sounding = None;
                }
                if job != Job::Sound && std::mem::replace(&mut self.health, Health::Well) != Health::Well {
                    (self.report)(SpeechEvent::Restarted);
                }
            }
            Some(Reply::Outputs(outputs)) => (self.report)(SpeechEvent::Outputs(outputs)),
            Some(Reply::Voices(voices)) => {
                self.workers.retain(|worker| worker.job != job);
                (self.report)(SpeechEvent::Voices(voices));
            }
            Some(Reply::Failed | Reply::Made(_)) | None => self.fail(&job, SpeechFailure::NoService),
        }
    }

    fn enforce_deadlines(&mut self) {
        let now = self.now();
        let has_passed = |deadline: Option<Duration>| deadline.is_some_and(|deadline| deadline <= now);
        while let Some(stuck) = self.workers.iter().find(|worker| has_passed(worker.process.deadline)) {
            self.fail(&stuck.job.clone(), SpeechFailure::NotAnswering);
        }
        if has_passed(self.queue.deadline()) {
            match self.sounding.clone() {
                Some((_, job)) => self.fail(&job, SpeechFailure::NoSound),
                None => self.queue.finish_turn(),
            }
        }
    }

    fn fail(&mut self, job: &Job, failure: SpeechFailure) {
        let had_turn = self.sounding.take_if(|(_, sounding)| sounding == job).is_some();
        self.workers.retain(|worker| worker.job != *job);
        match job {
            Job::ListVoices => (self.report)(SpeechEvent::Voices(Vec::new())),
            Job::Microphone => {
                (self.report)(SpeechEvent::Microphone(MicrophoneEvent::Ended(Err(TakeProblem::NoMicrophone))))
            }
            Job::Sound if had_turn => {
                self.is_output_dead = true;
                self.queue.repeat_turn();
            }
            Job::Sound => {}
            Job::Voice(_) => self.fail_to_speak(failure),
        }
    }

    fn fail_to_speak(&mut self, failure: SpeechFailure) {
        // Every voice depends on the same service, so they all start afresh.
        self.workers.retain(|worker| !matches!(worker.job, Job::Voice(_)));
        if self.awaited.is_none() && !matches!(self.sounding, Some((_, Job::Sound))) {
            self.sounding = None;
            self.queue.repeat_turn();
        }
        // A new worker restarts a service that has died, but would only wait on one that is stuck.
        self.uses_spare_service ^= failure != SpeechFailure::NoService;
        if self.health == Health::Well {
            self.health = Health::Restarting;
            return;
        }
        if !matches!(self.health, Health::Unavailable { .. }) {
            (self.report)(SpeechEvent::Unavailable(failure));
        }
        self.health = Health::Unavailable { retry_at: self.now() + RETRY_INTERVAL };
    }

    fn position(&self, job: &Job) -> Option<usize> {
        self.workers.iter().position(|worker| worker.job == *job)
    }

    fn send_if_running(&mut self, job: &Job, request: Request) {
        if self.position(job).is_some() {
            self.send(job, request, None);
        }
    }

    fn send(&mut self, job: &Job, request: Request, bytes: Option<Arc<[u8]>>) {
        let running = self.position(job).map(|position| self.workers.remove(position));
        match running.or_else(|| self.start(job)) {
            Some(mut worker) => {
                worker.process.send(request, bytes, self.now());
                self.workers.push(worker);
            }
            None => self.fail(job, SpeechFailure::NoService),
        }
    }

    fn start(&mut self, job: &Job) -> Option<Worker> {
        let voices: Vec<usize> =
            (0..self.workers.len()).filter(|&at| matches!(self.workers[at].job, Job::Voice(_))).collect();
        if matches!(job, Job::Voice(_)) && voices.len() >= MOST_VOICES {
            self.workers.remove(voices[0]);
        }

        let is_spare = self.uses_spare_service && matches!(job, Job::Voice(_) | Job::ListVoices);
        let environment = if is_spare { spare_service::environment() } else { Vec::new() };
        let process = Process::start(&self.program, environment, PATIENCE, self.now(), self.messages.clone());
        Some(Worker { job: job.clone(), process: process.ok()? })
    }
}
