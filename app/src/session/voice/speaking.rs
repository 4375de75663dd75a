//! Screens say what kind of thing each utterance is; the child's settings decide whether and how it is heard.

use std::sync::Arc;

use lessons::Word;
use lessons::sounds::{Sound, Split};

use super::Saying;
use crate::audio::{AudioRequest, Chime, Part, Priority, Utterance, Voice, letters};
use crate::session::{Context, Effect};
use crate::settings::{Setting, speech};

/// A sitting may have thousands of words, and a child reaches only a few.
const MOST_WORDS_AHEAD: usize = 20;

/// What is said between two sayings of a word. With neither, it is said once.
#[derive(Clone, Copy, Default)]
pub(crate) struct Between<'a> {
    pub sentence: bool,
    /// To be named one by one.
    pub letters: Option<&'a str>,
}

impl<M: Send + 'static> Context<'_, M> {
    /// A question or instruction. No cue cuts it short.
    pub(crate) fn prompt(&mut self, words: impl Into<String>) {
        if self.hearing.is_asked_for || self.wants(&speech::PROMPTS) {
            self.speak(Priority::Prompt, vec![self.line(words.into())]);
        }
    }

    /// A word to spell, by its recording or pronunciation.
    /// `asked_for` is for Say again and dictation, which are heard even if the child's prompts are off.
    pub(crate) fn prompt_word(&mut self, word: &Word, between: Between, asked_for: bool) {
        if !asked_for && !self.wants(&speech::PROMPTS) {
            return;
        }
        let mut parts = vec![self.word(word)];
        parts.extend((between.sentence && !word.sentence.is_empty()).then(|| self.sentence(word)));
        parts.extend(between.letters.map(|letters| self.spelt_out(letters)));
        parts.extend((parts.len() > 1).then(|| self.word(word)));
        self.speak(Priority::Prompt, parts);
        // A recording needs no voice.
        if self.hearing.is_asked_for && (self.hearing.muted || word.sound.is_none()) && !self.can_say(word) {
            self.explain_any_silence();
        }
    }

    /// What a child must hear in order to answer, whatever their settings. The scan waits for it, and meanwhile
    /// `hearing.lit` is the number beside the saying that is being heard.
    pub(crate) fn teach(&mut self, sayings: Vec<(usize, Saying)>) {
        let (lights, parts) = self.lit_parts(sayings);
        let utterance = Utterance { parts, lights, priority: Priority::Prompt, voice: self.lesson_voice() };
        self.outcome.effects.extend(self.world.speech(utterance));
    }

    /// The word that has just been finished.
    pub(crate) fn finished_word(&mut self, word: &Word) {
        if self.wants(&speech::FINISHED_WORD) {
            self.speak(Priority::Feedback, vec![self.word(word)]);
        }
    }

    /// A letter that has just been entered.
    pub(crate) fn echo(&mut self, letter: &str) {
        self.retort(self.letter_name(letter));
    }

    /// A brief answer to a key. Like an echo, it gives way to the next, so quick typing never piles up speech.
    pub(crate) fn retort(&mut self, words: String) {
        if self.wants(&speech::ECHO) {
            self.speak(Priority::Echo, vec![self.line(words)]);
        }
    }

    /// Reads letters back one by one.
    pub(crate) fn spell_out(&mut self, letters: &str) {
        self.speak(Priority::Feedback, vec![self.spelt_out(letters)]);
    }

    /// One of the 44, with its key word.
    pub(crate) fn play_sound(&mut self, sound: Sound) {
        self.demonstrate(Utterance::of(Priority::Prompt, self.sound(sound)).in_voice(self.lesson_voice()));
    }

    /// Meanwhile `hearing.lit` is the place of the grapheme being heard, and one past the last for the whole word.
    pub(crate) fn sound_out(&mut self, word: &Word, split: &Split) {
        let (lights, parts) = self.sounded_out(word, split);
        self.demonstrate(Utterance { parts, lights, priority: Priority::Prompt, voice: self.lesson_voice() });
    }

    pub(crate) fn play_recording(&mut self, bytes: Arc<[u8]>) {
        self.demonstrate(Utterance::of(
            Priority::Prompt,
            vec![Part::Recording { bytes, fallback: String::new() }],
        ));
    }

