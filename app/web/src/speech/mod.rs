//! Feeds the one queue of speech to the browser: words to its voice, and sounds and recordings to its loudspeaker.

mod player;
mod voice;

use std::time::Duration;

use js_sys::Reflect;
use ui::audio::{AudioRequest, Part, Queue, Script, SpeechEvent, SpeechFailure, Turn};
use web_sys::AudioBuffer;
use web_time::Instant;

use self::player::{Player, Playing, Source};
use self::voice::Speaking;
use crate::page::{Message, post};

/// An iPad that will not speak says nothing of it.
const TIME_TO_BEGIN: Duration = Duration::from_secs(5);

pub(crate) enum Heard {
    Began(u64),
    Decoded(u64, AudioBuffer),
    Ended(u64),
    Failed(u64, SpeechFailure),
    VoicesChanged,
}

fn tell(heard: Heard) {
    post(Message::Heard(heard));
}

/// Dropping it stops the sound.
enum Sounding {
    Speech { _speaking: Speaking, begin_by: Option<Instant> },
    Decoding { volume: f32 },
    Clip { _playing: Option<Playing> },
}

pub(crate) struct Speaker {
    started: Instant,
    queue: Queue,
    player: Player,
    sounding: Option<(u64, Sounding)>,
    failure: Option<SpeechFailure>,
    is_unlocked: bool,
    events: Vec<SpeechEvent>,
    /// The last report of what is lit and what is being said. `None` calls for another.
    reported: Option<[SpeechEvent; 2]>,
}

impl Speaker {
    pub(crate) fn new(files: String) -> Self {
        voice::watch_voices();
        let mut speaker = Self {
            started: Instant::now(),
            queue: Queue::default(),
            player: Player::new(files),
            sounding: None,
            failure: None,
            is_unlocked: false,
            events: Vec::new(),
            reported: None,
        };
        let activation = Reflect::get(&crate::window().navigator(), &"userActivation".into());
        if !activation
            .and_then(|it| Reflect::get(&it, &"hasBeenActive".into()))
            .is_ok_and(|it| it.is_truthy())
        {
            speaker.fail(SpeechFailure::AwaitsTouch);
        }
        speaker
    }

    /// To be called during a touch or a key press.
    pub(crate) fn unlock(&mut self) {
        let awaited = self.failure == Some(SpeechFailure::AwaitsTouch);
        if !std::mem::replace(&mut self.is_unlocked, true) || awaited {
            voice::unlock();
            self.player.unlock();
        }
        if awaited {
            self.recover();
        }
    }

    pub(crate) fn ask(&mut self, request: AudioRequest) {
        match request {
            AudioRequest::Say(utterance) | AudioRequest::Retry(utterance) => {
                self.queue.push(utterance);
                self.reported = None;
            }
            AudioRequest::Stop => self.queue.clear(),
            AudioRequest::Chime(chime, volume) => self.player.chime(chime, volume),
            AudioRequest::StopChime => self.player.stop_chime(),
            // The rest are the natural voice's, or the teacher's.
            _ => {}
        }
        self.follow_queue();
    }

    pub(crate) fn hear(&mut self, heard: Heard) {
        let (now, current) = (self.started.elapsed(), self.queue.current_turn());
        match (heard, &mut self.sounding) {
            (Heard::VoicesChanged, _)
                if self.failure == Some(SpeechFailure::NoService) && voice::has_one() =>
            {
                self.recover()
            }
            (Heard::Began(turn), Some((_, Sounding::Speech { begin_by, .. }))) if current == Some(turn) => {
                *begin_by = None;
                self.queue.began(turn, now, None);
                self.recover();
            }
            (Heard::Decoded(turn, sound), &mut Some((_, Sounding::Decoding { volume })))
                if current == Some(turn) =>
            {
                self.queue.began(turn, now, Duration::try_from_secs_f64(sound.duration()).ok());
                let playing = self.player.play(&sound, volume, move || tell(Heard::Ended(turn)));
                self.sounding = Some((turn, Sounding::Clip { _playing: playing }));
            }
            (Heard::Ended(turn), _) if current == Some(turn) => self.queue.finish_turn(),
            // Its words are spoken instead.
            (Heard::Failed(turn, SpeechFailure::NoService), Some((_, Sounding::Decoding { .. })))
                if current == Some(turn) =>
            {
                self.queue.repeat_turn();
            }
            (Heard::Failed(turn, failure), _) if current == Some(turn) => self.fail(failure),
            _ => {}
        }
        self.follow_queue();
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.begin_by().or(self.queue.deadline().map(|due| self.started + due))
    }

