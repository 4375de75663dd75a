//! Screens say what kind of thing each utterance is; the child's settings decide whether and how it is heard.

use lessons::Word;
use lessons::sounds::Split;

use super::Saying;
use crate::audio::{AudioRequest, Chime, Part, Priority, Utterance, letters};
use crate::session::context::Asked;
use crate::session::nav::Move;
use crate::session::{Context, Effect, World};
use crate::settings::{Setting, speech};

/// A sitting may have thousands of words, and a child reaches only a few.
const MOST_WORDS_AHEAD: usize = 20;

/// What is said between two sayings of a word. With neither, it is said once.
#[derive(Clone, Copy, Default)]
pub struct Between<'a> {
    pub sentence: bool,
    /// To be named one by one.
    pub letters: Option<&'a str>,
}

pub struct Speaking<'a> {
    pub(super) world: &'a World,
    pub(super) asked: &'a Asked,
}

impl<M> Context<'_, M> {
    pub fn voice(&self) -> Speaking<'_> {
        Speaking { world: self.world, asked: self.asked }
    }
}

impl Speaking<'_> {
    /// A question or instruction. No cue cuts it short.
    pub fn prompt(&self, words: impl Into<String>) {
        if self.world.hearing.is_asked_for || self.wants(&speech::PROMPTS) {
            self.speak(Priority::Prompt, vec![self.world.line(words.into())]);
        }
    }

    /// A word to spell, by its recording or pronunciation.
    /// `asked_for` is for Say again and dictation, which are heard even if the child's prompts are off.
    pub fn prompt_word(&self, word: &Word, between: Between, asked_for: bool) {
        if !asked_for && !self.wants(&speech::PROMPTS) {
            return;
        }
        let mut parts = vec![self.world.word(word)];
        parts.extend((between.sentence && !word.sentence.is_empty()).then(|| self.world.sentence(word)));
        parts.extend(between.letters.map(|letters| self.spelt_out(letters)));
        parts.extend((parts.len() > 1).then(|| self.world.word(word)));
        self.speak(Priority::Prompt, parts);
        // A recording needs no voice.
        let hearing = &self.world.hearing;
        if hearing.is_asked_for && (hearing.muted || word.sound.is_none()) && !self.world.can_say(word) {
            self.explain_any_silence();
        }
    }

    /// What a child must hear in order to answer, whatever their settings. The scan waits for it, and meanwhile
    /// `hearing.lit` is the number beside the saying that is being heard.
    pub fn teach(&self, sayings: Vec<(usize, Saying)>) {
        let (lights, parts) = self.world.lit_parts(sayings);
        self.ask(AudioRequest::Say(Utterance { lights, ..self.world.utterance(Priority::Prompt, parts) }));
    }

    /// As [`Self::teach`], for one line that lights nothing.
    pub fn tell(&self, words: String) {
        self.teach(vec![(0, Saying::Line(words))]);
    }

    /// The word that has just been finished.
    pub fn finished_word(&self, word: &Word) {
        if self.wants(&speech::FINISHED_WORD) {
            self.speak(Priority::Feedback, vec![self.world.word(word)]);
        }
    }

    /// A letter that has just been entered.
    pub fn echo(&self, letter: impl ToString) {
        self.retort(self.world.letter_name(letter));
    }

    /// A brief answer to a key. Like an echo, it gives way to the next, so quick typing never piles up speech.
    pub fn retort(&self, words: String) {
        if self.wants(&speech::ECHO) {
            self.speak(Priority::Echo, vec![self.world.line(words)]);
        }
    }

    /// Reads letters back one by one.
    pub fn spell_out(&self, letters: &str) {
        self.speak(Priority::Feedback, vec![self.spelt_out(letters)]);
    }

    /// Meanwhile `hearing.lit` is the place of the grapheme being heard, and one past the last for the whole word.
    pub fn sound_out(&self, word: &Word, split: &Split) {
        let (lights, parts) = self.world.sounded_out(word, split);
        self.demonstrate(Utterance { lights, ..self.world.utterance(Priority::Prompt, parts) });
    }

    /// Has the natural voice make the letters and these words ready, the first word first.
    pub fn rehearse<'w>(&self, words: impl IntoIterator<Item = &'w Word>) {
        let words = words.into_iter().take(MOST_WORDS_AHEAD);
        let mut sayings = words.flat_map(|word| [Saying::Word(word.clone()), Saying::Sentence(word.clone())]);
        self.rehearse_sayings(Vec::from_iter(sayings.by_ref().take(2)), sayings);
    }

    /// As [`Self::rehearse`], with the letters between these two.
    pub fn rehearse_sayings(&self, first: Vec<Saying>, later: impl IntoIterator<Item = Saying>) {
        let letters = ('a'..='z').map(|letter| Saying::Line(self.world.letter_name(letter)));
        let sayings = first.into_iter().chain(letters).chain(later);
        let (_, parts) = self.world.lit_parts(sayings.map(|saying| (0, saying)).collect());
        let scripts = Vec::from_iter(parts.into_iter().flat_map(Part::into_clips));
        if !scripts.is_empty() && !self.world.hearing.muted {
            self.ask(AudioRequest::Rehearse(scripts, self.world.lesson_voice()));
        }
    }

    pub fn praise(&self, words: impl Into<String>) {
        if self.wants(&speech::PRAISE) {
            self.remark(words);
        }
    }

    /// A result or remark. It waits its turn and is heard to the end.
    pub fn say(&self, words: impl Into<String>) {
        self.speak(Priority::Feedback, vec![self.world.line(words.into())]);
    }

    /// As [`Self::say`], for the wren's own few lines, which are worth making in the natural voice.
    pub fn remark(&self, words: impl Into<String>) {
        self.speak(Priority::Feedback, vec![self.world.wrens(words.into())]);
    }

    /// Any input stops a tune.
    pub fn chime(&self, chime: Chime) {
        if self.wants(&speech::CHIMES) {
            self.ask(AudioRequest::Chime(chime, self.world.lesson_voice().volume));
        }
    }

    /// Says what was asked for, or shows why it cannot be heard.
    pub(super) fn demonstrate(&self, utterance: Utterance) {
        let is_spoken = |part: &Part| match part {
            Part::Text(_) => true,
            Part::Natural { .. } => !self.world.hearing.has_natural_voice,
            Part::Recording { .. } => false,
        };
        if self.world.hearing.muted || utterance.parts.iter().any(is_spoken) {
            self.explain_any_silence();
        }
        self.ask(AudioRequest::Say(utterance));
    }

    fn spelt_out(&self, letters: &str) -> Part {
        self.world.line(letters::spell_out_by(letters, |letter| self.world.letter_name(letter)))
    }

    fn explain_any_silence(&self) {
        let words = match &self.world.hearing {
            hearing if hearing.muted => t!("sound-is-off"),
            hearing if hearing.speech_failed => t!("no-speech"),
            _ => return,
        };
        self.asked.step(Move::Notify { words, is_problem: false });
    }

    pub(super) fn ask(&self, request: AudioRequest) {
        self.asked.effect(Effect::Audio(request));
    }

    fn wants(&self, setting: &Setting<bool>) -> bool {
        self.world.settings.get(setting)
    }

    fn speak(&self, priority: Priority, parts: Vec<Part>) {
        self.ask(AudioRequest::Say(self.world.utterance(priority, parts)));
    }
}
