//! A child process that speaks, plays, records or makes clips as it is asked to, and ends when the app does.

use std::error::Error;
use std::io::{self, BufRead, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};
use std::{process, thread};

use rodio::buffer::SamplesBuffer;
use ui::audio::{MicrophoneEvent, TakeProblem};

use super::cache::{self, Clip};
use super::engine::{Engine, Ticket};
use super::protocol::{Reply, Request, write_line};
use crate::platform::priority;
use crate::platform::sound::{self, Output};
use crate::platform::voice::{Fault, Piper};

/// Recording holds up the requests behind it, so the thread that reads them sets this. A worker makes one take.
static STOPS_RECORDING: AtomicBool = AtomicBool::new(false);

enum Event {
    Request(Request, Vec<u8>),
    Ended(Ticket),
    OutputLost,
}

/// What is being played, so that it can be played again if its stream dies.
#[derive(Clone)]
struct Playing {
    turn: u64,
    sounds: Vec<SamplesBuffer>,
    volume: f32,
    output: Option<String>,
    is_a_repeat: bool,
}

struct Worker {
    events: Sender<Event>,
    engine: Option<Engine>,
    natural: Option<(PathBuf, Piper)>,
    output: Output,
    speaking: Option<(u64, Option<Ticket>)>,
    playing: Option<(Playing, Instant)>,
}

pub(super) fn serve() -> ! {
    let (sender, events) = mpsc::channel();
    let losses = sender.clone();
    let mut worker = Worker {
        events: sender.clone(),
        engine: None,
        natural: None,
        output: Output::new(Arc::new(move || drop(losses.send(Event::OutputLost)))),
        speaking: None,
        playing: None,
    };
    // However the app ends, this input closes. The other thread may be stuck, so it gets only a moment to hush.
    thread::spawn(move || {
        let _ = read_requests(&sender);
        let _ = sender.send(Event::Request(Request::Stop, Vec::new()));
        thread::sleep(Duration::from_millis(100));
        process::exit(0);
    });
    loop {
        let first = events.recv_timeout(worker.time_to_wait()).ok();
        let mut batch = first.into_iter().chain(events.try_iter()).collect::<Vec<_>>().into_iter();
        while let Some(event) = batch.next() {
            match event {
                Event::Ended(utterance) => worker.note_end(utterance),
                Event::OutputLost => worker.recover(),
                Event::Request(request, bytes) => {
                    let is_stale = batch.as_slice().iter().any(|later| replaces(later, &request));
                    if !is_stale && worker.obey(request, bytes).is_err() {
                        reply(&Reply::Failed);
                    }
                    reply(&Reply::Handled);
                }
            }
        }
        worker.attend_to_time();
    }
}

fn read_requests(events: &Sender<Event>) -> Result<(), Box<dyn Error>> {
    let mut input = io::stdin().lock();
    loop {
        let mut line = String::new();
        input.read_line(&mut line)?;
        let request = serde_json::from_str(&line)?;
        let mut bytes = Vec::new();
        if let Request::Play { length, .. } = request {
            input.by_ref().take(length as u64).read_to_end(&mut bytes)?;
        }
        STOPS_RECORDING.fetch_or(matches!(request, Request::StopRecording), Ordering::Relaxed);
        events.send(Event::Request(request, bytes))?;
    }
}

/// Requests gather while a service or device is starting. Only the latest is still wanted.
fn replaces(later: &Event, earlier: &Request) -> bool {
    use Request::{Chime, Play, PlayClips, Speak, Stop, StopChime};
    let Event::Request(later, _) = later else { return false };
    matches!(
        (earlier, later),
        (Speak { .. } | Play { .. } | PlayClips { .. }, Speak { .. } | Play { .. } | PlayClips { .. } | Stop)
            | (Chime(..), Chime(..) | StopChime)
    )
}

fn reply(reply: &Reply) {
    // If the app has gone, this process is about to end.
    let _ = write_line(io::stdout().lock(), reply);
}

fn record() {
    let take = sound::record(|level| {
        reply(&Reply::Microphone(MicrophoneEvent::Level(level)));
        !STOPS_RECORDING.load(Ordering::Relaxed)
    });
    let wav = take.and_then(|sound| sound.wav().map_err(|_| TakeProblem::NoMicrophone));
    reply(&Reply::Microphone(MicrophoneEvent::Ended(wav)));
}

