//! The browser's own speech.

use gloo_events::EventListener;
use js_sys::Reflect;
use lessons::Variety;
use ui::audio::{SpeechFailure, Voice};
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::{Heard, tell};

/// Apple's devices list joke voices first, and no browser says which voices are meant for reading.
const PLAIN_VOICES: [&str; 4] = ["Daniel", "Serena", "Kate", "Samantha"];

/// Dropping it stops the voice.
pub(super) struct Speaking {
    _listeners: [EventListener; 3],
}

fn synthesis() -> Option<SpeechSynthesis> {
    let found = Reflect::get(&crate::window(), &"speechSynthesis".into()).ok()?;
    found.is_object().then(|| found.unchecked_into())
}

/// A browser looks for its voices only once it has been asked.
pub(super) fn watch_voices() {
    if let Some(synthesis) = synthesis() {
        synthesis.get_voices();
        EventListener::new(&synthesis, "voiceschanged", |_| tell(Heard::VoicesChanged)).forget();
    }
}

/// An iPad speaks later only if it has spoken during a touch.
pub(super) fn unlock() {
    if let Some((synthesis, nothing)) = synthesis().zip(SpeechSynthesisUtterance::new().ok()) {
        synthesis.speak(&nothing);
    }
}

pub(super) fn has_one() -> bool {
    best(Variety::British).is_some()
}

/// Never one that speaks by way of a server, which would be sent the child's name.
fn best(accent: Variety) -> Option<SpeechSynthesisVoice> {
    let wanted = if accent == Variety::British { "en-gb" } else { "en-us" };
    let language = |voice: &SpeechSynthesisVoice| voice.lang().to_lowercase().replace('_', "-");
    let voices = synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let english =
        voices.filter(|voice| voice.local_service() && language(voice).split('-').next() == Some("en"));
    english.min_by_key(|voice| {
        let is_plain = PLAIN_VOICES.iter().any(|name| voice.name().starts_with(name));
        (language(voice) != wanted, !is_plain, !voice.default())
    })
}

impl Speaking {
    /// `None` if there is no voice.
    pub(super) fn begin(turn: u64, words: &str, manner: &Voice) -> Option<Self> {
        let (voice, utterance) = (best(manner.accent)?, SpeechSynthesisUtterance::new_with_text(words).ok()?);
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        utterance.set_rate(manner.rate);
        utterance.set_pitch(manner.pitch);
        utterance.set_volume(manner.volume);
        let listeners = [
            EventListener::new(&utterance, "start", move |_| tell(Heard::Began(turn))),
            EventListener::new(&utterance, "end", move |_| tell(Heard::Ended(turn))),
            EventListener::new(&utterance, "error", move |event| {
                // web-sys lacks the code that matters most.
                let code = Reflect::get(event, &"error".into()).ok().and_then(|code| code.as_string());
                tell(match code.as_deref() {
                    Some("canceled" | "interrupted") => Heard::Ended(turn),
                    Some("not-allowed") => Heard::Failed(turn, SpeechFailure::AwaitsTouch),
                    _ => Heard::Failed(turn, SpeechFailure::NoService),
                });
            }),
        ];
        synthesis()?.speak(&utterance);
        Some(Self { _listeners: listeners })
    }
}

impl Drop for Speaking {
    fn drop(&mut self) {
        synthesis().filter(|it| it.speaking() || it.pending()).inspect(|synthesis| synthesis.cancel());
    }
}
