//! Chimes, the 44 sounds and a teacher's recordings.

use std::sync::Arc;
use std::time::Duration;

use futures::future::select;
use gloo_events::EventListener;
use gloo_timers::future::sleep;
use js_sys::Uint8Array;
use lessons::Variety;
use lessons::sounds::Sound;
use ui::audio::{Chime, SAMPLE_RATE, SpeechFailure};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioScheduledSourceNode};

use super::{Heard, tell};
use crate::packs;

const TIME_TO_WAKE: Duration = Duration::from_secs(2);
const CHIMES_KEPT: usize = 8;

pub(super) enum Source {
    Recording(Arc<[u8]>),
    Sound(Sound, Variety),
}

pub(super) struct Player {
    files: String,
    context: Option<AudioContext>,
    chime: Option<Playing>,
    /// The latest last. Working one out takes longer than a frame should.
    chimes: Vec<(Chime, AudioBuffer)>,
}

/// Dropping it stops the sound.
pub(super) struct Playing {
    source: AudioScheduledSourceNode,
    _on_end: EventListener,
}

impl Drop for Playing {
    fn drop(&mut self) {
        let _ = self.source.stop();
    }
}

impl Player {
    pub(super) fn new(files: String) -> Self {
        Self { files, context: None, chime: None, chimes: Vec::new() }
    }

    /// One that is made before any touch starts asleep.
    pub(super) fn unlock(&mut self) {
        self.context = self.context.take().or_else(|| AudioContext::new().ok());
        self.context.iter().for_each(|context| drop(context.resume()));
    }

    pub(super) fn chime(&mut self, chime: Chime, volume: f32) {
        let kept = self.chimes.extract_if(.., |(kept, _)| *kept == chime).next().map(|(_, sound)| sound);
        let Some(sound) = kept.or_else(|| self.buffer_of(&chime.samples())) else { return };
        self.chime = self.play(&sound, volume, || ());
        self.chimes.push((chime, sound));
        self.chimes.drain(..self.chimes.len().saturating_sub(CHIMES_KEPT));
    }

    pub(super) fn stop_chime(&mut self) {
        self.chime = None;
    }

    fn buffer_of(&self, samples: &[f32]) -> Option<AudioBuffer> {
        let buffer =
            self.context.as_ref()?.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32).ok()?;
        buffer.copy_to_channel(samples, 0).ok()?;
        Some(buffer)
    }

    pub(super) fn play(
        &self,
        sound: &AudioBuffer,
        volume: f32,
        on_end: impl FnOnce() + 'static,
    ) -> Option<Playing> {
        let context = self.context.as_ref()?;
        let (source, gain) = (context.create_buffer_source().ok()?, context.create_gain().ok()?);
        source.set_buffer(Some(sound));
        gain.gain().set_value(volume);
        source.connect_with_audio_node(&gain).ok()?.connect_with_audio_node(&context.destination()).ok()?;
        let source = AudioScheduledSourceNode::from(source);
        source.start().ok()?;
        Some(Playing { _on_end: EventListener::once(&source, "ended", |_| on_end()), source })
    }

    /// It ends by telling the speaker that the turn is decoded, or has failed.
    pub(super) fn decode(&mut self, turn: u64, source: Source) {
        self.unlock();
        let (context, files) = (self.context.clone(), self.files.clone());
        spawn_local(async move {
            tell(match decoded(context, &files, source).await {
                Some(sound) => Heard::Decoded(turn, sound),
                None => Heard::Failed(turn, SpeechFailure::NoService),
            });
        });
    }
}

/// `None` too if it would not be heard.
async fn decoded(context: Option<AudioContext>, files: &str, source: Source) -> Option<AudioBuffer> {
    let context = context?;
    select(JsFuture::from(context.resume().ok()?), sleep(TIME_TO_WAKE)).await;
    if context.state() != AudioContextState::Running {
        return None;
    }
    let bytes = match source {
        Source::Recording(bytes) => Uint8Array::from(&bytes[..]),
        Source::Sound(sound, accent) => {
            let accent = if accent == Variety::British { "british" } else { "american" };
            packs::fetch(files, &format!("sounds-{accent}")).await;
            Uint8Array::from(
                lessons::bundled::fetched(&format!("sounds/{accent}/sound-{}.wav", sound.name()))?.bytes,
            )
        }
    };
    JsFuture::from(context.decode_audio_data(&bytes.buffer()).ok()?).await.ok()?.dyn_into().ok()
}
