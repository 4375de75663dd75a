//! Which voice says what: a teacher's recording first, then the natural voice, and the system's if it must.

use lessons::sounds::{Sound, Split};
use lessons::{MediaId, Word};
use records::lists::variety;
use records::saying::{self, Recorded};

use crate::audio::{Headword, Part, Script, Voice, letters};
use crate::session::World;
use crate::settings::speech::{self, LetterNames, WordVoice};

/// One piece of what a lesson says.
#[derive(Clone, Debug)]
pub enum Saying {
    Line(String),
    Word(Word),
    Sentence(Word),
    Sound(Sound),
    /// Each grapheme's light is one more than the last's, and the whole word's one more again.
    SoundedOut(Word, Split),
}

impl World {
    /// Each part with its light, counted from that of its saying.
    pub(super) fn lit_parts(&self, sayings: Vec<(usize, Saying)>) -> (Vec<usize>, Vec<Part>) {
        let parts = |(light, saying): (usize, Saying)| {
            let (lights, parts) = match saying {
                Saying::Line(words) => (Vec::new(), vec![Part::Text(words)]),
                Saying::Word(word) => (Vec::new(), vec![self.word(&word)]),
                Saying::Sentence(word) if word.sentence.is_empty() => (Vec::new(), Vec::new()),
                Saying::Sentence(word) => (Vec::new(), vec![self.sentence(&word)]),
                Saying::Sound(sound) => (Vec::new(), self.sound(sound)),
                Saying::SoundedOut(word, split) => self.sounded_out(&word, &split),
            };
            lights.into_iter().chain(std::iter::repeat(0)).map(move |further| light + further).zip(parts)
        };
        sayings.into_iter().flat_map(parts).unzip()
    }

    /// A letter as this child hears it: `b`, or `b for ball`.
    pub fn letter_name(&self, letter: impl ToString) -> String {
        match self.settings.get(&speech::LETTERS) {
            LetterNames::Plain => letters::name(&letter.to_string()),
            LetterNames::WithWord => letters::with_anchor(&letter.to_string()),
        }
    }

    /// Whether it can be dictated, by one voice or another.
    pub fn can_say(&self, word: &Word) -> bool {
        let is_natural = || {
            self.hearing.has_natural_voice
                && self.wants_natural_voice()
                && self.headword(word).pronunciation(variety(&self.records)).is_some()
        };
        self.hearing.can_speak() || (!self.hearing.muted && is_natural())
    }

    /// With any correction that the teacher has made to its sounds.
    pub fn headword(&self, word: &Word) -> Headword {
        let corrected = saying::correction(&self.records, word);
        Headword::new(word, corrected.map(|split| split.pronunciation(&word.text, variety(&self.records))))
    }

    /// A line that names letters is the natural voice's, and any other the system's.
    pub(super) fn line(&self, words: String) -> Part {
        self.natural(Script::naming_letters(&words, variety(&self.records)).unwrap_or_default(), words)
    }

    /// Only the natural voice can be sent to headphones.
    pub(super) fn cue_part(&self, words: String, voice: &Voice) -> Part {
        if voice.output.is_none() {
            return Part::Text(words);
        }
        let clips = Script::naming_letters(&words, variety(&self.records));
        Part::Natural { clips: clips.unwrap_or_else(|| vec![Script::line(&words)]), fallback: words }
    }

    /// In lower case, since a voice reads `US` as its letters.
    pub(super) fn word(&self, word: &Word) -> Part {
        let clip = Script::Word(self.headword(word));
        self.recorded(word.sound.as_ref(), self.natural(vec![clip], word.spoken().to_lowercase()))
    }

    pub(super) fn sentence(&self, word: &Word) -> Part {
        let clip = Script::Sentence(self.headword(word));
        let recording = Recorded::Sentence(&word.sentence).media(&self.records);
        self.recorded(recording.as_ref(), self.natural(vec![clip], without_capitals_of(word)))
    }

    /// The sound and then its key word. The system's voice can say only the key word.
    pub(super) fn sound(&self, sound: Sound) -> Vec<Part> {
        let said = |clip| self.natural(vec![clip], sound.key_word().to_owned());
        match Recorded::Sound(sound).media(&self.records).and_then(|id| self.media(&id)) {
            Some(bytes) => {
                vec![Part::Recording { bytes, fallback: String::new() }, said(Script::word(sound.key_word()))]
            }
            None => vec![said(Script::Sound(sound))],
        }
    }

    /// Each grapheme's sounds and then the whole word, each with the place of its grapheme.
    pub(super) fn sounded_out(&self, word: &Word, split: &Split) -> (Vec<usize>, Vec<Part>) {
        let sounds = split.graphemes().iter().enumerate().flat_map(|(place, grapheme)| {
            grapheme.sounds.iter().flat_map(|sound| self.sound(*sound)).map(move |part| (place, part))
        });
        // The voice's own accent may have other sounds than those just heard.
        let blended = Headword::new(word, Some(split.pronunciation(&word.text, variety(&self.records))));
        let whole = self.natural(vec![Script::Word(blended)], word.spoken().to_lowercase());
        sounds.chain([(split.graphemes().len(), self.recorded(word.sound.as_ref(), whole))]).unzip()
    }

    fn natural(&self, clips: Vec<Script>, fallback: String) -> Part {
        if clips.is_empty() || !self.wants_natural_voice() {
            Part::Text(fallback)
        } else {
            Part::Natural { clips, fallback }
        }
    }

    fn recorded(&self, recording: Option<&MediaId>, otherwise: Part) -> Part {
        match recording.and_then(|id| self.media(id)) {
            Some(bytes) => Part::Recording { bytes, fallback: otherwise.text().to_owned() },
            None => otherwise,
        }
    }

    fn wants_natural_voice(&self) -> bool {
        self.settings.get(&speech::WORDS) == WordVoice::Natural
    }
}

/// The word's sentence, in which no run of capitals that is part of the word is left to be read as letters.
fn without_capitals_of(word: &Word) -> String {
    let (text, is_gap) = (word.text.to_uppercase(), |mark: char| !mark.is_alphanumeric());
    let softened = |piece: &str| {
        let bare = piece.trim_end_matches(is_gap);
        let is_own = bare.chars().count() > 1 && text.split(is_gap).any(|part| part == bare);
        if is_own { piece.to_lowercase() } else { piece.to_owned() }
    };
    word.sentence.split_inclusive(is_gap).map(softened).collect()
}