impl Worker {
    fn obey(&mut self, request: Request, bytes: Vec<u8>) -> Result<(), Box<dyn Error>> {
        match request {
            Request::Prepare(voice) => self.engine()?.set_voice(&voice)?,
            Request::Speak { turn, text, voice } => {
                let interrupt = self.speaking.take().is_some();
                let engine = self.engine()?;
                engine.set_voice(&voice)?;
                self.speaking = Some((turn, engine.speak(&text, interrupt)?));
                reply(&Reply::Began { turn, length: None });
            }
            Request::Play { turn, volume, .. } => {
                self.play(Playing {
                    turn,
                    sounds: vec![sound::decoded(bytes)?],
                    volume,
                    output: None,
                    is_a_repeat: false,
                })?;
            }
            Request::PlayClips { turn, files, volume, output } => {
                let sounds = files.iter().map(|file| sound::clip(file)).collect::<Result<_, _>>()?;
                self.play(Playing { turn, sounds, volume, output, is_a_repeat: false })?;
            }
            Request::Stop => {
                self.playing = None;
                self.output.speech = None;
                if self.speaking.take().is_some() {
                    self.engine()?.stop()?;
                }
            }
            Request::Chime(chime, volume) => self.output.chime(chime, volume),
            Request::StopChime => self.output.chime = None,
            Request::ListVoices => {
                reply(&Reply::Outputs(sound::outputs()));
                reply(&Reply::Voices(self.engine()?.voices()?));
            }
            Request::Make { clip, is_awaited } => reply(&Reply::Made(self.make(*clip, is_awaited))),
            Request::Record => record(),
            Request::StopRecording => {}
        }
        Ok(())
    }

    fn play(&mut self, playing: Playing) -> Result<(), Box<dyn Error>> {
        let length = self.output.speak(playing.sounds.clone(), playing.volume, playing.output.clone())?;
        reply(&Reply::Began { turn: playing.turn, length: Some(length) });
        self.playing = Some((playing, Instant::now() + length));
        Ok(())
    }

    /// Headphones have been unplugged, or the sound server has dropped the stream.
    fn recover(&mut self) {
        self.output.close();

        let Some((lost, _)) = self.playing.take() else { return };
        if lost.is_a_repeat || self.play(Playing { is_a_repeat: true, ..lost }).is_err() {
            reply(&Reply::Failed);
        }
    }

    fn make(&mut self, clip: Clip, is_awaited: bool) -> Result<(), Fault> {
        priority::give_way();
        self.natural.take_if(|(model, _)| *model != clip.model);
        let (_, piper) = match &mut self.natural {
            Some(loaded) => loaded,
            none => none.insert((clip.model.clone(), Piper::load(&clip.model)?)),
        };
        piper.is_awaited = is_awaited;
        // A full disk is no fault of the model's, and leaves this clip to the system's voice.
        let wav = piper.render(&clip.script, clip.rate)?.wav().map_err(|_| Fault::Unknown)?;
        cache::keep(&clip.file, &wav, cache::MOST_BYTES).map_err(|_| Fault::Unknown)
    }

    fn engine(&mut self) -> Result<&mut Engine, tts::Error> {
        let events = self.events.clone();
        match &mut self.engine {
            Some(engine) => Ok(engine),
            none => {
                Ok(none.insert(Engine::new(move |utterance| drop(events.send(Event::Ended(utterance))))?))
            }
        }
    }

    fn note_end(&mut self, ended: Ticket) {
        if let Some((turn, _)) = self.speaking.take_if(|(_, id)| id.as_ref().is_none_or(|id| *id == ended)) {
            reply(&Reply::Finished { turn });
        }
    }

    fn time_to_wait(&self) -> Duration {
        if cfg!(target_os = "macos") && self.speaking.is_some() {
            return Duration::from_millis(10);
        }
        let due = self.playing.as_ref().map(|(_, end)| *end).or(self.output.closing_time);
        due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()))
    }

    fn attend_to_time(&mut self) {
        #[cfg(target_os = "macos")]
        super::engine::run_pending_callbacks();
        let now = Instant::now();
        if let Some((Playing { turn, .. }, _)) = self.playing.take_if(|(_, end)| *end <= now) {
            reply(&Reply::Finished { turn });
        }
        if self.output.closing_time.is_some_and(|closing_time| closing_time <= now) {
            self.output.close();
        }
    }
}
