//! The `tts` crate, as a worker uses it. There is only ever one `Tts` in a process, on one thread.

use tts::{Error, Tts, UtteranceId};
use ui::audio::{InstalledVoice, Voice};

/// Tells one utterance from another. On macOS `tts`'s own ids cannot be compared, only printed.
#[derive(PartialEq)]
pub(super) struct Ticket(String);

impl From<UtteranceId> for Ticket {
    fn from(id: UtteranceId) -> Self {
        Self(format!("{id:?}"))
    }
}

pub(super) struct Engine {
    tts: Tts,
    /// What has been set already; each setting is a round trip to the speech service.
    voice: Option<Voice>,
}

impl Engine {
    pub(super) fn new(on_end: impl Fn(Ticket) + Clone + 'static) -> Result<Self, Error> {
        let on_end = move |id: UtteranceId| on_end(id.into());
        let tts = Tts::default()?;
        tts.on_utterance_end(Some(Box::new(on_end.clone())))?;
        // Another program, such as a screen reader, may cancel our speech.
        tts.on_utterance_stop(Some(Box::new(on_end)))?;
        Ok(Self { tts, voice: None })
    }

    /// The first call chooses which voice speaks, for good. Later ones set only rate, pitch and volume.
    pub(super) fn set_voice(&mut self, voice: &Voice) -> Result<(), Error> {
        if self.voice.as_ref() == Some(voice) {
            return Ok(());
        }
        let tts = &mut self.tts;
        let features = tts.supported_features();
        if self.voice.is_none() && (voice.id.is_some() || !speaks_english(tts)) {
            let all = tts.voices().unwrap_or_default();
            let chosen = all.iter().find(|found| Some(found.id()) == voice.id);
            // eSpeak lists variations after a plus sign.
            let english = all.iter().filter(|found| is_english(found.language().as_str()));
            let plainest = english
                .min_by_key(|found| (found.name().contains('+'), found.language().as_str() != "en-GB"));
            chosen
                .or(plainest.filter(|_| !speaks_english(tts)))
                .map(|found| tts.set_voice(found))
                .transpose()?;
        }
        if features.rate {
            tts.set_rate(scaled(voice.rate, tts.min_rate(), tts.normal_rate(), tts.max_rate()))?;
        }
        if features.pitch {
            tts.set_pitch(scaled(voice.pitch, tts.min_pitch(), tts.normal_pitch(), tts.max_pitch()))?;
        }
        if features.volume {
            tts.set_volume(
                tts.min_volume() + (tts.max_volume() - tts.min_volume()) * voice.volume.clamp(0.0, 1.0),
            )?;
        }
        self.voice = Some(voice.clone());
        Ok(())
    }

    pub(super) fn speak(&mut self, text: &str, interrupt: bool) -> Result<Option<Ticket>, Error> {
        Ok(self.tts.speak(text, interrupt)?.map(Ticket::from))
    }

    pub(super) fn stop(&mut self) -> Result<(), Error> {
        self.tts.stop().map(drop)
    }

    /// The English voices, since the lessons are in English; or all of them, if there is none.
    pub(super) fn voices(&self) -> Result<Vec<InstalledVoice>, Error> {
        let describe = |voice: &tts::Voice| InstalledVoice {
            id: voice.id(),
            name: voice.name(),
            language: voice.language().to_string(),
        };
        let (english, others): (Vec<_>, Vec<_>) =
            self.tts.voices()?.iter().map(describe).partition(|voice| is_english(&voice.language));
        Ok(if english.is_empty() { others } else { english })
    }
}

fn is_english(language: &str) -> bool {
    language.split(['-', '_']).next() == Some("en")
}

/// Listing voices takes seconds, so it is done only where the usual voice is known to be foreign.
fn speaks_english(tts: &Tts) -> bool {
    let usual = tts.voice().ok().flatten().map(|voice| voice.language().to_string());
    // `tts` cannot ask speech-dispatcher, which calls no language at all "c".
    #[cfg(target_os = "linux")]
    let usual = usual.or_else(|| {
        use speech_dispatcher::{Connection, Mode};
        Some(
            Connection::open("wordwren", "language", "", Mode::Threaded)
                .ok()?
                .get_language()
                .ok()?
                .to_owned(),
        )
    });
    usual.is_none_or(|language| is_english(&language) || language.eq_ignore_ascii_case("c"))
}

/// Puts a multiple of normal on an engine's scale. speech-dispatcher's is centred on zero; the others multiply.
fn scaled(multiple: f32, least: f32, normal: f32, most: f32) -> f32 {
    let multiple = multiple.clamp(0.25, 4.0);
    let value = if normal > 0.0 { normal * multiple } else { multiple.log2() * most * 0.8 };
    value.clamp(least, most)
}

/// Lets macOS deliver the end of speech, which it does only through the main thread's run loop.
#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
pub(super) fn run_pending_callbacks() {
    use std::ffi::c_void;
    #[link(name = "CoreFoundation", kind = "framework")]
    unsafe extern "C" {
        static kCFRunLoopDefaultMode: *const c_void;
        fn CFRunLoopRunInMode(mode: *const c_void, seconds: f64, return_after_one_source: u8) -> i32;
    }
    // SAFETY: the mode is a constant of the framework, and any thread may run its own loop.
    unsafe { CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.01, 0) };
}

#[cfg(test)]
mod tests {
    use super::scaled;

    #[test]
    fn a_rate_suits_each_kind_of_scale() {
        assert_eq!(
            [0.1, 0.5, 1.0, 2.0].map(|rate| scaled(rate, -100.0, 0.0, 100.0)),
            [-100.0, -80.0, 0.0, 80.0]
        );
        assert_eq!([0.25, 1.0, 2.0].map(|rate| scaled(rate, 0.5, 1.0, 6.0)), [0.5, 1.0, 2.0]);
    }
}