    fn begin_by(&self) -> Option<Instant> {
        if let Some((_, Sounding::Speech { begin_by, .. })) = self.sounding { begin_by } else { None }
    }

    pub(crate) fn has_events(&self) -> bool {
        !self.events.is_empty() || self.reported != Some(self.state())
    }

    pub(crate) fn take_events(&mut self) -> Vec<SpeechEvent> {
        if self.deadline().is_some_and(|due| due <= Instant::now()) {
            // Browsers often fail to report an end, which is no reason to doubt that it was heard.
            if self.begin_by().is_some() {
                self.fail(SpeechFailure::NoSound)
            } else {
                self.queue.finish_turn()
            }
            self.follow_queue();
        }
        let (state, reported) = (self.state(), self.reported.take());
        let is_news =
            |event: &&SpeechEvent| reported.as_ref().is_none_or(|reported| !reported.contains(event));
        self.events.extend(state.iter().filter(is_news).cloned());
        self.reported = Some(state);
        std::mem::take(&mut self.events)
    }

    fn state(&self) -> [SpeechEvent; 2] {
        let is_heard = self.failure.is_none() || !matches!(self.sounding, Some((_, Sounding::Speech { .. })));
        let busy_with = self.queue.busy_with().filter(|_| is_heard);
        [SpeechEvent::Lit(self.queue.light()), busy_with.map_or(SpeechEvent::Idle, SpeechEvent::Busy)]
    }

    fn follow_queue(&mut self) {
        let current = self.queue.current_turn();
        self.sounding.take_if(|(turn, _)| Some(*turn) != current);
        while let Some(turn) = self.queue.next_turn(self.started.elapsed()) {
            let id = turn.id;
            self.sounding = self.begin(turn).map(|sounding| (id, sounding));
            if self.sounding.is_none() {
                self.queue.finish_turn();
            }
        }
    }

    fn begin(&mut self, Turn { id, part, voice }: Turn) -> Option<Sounding> {
        if self.failure == Some(SpeechFailure::AwaitsTouch) {
            return None;
        }
        let source = match &part {
            Part::Recording { bytes, .. } => Source::Recording(bytes.clone()),
            Part::Natural { clips, .. } if let [Script::Sound(sound)] = clips[..] => {
                Source::Sound(sound, voice.accent)
            }
            _ => {
                let words = Some(ui::audio::speakable(part.text())).filter(|words| !words.is_empty())?;
                let Some(speaking) = Speaking::begin(id, &words, &voice) else {
                    self.note_failure(SpeechFailure::NoService);
                    return None;
                };
                return Some(Sounding::Speech {
                    _speaking: speaking,
                    begin_by: Some(Instant::now() + TIME_TO_BEGIN),
                });
            }
        };
        self.player.decode(id, source);
        Some(Sounding::Decoding { volume: voice.volume })
    }

    fn fail(&mut self, failure: SpeechFailure) {
        self.queue.clear();
        self.note_failure(failure);
    }

    fn note_failure(&mut self, failure: SpeechFailure) {
        if self.failure.replace(failure.clone()) != Some(failure.clone()) {
            self.events.push(SpeechEvent::Unavailable(failure));
        }
    }

    fn recover(&mut self) {
        if self.failure.take().is_some() {
            self.events.push(SpeechEvent::Restarted);
        }
    }
}
