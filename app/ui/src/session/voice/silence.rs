//! Sound that is turned off, and speech that fails. Neither goes unexplained.

use crate::audio::{AudioRequest, Priority, SpeechEvent, SpeechFailure, Utterance};
use crate::session::{Aside, Audience, Call, Effect, Session};

const FAILURES: [(SpeechFailure, &str); 3] = [
    (SpeechFailure::NoService, "speech-failed.no-service"),
    (SpeechFailure::NotAnswering, "speech-failed.not-answering"),
    (SpeechFailure::NoSound, "speech-failed.no-sound"),
];

impl Session {
    pub(in crate::session) fn speech_event(&mut self, event: SpeechEvent) {
        match event {
            SpeechEvent::Busy(priority) => return self.world.hearing.busy_with = Some(priority),
            SpeechEvent::Idle => {
                self.world.hearing.busy_with = None;
                return self.world.hearing.after_cue.take().iter().for_each(|words| self.announce(words));
            }
            SpeechEvent::Unavailable(failure) => self.speech_failed(&failure),
            SpeechEvent::Restarted => self.speech_restarted(),
            SpeechEvent::Voices(voices) => self.world.hearing.voices = Some(voices),
            SpeechEvent::Outputs(outputs) => self.world.hearing.outputs = outputs,
            SpeechEvent::Lit(lit) => self.world.hearing.lit = lit,
            SpeechEvent::NaturalVoice(has_one) => self.world.hearing.has_natural_voice = has_one,
            SpeechEvent::NaturalVoiceDamaged { name, cause } => {
                self.world.tell_teacher(t!("natural-voice-damaged", name = &name, cause = &cause));
                self.world.hearing.damaged_voices.push((name, cause));
            }
            SpeechEvent::Microphone(event) => _ = self.call(Call::Microphone(event)),
        }
        self.stale = true;
    }

    pub(in crate::session) fn toggle_sound(&mut self) {
        self.hush();
        self.effects.push(Effect::Audio(AudioRequest::StopChime));
        let hearing = &mut self.world.hearing;
        hearing.muted = !hearing.muted;
        hearing.offered_to = None;
        self.stale = true;
        if !self.needs_sound() {
            self.notify(t!(if self.world.hearing.muted { "sound-is-off" } else { "sound-is-on" }), false);
        }
    }

    /// Puts the offer once to each child who goes by ear and meets silence.
    pub(super) fn offer_sound(&mut self) {
        let player = self.world.player;
        if self.needs_sound() && self.world.hearing.offered_to.replace(player) != Some(player) {
            self.open_aside(Aside::SoundOffer);
            self.settle();
        }
    }

    /// A press is the time to try again: a screen that has given up on speech would never ask for any.
    pub(super) fn retry_speech(&mut self) {
        let world = &self.world;
        if world.hearing.speech_failed && !world.hearing.muted && self.audience() == Audience::Child {
            let utterance =
                Utterance::new(Priority::Cue, t!("speech-is-back")).in_voice(world.lesson_voice());
            self.effects.push(Effect::Audio(AudioRequest::Retry(utterance)));
        }
    }

    fn needs_sound(&self) -> bool {
        self.world.hearing.muted && self.world.goes_by_ear() && !self.world.hearing.screen_reader
    }

    fn speech_failed(&mut self, failure: &SpeechFailure) {
        self.world.hearing.speech_failed = true;
        self.world.hearing.busy_with = None;
        // That has a sign of its own, which stays.
        self.world.hearing.awaits_touch = *failure == SpeechFailure::AwaitsTouch;
        if self.world.hearing.awaits_touch {
            return;
        }
        let causes = FAILURES.iter().filter(|(cause, _)| cause == failure);
        causes.for_each(|(_, advice)| self.world.tell_teacher(t!(*advice)));
        if !std::mem::replace(&mut self.world.hearing.has_told_of_failure, true) {
            let id = if self.world.hearing.has_natural_voice { "no-speech.but-words" } else { "no-speech" };
            self.notify(t!(id), false);
        }
    }

    fn speech_restarted(&mut self) {
        self.world.hearing.awaits_touch = false;
        let advice = FAILURES.map(|(_, advice)| t!(advice));
        self.world.teacher_notes.retain(|note| !advice.contains(note));
        self.world.tell_teacher(t!("speech-restarted"));
        if std::mem::take(&mut self.world.hearing.speech_failed)
            && self.world.goes_by_ear()
            && let Some(missed) = self.world.hearing.prompt.take()
        {
            self.speak(missed);
        }
    }
}
