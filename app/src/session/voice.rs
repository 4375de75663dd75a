//! What the app says and plays, and when.

use devices::{Event, Input};
use lessons::Word;

use super::{Audience, Call, Context, Effect, Session, World};
use crate::audio::{Chime, Priority, Utterance, letters};
use crate::platform::speech::{Speaker, SpeechEvent};

#[derive(Default)]
pub(crate) struct Hearing {
    /// `--no-sound`, or Alt+S.
    pub muted: bool,
    pub speech_failed: bool,
    pub screen_reader: bool,
    tune_playing: bool,
}

impl Hearing {
    /// Whether a word can be dictated.
    pub(crate) fn can_speak(&self) -> bool {
        !self.muted && !self.speech_failed
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AudioRequest {
    Say(Utterance),
    Stop,
    Chime(Chime, f32),
    StopChime,
}

impl AudioRequest {
    pub(crate) fn perform(self, speaker: &Speaker) {
        match self {
            Self::Say(utterance) => speaker.say(utterance),
            Self::Stop => speaker.stop(),
            Self::Chime(chime, volume) => speaker.chime(chime, volume),
            Self::StopChime => speaker.stop_chime(),
        }
    }
}

/// Screens say what kind of thing each utterance is; the child's settings decide whether and how it is heard.
impl<M: Send + 'static> Context<'_, M> {
    /// A question or instruction. No cue cuts it short.
    pub(crate) fn prompt(&mut self, words: impl Into<String>) {
        self.speak(Priority::Prompt, words.into());
    }

    /// A word to spell, by its recording or pronunciation; `with_sentence` says word, sentence, word.
    /// `asked_for` is for Say again and dictation, which are heard even if the child's prompts are off.
    pub(crate) fn prompt_word(&mut self, word: &Word, with_sentence: bool, _asked_for: bool) {
        let said = word.spoken();
        let sentence = Some(&word.sentence).filter(|sentence| with_sentence && !sentence.is_empty());
        self.prompt(sentence.map_or(said.to_owned(), |sentence| format!("{said}. {sentence} {said}.")));
    }

    /// The word that has just been finished.
    pub(crate) fn finished_word(&mut self, word: &Word) {
        self.say(word.spoken());
    }

    /// A letter that has just been entered.
    pub(crate) fn echo(&mut self, letter: &str) {
        self.speak(Priority::Echo, letters::name(letter));
    }

    /// Reads letters back one by one.
    pub(crate) fn spell_out(&mut self, letters: &str) {
        self.say(letters::spell_out(letters));
    }

    pub(crate) fn praise(&mut self, words: impl Into<String>) {
        self.say(words);
    }

    /// A result or remark. It waits its turn and is heard to the end.
    pub(crate) fn say(&mut self, words: impl Into<String>) {
        self.speak(Priority::Feedback, words.into());
    }

    /// Any input stops a tune.
    pub(crate) fn chime(&mut self, chime: Chime) {
        if !self.world.hearing.muted {
            self.world.hearing.tune_playing = chime.is_tune();
            self.outcome.effects.push(Effect::Audio(AudioRequest::Chime(chime, 1.0)));
        }
    }

    fn speak(&mut self, priority: Priority, words: String) {
        self.outcome.effects.extend(speech(self.world, priority, words));
    }
}

fn speech(world: &World, priority: Priority, words: String) -> Option<Effect> {
    (!world.hearing.muted).then(|| Effect::Audio(AudioRequest::Say(Utterance::new(priority, words))))
}

impl Session {
    pub(super) fn speech_event(&mut self, event: SpeechEvent) {
        match event {
            SpeechEvent::Unavailable(_) if !self.world.hearing.speech_failed => {
                self.world.hearing.speech_failed = true;
                self.notify(t!("no-speech"), false);
            }
            SpeechEvent::Restarted => self.world.hearing.speech_failed = false,
            _ => return,
        }
        self.stale = true;
    }

    pub(super) fn toggle_sound(&mut self) {
        self.world.hearing.muted ^= true;
        self.stale = true;
        self.effects.extend([AudioRequest::Stop, AudioRequest::StopChime].map(Effect::Audio));
        self.notify(if self.world.hearing.muted { t!("sound-is-off") } else { t!("sound-is-on") }, false);
    }

    pub(super) fn say_again(&mut self) {
        if !self.call(Call::SayAgain) {
            self.announce(&self.shown.title.clone());
        }
    }

    /// Says a notice or a title to a child.
    pub(super) fn announce(&mut self, words: &str) {
        if self.audience() == Audience::Child {
            self.effects.extend(speech(&self.world, Priority::Feedback, words.to_owned()));
        }
    }

    /// The screen is changing, so what it was saying no longer matters.
    pub(super) fn hush(&mut self) {
        self.effects.push(Effect::Audio(AudioRequest::Stop));
    }

    /// A new screen, or a new step of one, has been laid out.
    pub(super) fn view_changed(&mut self, is_new_screen: bool) {
        let last_audio = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Audio(request @ (AudioRequest::Say(_) | AudioRequest::Stop)) => Some(request),
            _ => None,
        });
        if is_new_screen && !matches!(last_audio, Some(AudioRequest::Say(_))) {
            self.announce(&self.shown.title.clone());
        }
    }

    /// The scan or step highlight has moved, appeared or gone.
    pub(super) fn highlight_moved(&mut self) {}

    /// The keyboard has moved the focus.
    pub(super) fn focus_moved(&mut self) {}

    pub(super) fn note_for_voice(&mut self, input: &Input) {
        let is_press = match &input.event {
            Event::Key(key) => key.down,
            Event::Button { down, .. } | Event::Pointer { down, .. } => *down,
            _ => false,
        };
        if is_press && std::mem::take(&mut self.world.hearing.tune_playing) {
            self.effects.push(Effect::Audio(AudioRequest::StopChime));
        }
    }
}