    /// Has the natural voice make the letters and these words ready, the first word first.
    pub(crate) fn rehearse<'w>(&mut self, words: impl IntoIterator<Item = &'w Word>) {
        let words = words.into_iter().take(MOST_WORDS_AHEAD);
        self.rehearse_sayings(
            words.flat_map(|word| [Saying::Word(word.clone()), Saying::Sentence(word.clone())]),
        );
    }

    /// As [`Self::rehearse`]. The letters come after the first two.
    pub(crate) fn rehearse_sayings(&mut self, sayings: impl IntoIterator<Item = Saying>) {
        let (_, mut parts) = self.lit_parts(sayings.into_iter().map(|saying| (0, saying)).collect());
        let letters = ('a'..='z').map(|letter| self.line(self.letter_name(&letter.to_string())));
        let later = parts.split_off(parts.len().min(2));
        let parts = parts.into_iter().chain(letters).chain(later);
        let scripts = Vec::from_iter(parts.flat_map(Part::into_clips));
        if !scripts.is_empty() && !self.hearing.muted {
            self.outcome.effects.push(Effect::Audio(AudioRequest::Rehearse(scripts, self.lesson_voice())));
        }
    }

    /// Falls silent and starts a take, of which `Screen::on_microphone` hears.
    pub(crate) fn record(&mut self) {
        self.outcome.effects.extend([AudioRequest::Stop, AudioRequest::Record].map(Effect::Audio));
    }

    pub(crate) fn stop_recording(&mut self) {
        self.outcome.effects.push(Effect::Audio(AudioRequest::StopRecording));
    }

    pub(crate) fn praise(&mut self, words: impl Into<String>) {
        if self.wants(&speech::PRAISE) {
            self.say(words);
        }
    }

    /// A result or remark. It waits its turn and is heard to the end.
    pub(crate) fn say(&mut self, words: impl Into<String>) {
        self.speak(Priority::Feedback, vec![self.line(words.into())]);
    }

    /// Any input stops a tune.
    pub(crate) fn chime(&mut self, chime: Chime) {
        if self.wants(&speech::CHIMES) {
            self.outcome.effects.extend(self.world.sounding(chime));
        }
    }

    /// Lets a teacher hear a cue, wherever this voice sends it.
    pub(crate) fn try_cue(&mut self, words: String, voice: Voice) {
        self.try_voice(self.cue_part(words, &voice), voice);
    }

    /// Lets a teacher hear a voice.
    pub(crate) fn try_voice(&mut self, sample: Part, voice: Voice) {
        self.demonstrate(Utterance::of(Priority::Prompt, vec![sample]).in_voice(voice));
    }

    /// A natural voice of this name has been added afresh, or removed.
    pub(crate) fn forget_damage(&mut self, voice: &str) {
        for (name, cause) in self.world.hearing.damaged_voices.extract_if(.., |(name, _)| name == voice) {
            let told = t!("natural-voice-damaged", name = name, cause = cause);
            self.world.teacher_notes.retain(|note| *note != told);
        }
    }

    /// Fills in `hearing.voices`, which can take a few seconds.
    pub(crate) fn list_voices(&mut self) {
        self.outcome.effects.push(Effect::Audio(AudioRequest::ListVoices));
    }

    /// Says what was asked for, or shows why it cannot be heard.
    fn demonstrate(&mut self, utterance: Utterance) {
        let is_spoken = |part: &Part| match part {
            Part::Text(_) => true,
            Part::Natural { .. } => !self.hearing.has_natural_voice,
            Part::Recording { .. } => false,
        };
        if self.hearing.muted || utterance.parts.iter().any(is_spoken) {
            self.explain_any_silence();
        }
        self.outcome.effects.extend(self.world.speech(utterance));
    }

    fn spelt_out(&self, letters: &str) -> Part {
        self.line(letters::spell_out_by(letters, |letter| self.letter_name(letter)))
    }

    fn explain_any_silence(&mut self) {
        if self.hearing.muted {
            self.notify(t!("sound-is-off"));
        } else if self.hearing.speech_failed {
            self.notify(t!("no-speech"));
        }
    }

    fn wants(&self, setting: &Setting<bool>) -> bool {
        self.settings.get(setting)
    }

    fn speak(&mut self, priority: Priority, parts: Vec<Part>) {
        let utterance = Utterance::of(priority, parts).in_voice(self.lesson_voice());
        self.outcome.effects.extend(self.world.speech(utterance));
    }
}
